// The widgets that every scene has. Each keeps itself in step with the simulation and the language.
// A label is a key of the scene's strings, or a function that gives the text.

/** @import { Engine, Ui } from "./types.js" */
/** @typedef {Ui<any>} AnyUi */
/** @typedef {string | (() => string)} Label */
import { h, setAttribute, setText } from "./dom.js";

/** What frameworks write for a bare `controls`. */
const ALL_CONTROLS = /^(|true|controls)$/;

/** @type {(ui: AnyUi, label: Label) => string} */
export const textOf = (ui, label) => (typeof label === "string" ? ui.t(label) : label());

/**
 * Keeps the text of `node` up to date.
 * @template {Node} N
 * @param {AnyUi} ui
 * @param {N} node
 * @param {Label} label
 */
export function labelled(ui, node, label) {
  ui.watch(() => setText(node, textOf(ui, label)));
  return node;
}

/**
 * Whether the `controls` setting has `name`, and `locked` does not forbid it because it `edits`.
 * @param {AnyUi} ui
 * @param {string} name
 */
export function isOffered(ui, name, edits = false) {
  const list = ui.setting("controls")?.trim() ?? "";
  const isListed = ALL_CONTROLS.test(list) || list.split(/[\s,]+/).includes(name);
  return isListed && !(edits && ui.sim.locked);
}

/**
 * Shows `element` only while the control `name` is offered.
 * @template {Element} E
 * @param {AnyUi} ui
 * @param {string} name
 * @param {E} element
 * @param {{ edits?: boolean }} [options]
 */
export function offered(ui, name, element, { edits } = {}) {
  ui.watch(() => element.classList.toggle("gt-withheld", !isOffered(ui, name, edits)));
  return element;
}

/**
 * @param {AnyUi} ui
 * @param {Label} label
 * @param {() => unknown} action
 */
export function button(ui, label, action) {
  const element = h("button", { class: "gt-button", part: "button", type: "button" });
  element.addEventListener("click", () => ui.attempt(action));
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
 * @param {(name: string) => unknown} [open]
 */
export function presetChoice(ui, names, open = (name) => ui.sim.preset(name)) {
  // A story, or one of the page's own presets, may be based on one of these.
  const chosen = () => (ui.sim.title ? "" : ui.sim.presetName);
  return oncePerDoubleClick(choice(ui, "presets", names, chosen, open));
}

/**
 * Keeps the second click of a double click from the buttons in `element`, where it would be a second
 * action to undo.
 * @param {HTMLElement} element
 */
export function oncePerDoubleClick(element) {
  element.addEventListener("click", (event) => event.detail === 2 && event.stopPropagation(), true);
  return element;
}

/** @param {Ui<Engine>} ui */
export function togglePause({ sim }) {
  sim.paused = !sim.paused;
}
