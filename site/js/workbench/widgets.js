// What goes on a sheet, besides the buttons that every scene has.

/** @import { AnyUi, Label } from "../runtime/controls.js" */
import { labelled, row, textOf } from "../runtime/controls.js";
import { h, setAttribute, setText } from "../runtime/dom.js";

/**
 * Widgets under a visible title.
 * @param {AnyUi} ui
 * @param {string} label
 * @param {Node[]} children
 */
export function section(ui, label, ...children) {
  const title = labelled(ui, h("p", { class: "gt-title", "aria-hidden": "true" }), label);
  const element = row(ui, label, title, ...children);
  element.className = "gt-section";
  return element;
}

/**
 * An input with its visible label.
 * @type {(ui: AnyUi, label: Label, ...children: Node[]) => HTMLElement}
 */
export const titled = (ui, label, ...children) =>
  h("label", { class: "gt-field" }, labelled(ui, h("span"), label), ...children);

/**
 * Widgets that stay folded away until they are asked for.
 * @type {(ui: AnyUi, label: Label, ...children: Node[]) => HTMLElement}
 */
export const fold = (ui, label, ...children) =>
  h("details", { class: "gt-fold" }, labelled(ui, h("summary"), label), ...children);

/** @type {(ui: AnyUi, label: Label) => HTMLElement} */
export const note = (ui, label) => labelled(ui, h("p", { class: "gt-note" }), label);

/**
 * Hides `element` unless `isShown`.
 * @template {HTMLElement} E
 * @param {AnyUi} ui
 * @param {() => boolean} isShown
 * @param {E} element
 */
export function shownIf(ui, isShown, element) {
  ui.watch(() => element.toggleAttribute("hidden", !isShown()));
  return element;
}

/**
 * A named figure.
 * @param {AnyUi} ui
 * @param {Label} label
 * @param {() => string} get
 */
export function readout(ui, label, get) {
  const value = labelled(ui, h("span", { class: "gt-value" }), get);
  return h("p", { class: "gt-field" }, labelled(ui, h("span"), label), value);
}

/**
 * One drag of it is one action to undo.
 * @param {AnyUi} ui
 * @param {Label} label
 * @param {object} range
 * @param {number} range.min
 * @param {number} range.max
 * @param {number} range.step
 * @param {() => number} range.get
 * @param {(value: number) => unknown} range.set
 * @param {(value: number) => string} [range.format] The value in words, with its unit.
 * @param {boolean} [range.onRelease] For a costly `set`: wait until the thumb is let go.
 */
export function slider(ui, label, { min, max, step, get, set, format = ui.number, onRelease }) {
  const input = h("input", { class: "gt-slider", type: "range", part: "slider", min, max, step });
  const shown = h("span", { class: "gt-value", "aria-hidden": "true" });
  let pending = false;
  input.addEventListener("input", () => {
    pending = !!onRelease;
    ui.attempt(() => pending || set(input.valueAsNumber));
  });
  // A thumb that is let go where it began fires no `change`.
  for (const type of ["change", "pointerup", "pointercancel", "blur"]) {
    input.addEventListener(type, () => {
      if (pending && input.valueAsNumber !== get()) ui.attempt(() => set(input.valueAsNumber));
      if (type !== "change") ui.sim.endAdjusting?.();
      pending = false;
      ui.refresh();
    });
  }
  ui.watch(() => {
    const value = pending ? input.valueAsNumber : get();
    if (input.valueAsNumber !== value) input.value = `${value}`;
    setText(shown, format(value));
    setAttribute(input, "aria-valuetext", format(value));
  });
  return titled(ui, label, shown, input);
}

/**
 * A drop-down list, whose label only screen readers get.
 * @param {AnyUi} ui
 * @param {Label} label
 * @param {() => [value: string, text: string][]} options
 * @param {() => string} get
 * @param {(value: string) => unknown} set
 */
export function select(ui, label, options, get, set) {
  const element = h("select", { class: "gt-input", part: "input" });
  element.addEventListener("change", () => {
    ui.attempt(() => set(element.value));
    ui.sim.endAdjusting?.();
  });
  let listed = "";
  ui.watch(() => {
    const wanted = options();
    if (listed !== JSON.stringify(wanted))
      element.replaceChildren(...wanted.map(([value, text]) => h("option", { value }, text)));
    listed = JSON.stringify(wanted);
    if (element.value !== get()) element.value = get();
    setAttribute(element, "aria-label", textOf(ui, label));
  });
  return element;
}

/**
 * Keeps one child in `parent` for each of `keys`, such as a table row for each body. A child keeps
 * its focus while others come and go, and its watchers end with it.
 * @template {Element} E
 * @template Key
 * @template {AnyUi} U
 * @param {U} ui
 * @param {E} parent
 * @param {() => Iterable<Key>} keys
 * @param {(ui: U, key: Key) => Element} build
 */
export function keyedList(ui, parent, keys, build) {
  /** @type {Map<Key, { element: Element, stops: (() => void)[] }>} */
  const children = new Map();
  /** @param {Key} key */
  function add(key) {
    /** @type {(() => void)[]} */
    const stops = [];
    /** @param {() => void} update */
    const watch = (update) => stops[stops.push(ui.watch(update)) - 1];
    const child = { element: build({ ...ui, watch }, key), stops };
    children.set(key, child);
    return child;
  }
  ui.watch(() => {
    const wanted = new Set(keys());
    for (const [key, { element, stops }] of children) {
      if (wanted.has(key)) continue;
      children.delete(key);
      for (const stop of stops) stop();
      element.remove();
    }
    [...wanted].forEach((key, index) => {
      const { element } = children.get(key) ?? add(key);
      if (parent.children[index] !== element)
        parent.insertBefore(element, parent.children[index] ?? null);
    });
  });
  return parent;
}
