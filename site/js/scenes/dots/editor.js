// The bar under the field in the editor: the solver's verdict, the wells on offer and the buttons.

/** @import { Table } from "./table.js" */
import { labelled, row } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { iconButton } from "../../workbench/icons.js";
import { undoButtons } from "../../workbench/undo.js";
import { named, namedButton, tip } from "./widgets.js";
import { adviceOf, figureOf, verdictOf } from "./words.js";

/**
 * The mass of the well in one slot, or none.
 * @param {Table} table
 * @param {number} slot
 */
function massChoice({ ui, rules, level }, slot) {
  const none = h("option", { value: "" }, "–");
  const masses = rules.masses.map((mass) => h("option", { value: mass }, figureOf(mass)));
  const select = h("select", { class: "gd-well", part: "input" }, ...masses, none);
  select.addEventListener("change", () => {
    const chosen = select.value ? [Number(select.value)] : [];
    const wellMasses = [...level().wellMasses];
    wellMasses.splice(slot, 1, ...chosen);
    ui.attempt(() => ui.sim.changeLevel({ wellMasses }));
  });
  ui.watch(() => {
    const { wellMasses } = level();
    const mass = `${wellMasses[slot] ?? ""}`;
    // Setting it, even to the same, would disturb a list that is open.
    if (select.value !== mass) select.value = mass;
    setAttribute(select, "data-mass", mass);
    setAttribute(select, "aria-label", ui.t("mass", slot + 1));
    none.toggleAttribute("disabled", slot === 0 && wellMasses.length === 1);
  });
  return h("span", { class: "gd-slot" }, select);
}

/** @param {Table} table */
function verdict(table) {
  const { ui, status } = table;
  const element = labelled(ui, h("b", { role: "status" }), () => verdictOf(table));
  ui.watch(() => {
    const { wells, robust } = status().verdict;
    element.classList.toggle("gd-found", !!wells && robust);
    element.style.setProperty("--searched", `${Math.round(100 * (ui.sim.progress ?? 0))}%`);
  });
  return element;
}

/** @param {Table} table */
function peekButton({ ui, status }) {
  const { sim } = ui;
  const element = iconButton(ui, "view", "peek", () => (sim.showsSolution = !sim.showsSolution));
  ui.watch(() => {
    setAttribute(element, "aria-pressed", sim.showsSolution);
    setAttribute(element, "aria-disabled", !status().verdict.wells && !sim.showsSolution);
  });
  return element;
}

/** @param {Table} table */
export function editorBar(table) {
  const { ui, rules, status } = table;
  const isFlawed = () => status().advice !== "edit";
  const isAtRisk = () => !!table.kept?.isAtRisk();
  const words = () => (isAtRisk() && !isFlawed() ? ui.t("unkept") : adviceOf(table));
  const advice = labelled(ui, h("span", { role: "status" }), words);
  ui.watch(() => advice.classList.toggle("gd-warning", isFlawed() || isAtRisk()));
  const slots = Array.from({ length: rules.maxWells }, (_, slot) => massChoice(table, slot));
  const caption = labelled(ui, h("small", { "aria-hidden": "true" }), "masses");
  const keys = labelled(ui, h("p", { class: "gt-keys" }), "keys.edit");
  ui.overlay.append(table.shownIn(["editing"], keys));
  return h(
    "div",
    { class: "gd-foot gd-editor", part: "bar editor" },
    tip(ui, h("p", {}, verdict(table), advice), peekButton(table)),
    h(
      "div",
      { class: "gd-actions" },
      named("masses", row(ui, "masses", caption, ...slots)),
      ...undoButtons(ui),
      namedButton(ui, "primary", "try", () => ui.sim.tryLevel()),
    ),
  );
}
