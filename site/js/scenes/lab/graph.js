// The Lab's graphs: what their lines are called, and which of them are listed.

/** @import { GraphName } from "#wasm/lab.js" */
/** @import { Line } from "../../workbench/graph.js" */
/** @import { LabUi } from "./types.js" */
import { timeGraph } from "../../workbench/graph.js";
import { markStretch, trendOf } from "./trends.js";
import { figure, hasForces, isSi, nameOf } from "./words.js";

/** The solver's error is listed once it is this share of the largest value. */
const NOTABLE_ERROR = 1e-4;

/** @type {(ui: LabUi, line: Line, name: GraphName) => string} */
function lineName(ui, { subject, id }, name) {
  if (id !== undefined) return nameOf(ui, id);
  const isMean = /^(x|y|v.|speed|a.*)$/.test(name);
  if (subject === "sum" || subject === "all") return ui.t(isMean ? "centreOfMass" : subject);
  if (name === "forces") return ui.t(`force.${subject}`);
  if (subject === "lost" && hasForces(ui)) return ui.t("heat");
  return ui.t(subject === "momentumY" && isSi(ui) ? "momentumUp" : subject);
}

/** @type {(ui: LabUi, name: () => GraphName) => HTMLElement} */
export const graph = (ui, name) =>
  timeGraph(ui, {
    name,
    label: (line) => lineName(ui, line, name()),
    figure: (value, largest) => figure(ui, value, largest),
    isListed: ({ subject, value }, largest) =>
      subject !== "error" || Math.abs(value) > NOTABLE_ERROR * largest,
    remark: (line, unit) => (name() === ui.sim.graph ? trendOf(ui, line, unit) : ""),
    drag: (steps) => markStretch(ui, steps),
    show: (id, isShown) => ui.sim.setGraphed(id, isShown),
  });
