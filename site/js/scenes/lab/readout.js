// What stays in view: the chosen graph, and with it what happened or a second graph.

/** @import { GraphName } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */
import { labelled, toggle } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { keepGraphsDrawn } from "../../workbench/graph.js";
import { propertyOf } from "../../workbench/property-controls.js";
import { select, shownIf } from "../../workbench/widgets.js";
import { graph } from "./graph.js";
import { happenings } from "./happenings.js";
import { markFirstStretch, stretchFields } from "./trends.js";
import { FEW_BALLS, hasForces, isSi } from "./words.js";

const NOT_ON_A_TRACK = /^(y|vy|py|ay|fy|acceleration|potential|total|momentum)$/;
const OF_FORCES = /^[af]/;
/** The most balls of which the simulation tells what happens. */
const WATCHED_BALLS = 100;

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
    const terms = `${[sim.units, sim.track, hasForces(ui), sim.graph, ui.t("graph.x")]}`;
    const isOffered = (/** @type {string} */ name) =>
      name === sim.graph ||
      (!(sim.track && NOT_ON_A_TRACK.test(name)) && (hasForces(ui) || !OF_FORCES.test(name)));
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
  const hasTable = () =>
    hasForces(ui)
      ? sim.bodyCount <= FEW_BALLS || (sim.bodyCount <= WATCHED_BALLS && sim.named().length > 0)
      : sim.bodyCount <= FEW_BALLS && sim.bodyCount > 1;
  let prefersTable = false;
  let preset = sim.presetName;
  // Another lesson opens on its own graph: its balls may never meet.
  ui.watch(() => {
    prefersTable &&= preset === sim.presetName;
    preset = sim.presetName;
  });
  const swap = toggle(
    ui,
    () => ui.t(hasForces(ui) ? "happenings" : "collision.show"),
    () => prefersTable,
    (on) => (prefersTable = on),
  );
  swap.classList.add("lab-swap");
  const choice = graphChoice(ui);
  choice.addEventListener("change", () => (prefersTable = false));
  const trends = toggle(
    ui,
    () => "Δ",
    () => sim.stretch,
    (on) => {
      [sim.stretch, prefersTable] = [on, false];
      if (on) markFirstStretch(ui);
    },
  );
  trends.classList.add("lab-delta");
  ui.watch(() => {
    setAttribute(trends, "aria-label", ui.t("stretch"));
    setAttribute(trends, "title", ui.t("stretch.help"));
  });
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
    h(
      "div",
      { class: "lab-choice" },
      choice,
      shownIf(ui, () => isSi(ui), trends),
      shownIf(ui, hasTable, swap),
    ),
    graph(ui, () => sim.graph),
    stretchFields(ui),
    shownIf(ui, hasTable, happenings(ui)),
    shownIf(ui, () => !hasTable(), second),
  );
  ui.watch(() => element.classList.toggle("lab-tabled", prefersTable && hasTable()));
  keepGraphsDrawn(ui, () => isSi(ui) && sim.bodyCount <= FEW_BALLS);
  return element;
}
