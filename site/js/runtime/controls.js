// The widgets of a control panel. Each keeps itself in step with the simulation and the language.
// A label is a key of the scene's strings, or a function that gives the text.

/** @import { Engine, Ui } from "./types.js" */
/** @typedef {Ui<any>} AnyUi */
/** @typedef {string | (() => string)} Label */
import { h, setAttribute, setText } from "./dom.js";

/**
 * Keeps the text of `node` up to date.
 * @template {Node} N
 * @param {AnyUi} ui
 * @param {N} node
 * @param {Label} label
 */
export function labelled(ui, node, label) {
  ui.watch(() => setText(node, typeof label === "string" ? ui.t(label) : label()));
  return node;
}

/**
 * Runs a user's action: a refusal becomes a toast, and the controls catch up.
 * @param {AnyUi} ui
 * @param {() => unknown} action
 */
function act(ui, action) {
  ui.attempt(action);
  ui.refresh();
}

/**
 * @param {AnyUi} ui
 * @param {Label} label
 * @param {() => unknown} action
 */
export function button(ui, label, action) {
  const element = h("button", { class: "gt-button", part: "button", type: "button" });
  element.addEventListener("click", () => act(ui, action));
  return labelled(ui, element, label);
}

/**
 * A button that shows whether it is on.
 * @param {AnyUi} ui
 * @param {Label} label
 * @param {() => boolean} get
 * @param {(on: boolean) => unknown} set
 */
export function toggle(ui, label, get, set) {
  const element = button(ui, label, () => set(!get()));
  ui.watch(() => {
    setAttribute(element, "aria-pressed", get());
    element.part.toggle("active", get());
  });
  return element;
}

/**
 * Widgets that belong together, named for screen readers.
 * @param {AnyUi} ui
 * @param {string} label
 * @param {Node[]} children
 */
export function row(ui, label, ...children) {
  const element = h("div", { class: "gt-row", role: "group" }, ...children);
  ui.watch(() => setAttribute(element, "aria-label", ui.t(label)));
  return element;
}

/**
 * A card of the panel, under a visible title.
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
 * One button for each value, labelled by the string `<label>.<value>`.
 * @param {AnyUi} ui
 * @param {string} label
 * @param {string[]} values
 * @param {() => string} get
 * @param {(value: string) => unknown} set
 */
export function choice(ui, label, values, get, set) {
  const buttons = values.map((value) => {
    const isChosen = () => get() === value;
    const element = toggle(ui, `${label}.${value}`, isChosen, () => set(value));
    element.value = value;
    return element;
  });
  const element = row(ui, label, ...buttons);
  element.classList.add("gt-choice");
  return element;
}

/**
 * @param {Ui<Engine & { presetName: string, preset(name: string): void }>} ui
 * @param {string[]} names
 */
export function presetChoice(ui, names) {
  const { sim } = ui;
  return choice(
    ui,
    "presets",
    names,
    () => sim.presetName,
    (name) => sim.preset(name),
  );
}

/** @param {Ui<Engine>} ui */
export function togglePause({ sim }) {
  sim.paused = !sim.paused;
}

/** @param {Ui<Engine>} ui */
export function pauseButton(ui) {
  const label = () => ui.t(ui.sim.paused ? "resume" : "pause");
  const element = button(ui, label, () => togglePause(ui));
  element.classList.add("gt-pause");
  ui.watch(() => element.classList.toggle("gt-paused", ui.sim.paused));
  return element;
}

/** @param {Ui<Engine & { reset(): void }>} ui */
export function resetButton(ui) {
  return button(ui, "reset", () => ui.sim.reset());
}

/**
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
  const input = h("input", { type: "range", part: "slider", min, max, step });
  const shown = h("span", { class: "gt-value", "aria-hidden": "true" });
  let pending = false;
  input.addEventListener("input", () => {
    pending = !!onRelease;
    act(ui, () => pending || set(input.valueAsNumber));
  });
  input.addEventListener("change", () => {
    if (pending) act(ui, () => set(input.valueAsNumber));
    pending = false;
  });
  ui.watch(() => {
    const value = pending ? input.valueAsNumber : get();
    if (input.valueAsNumber !== value) input.value = `${value}`;
    setText(shown, format(value));
    setAttribute(input, "aria-valuetext", format(value));
  });
  return h("label", { class: "gt-field" }, labelled(ui, h("span"), label), shown, input);
}

/**
 * A typed value. It is left alone while the user is in it.
 * @param {AnyUi} ui
 * @param {Label} label
 * @param {Record<string, string | number>} attributes Of the `<input>`.
 * @param {() => string} get
 * @param {(text: string) => unknown} set
 */
export function field(ui, label, attributes, get, set) {
  const input = h("input", { class: "gt-input", part: "input", ...attributes });
  input.addEventListener("change", () => {
    act(ui, () => set(input.value));
    // Shows what was taken, so that a refused value does not look accepted.
    input.value = get();
  });
  input.addEventListener("blur", ui.refresh);
  ui.watch(() => {
    if (!input.matches(":focus") && input.value !== get()) input.value = get();
  });
  return h("label", { class: "gt-field" }, labelled(ui, h("span"), label), input);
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
 * A button that asks for a file.
 * @param {AnyUi} ui
 * @param {Label} label
 * @param {string} accept
 * @param {(file: File) => unknown} open
 */
export function fileButton(ui, label, accept, open) {
  const input = h("input", { type: "file", accept, hidden: "" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
    if (file) open(file);
  });
  const fragment = new DocumentFragment();
  fragment.append(
    button(ui, label, () => input.click()),
    input,
  );
  return fragment;
}
