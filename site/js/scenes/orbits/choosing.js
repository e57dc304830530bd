// Choosing the body that the card, the overlays and the editor are about.

/** @import { OrbitsUi } from "./types.js" */
import { h } from "../../runtime/dom.js";
import { textInput } from "../../workbench/number-field.js";
import { select, shownIf, titled } from "../../workbench/widgets.js";
import { lookAt } from "./opening.js";

/** @param {OrbitsUi} ui */
export const chosenBody = ({ sim }) =>
  sim.selected === undefined ? undefined : sim.describe(sim.selected);

/**
 * Each body that is worth a place in a list, as an option.
 * @param {OrbitsUi} ui
 * @returns {[string, string][]}
 */
export const bodyOptions = ({ sim }) => [...sim.featured()].map((id) => [`${id}`, sim.nameOf(id)]);

/**
 * @param {OrbitsUi} ui
 * @param {(id: number) => unknown} choose
 * @param {() => number | undefined} [shown] For a list that does not follow every choice.
 */
export function bodyList(ui, choose, shown = () => ui.sim.selected) {
  const { sim } = ui;
  /** @returns {[string, string][]} */
  const options = () => [["", ui.t("choose.none")], ...bodyOptions(ui)];
  /** @param {string} id */
  function set(id) {
    if (id) return choose(Number(id));
    sim.select(null);
    sim.follow(null);
  }
  return select(ui, "choose", options, () => `${shown() ?? ""}`, set);
}

/**
 * The second body.
 * @param {OrbitsUi} ui
 * @param {string} label
 */
export function targetList(ui, label) {
  const { sim } = ui;
  /** @returns {[string, string][]} */
  const options = () => [["", ui.t("target.none")], ...bodyOptions(ui)];
  const set = (/** @type {string} */ id) => sim.setTarget(id ? Number(id) : null);
  return titled(
    ui,
    label,
    select(ui, label, options, () => `${sim.target ?? ""}`, set),
  );
}

/**
 * For a crowd, most of which is in no list.
 * @param {OrbitsUi} ui
 */
export function bodySearch(ui) {
  const { sim } = ui;
  /** @param {string} text */
  function find(text) {
    const name = text.trim().toLowerCase();
    const index = () => sim.names().findIndex((other) => other.toLowerCase().includes(name));
    const id = name && (sim.idOf(name) ?? sim.ids()[index()]);
    if (id === undefined) ui.toast(ui.t("find.none", text));
    else if (id !== "") lookAt(ui, [id]);
  }
  const input = textInput(ui, { label: "find", get: () => "", set: find });
  ui.watch(() => (input.placeholder = ui.t("find")));
  return shownIf(
    ui,
    () => sim.featured().length < sim.bodyCount,
    h("div", { class: "gt-section" }, input),
  );
}
