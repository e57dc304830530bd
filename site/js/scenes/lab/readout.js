// What stays in view: the chosen graph, and with it the last collision or a second graph.

/** @import { GraphName } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */
import { labelled, toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { keepGraphsDrawn } from "../../workbench/graph.js";
import { propertyOf } from "../../workbench/property-controls.js";
import { select, shownIf } from "../../workbench/widgets.js";
import { lastCollision } from "./collision.js";
import { graph } from "./graph.js";
import { FEW_BALLS, isSi } from "./words.js";

const NOT_ON_A_TRACK = /^(y|vy|py|potential|total|momentum)$/;

/** @type {(ui: LabUi, name: GraphName) => string} */
function titleOf({ sim, t }, name) {
  const key = sim.track && /x$/.test(name) ? `graph.${name}.track` : `graph.${name}`;
  const { unit } = sim.chartLegend(name);
  // Powers of a pixel would only puzzle.
  return /[³⁴]/.test(unit) ? t(key) : `${t(key)} (${unit})`;
}

/** @param {LabUi} ui */
function graphChoice(ui) {
  const { sim } = ui;
  const graphs = /** @type {GraphName[]} */ (propertyOf(ui, "graph").names);
  /** @type {[string, string][]} */
  let options = [];
  let madeFor = "";
  function list() {
    const terms = `${[sim.units, sim.track, sim.graph, ui.t("graph.x")]}`;
    const isOffered = (/** @type {string} */ name) =>
      name === sim.graph || !(sim.track && NOT_ON_A_TRACK.test(name));
    if (terms !== madeFor)
      options = graphs.filter(isOffered).map((name) => [name, titleOf(ui, name)]);
    madeFor = terms;
    return options;
  }
  return select(
    ui,
    "graph",
    list,
    () => sim.graph,
    (name) => (sim.graph = /** @type {GraphName} */ (name)),
  );
}

/** @param {LabUi} ui */
export function readout(ui) {
  const { sim } = ui;
  // In a crowd the last collision is another one every frame.
  const hasTable = () => sim.bodyCount <= FEW_BALLS && sim.bodyCount > 1;
  let prefersTable = false;
  let preset = sim.presetName;
  // Another lesson opens on its own graph: its balls may never meet.
  ui.watch(() => {
    prefersTable &&= preset === sim.presetName;
    preset = sim.presetName;
  });
  const swap = toggle(
    ui,
    "collision.show",
    () => prefersTable,
    (on) => (prefersTable = on),
  );
  swap.classList.add("lab-swap");
  const choice = graphChoice(ui);
  choice.addEventListener("change", () => (prefersTable = false));
  const other = () => (sim.graph === "energy" ? "momentum" : "energy");
  const second = h(
    "div",
    { class: "lab-second" },
    labelled(ui, h("p", { class: "lab-subtitle" }), () => titleOf(ui, other())),
    graph(ui, other),
  );
  const element = h(
    "div",
    { class: "lab-readout" },
    h("div", { class: "lab-choice" }, choice, shownIf(ui, hasTable, swap)),
    graph(ui, () => sim.graph),
    shownIf(ui, hasTable, lastCollision(ui)),
    shownIf(ui, () => !hasTable(), second),
  );
  ui.watch(() => element.classList.toggle("lab-tabled", prefersTable && hasTable()));
  keepGraphsDrawn(ui, () => isSi(ui) && sim.bodyCount <= FEW_BALLS);
  return element;
}
