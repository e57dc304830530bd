// Today's solar system runs months ahead while a visitor looks at it, past the very eclipse that
// they are about to ask for.

/** @import { OrbitsUi, Simulation } from "../types.js" */
import { DAY } from "../format.js";

const J2000_MS = Date.UTC(2000, 0, 1, 12);

/** Those that opened on today, and whose date nobody has chosen since. @type {WeakSet<Simulation>} */
const drifting = new WeakSet();

/** @param {OrbitsUi} ui */
export function noteDrift(ui) {
  const { sim } = ui;
  let scene = -1;
  ui.watch(() => {
    if (scene === sim.work().scene) return;
    scene = sim.work().scene;
    const ahead = (sim.destination ?? sim.time) - (Date.now() - J2000_MS) / 1000;
    drifting[Math.abs(ahead) < DAY ? "add" : "delete"](sim);
  });
  ui.beforeCall((method) => /^(goTo|advance|open|seek|scrub)/.test(method) && drifting.delete(sim));
}

/**
 * Stops such a scene at the present moment.
 * @param {OrbitsUi} ui
 */
export function undoDrift({ sim }) {
  if (!drifting.has(sim) || sim.paused || Math.abs(sim.warp) < DAY) return;
  sim.goToDate("now");
  sim.paused = true;
}
