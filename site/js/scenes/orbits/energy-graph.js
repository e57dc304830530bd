// The graph of energy, beside the stage or below it.

/** @import { OrbitsUi } from "./types.js" */
import { labelled } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { keepGraphsDrawn, timeGraph } from "../../workbench/graph.js";
import * as format from "./format.js";

/** @param {OrbitsUi} ui */
export const showsEnergy = ({ sim }) => sim.show.includes("energy");

/**
 * It is built when it is first wanted.
 * @param {OrbitsUi} ui
 */
export function energyGraph(ui) {
  const element = h("div", { class: "gt-graph" });
  /** @type {OrbitsUi} */
  const whileShown = { ...ui, watch: (update) => ui.watch(() => showsEnergy(ui) && update()) };
  whileShown.watch(() => element.firstChild || element.append(...titledGraph(whileShown)));
  return element;
}

/** @param {OrbitsUi} ui */
function titledGraph(ui) {
  const { sim, t } = ui;
  /** @type {number | undefined} */
  let mass;
  const title = labelled(ui, h("p", { class: "gt-graph-title" }), () => {
    const { body, primary, lines } = sim.chartLegend("energy");
    mass = body === undefined ? undefined : sim.describe(body).mass;
    if (body === undefined) return t(lines.length ? "energy.all" : "energy.choose");
    return t("energy.of", sim.nameOf(body), sim.nameOf(primary ?? body));
  });
  const graph = timeGraph(ui, {
    name: () => "energy",
    label: ({ subject }) => t(`line.${subject}`),
    figure: (value) => format.byMass(ui, value, "energy", mass),
  });
  keepGraphsDrawn(ui);
  return [title, graph];
}
