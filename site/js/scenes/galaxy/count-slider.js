/** @import { GalaxySimulation } from "#wasm/galaxy.js" */
/** @import { Ui } from "../../runtime/types.js" */
import { making } from "../../workbench/intent.js";
import { slider } from "../../workbench/widgets.js";

/** The slider's stops in each power of ten. */
const STOPS = [1, 1.5, 2, 3, 4, 5, 7];
const FEWEST = 1000;

/** @param {Ui<GalaxySimulation>} ui */
export function countSlider(ui) {
  const { sim } = ui;
  /** @type {number[]} */
  const counts = [];
  for (let decade = FEWEST; decade <= sim.limits.count; decade *= 10)
    counts.push(...STOPS.map((stop) => stop * decade).filter((count) => count <= sim.limits.count));
  const get = () => Math.max(0, counts.filter((count) => count <= sim.count).length - 1);
  return slider(ui, "count", {
    ...{ min: 0, max: counts.length - 1, step: 1, onRelease: true, get },
    set: (stop) => making(sim, () => (sim.count = counts[stop])),
    // The device, a script or a link may have asked for a count between two stops.
    format: (stop) => ui.number(stop === get() ? sim.count : counts[stop]),
  });
}
