/** @import { OrbitsUi, Simulation } from "./types.js" */
import { offered } from "../../runtime/controls.js";
import { select } from "../../workbench/widgets.js";
import * as format from "./format.js";

const { DAY } = format;
const YEAR = 365.25 * DAY;
const SOLAR_WARPS = [1, 10, 60, 600, 3600, 10_800, 28_800]
  .concat([1, 3, 7, 14, 30, 90].map((days) => days * DAY))
  .concat([1, 3, 10, 30].map((years) => years * YEAR));
const MAX_WARP = 1e18;
/** A scene without dates offers this many speeds below its own pace, and as many above it. */
const STOPS_EACH_WAY = 8;

/** @type {(from: number, to: number) => number[]} 1, 2 and 5 times these powers of ten. */
const decades = (from, to) =>
  Array.from({ length: to - from + 1 }).flatMap((_, index) =>
    [1, 2, 5].map((digit) => Number(`${digit}e${from + index}`)),
  );
const ROUND_NUMBERS = decades(-18, 18);
const ROUND_DURATIONS = [
  ...decades(-18, 0),
  ...[10, 30],
  ...[1, 2, 5, 10, 30].map((minutes) => minutes * 60),
  ...[1, 2, 6, 12].map((hours) => hours * 3600),
  ...[1, 2, 7, 14, 30, 90, 180].map((days) => days * DAY),
  ...decades(0, 10).map((years) => years * YEAR),
];

/**
 * The speeds on offer: from real time to years a second, or round ones about the scene's own pace.
 * @param {Simulation} sim
 */
function warps(sim) {
  const { dated, si, warp } = sim.scales();
  if (dated) return SOLAR_WARPS;
  const round = (si ? ROUND_DURATIONS : ROUND_NUMBERS).filter((stop) => stop <= MAX_WARP);
  // A stop that is next to the scene's own pace would make no difference.
  const slower = round.filter((stop) => stop < warp / 1.3).slice(-STOPS_EACH_WAY);
  const faster = round.filter((stop) => stop > warp * 1.3).slice(0, STOPS_EACH_WAY);
  return [...slower, warp, ...faster];
}

/** @param {Simulation} sim */
function warpStop(sim) {
  const misses = warps(sim).map((warp) => Math.abs(Math.log(warp / Math.abs(sim.warp))));
  return misses.indexOf(Math.min(...misses));
}

/**
 * @param {Simulation} sim
 * @param {number} stop
 */
function setWarpStop(sim, stop) {
  sim.warp = (warps(sim)[stop] ?? Math.abs(sim.warp)) * (sim.warp < 0 ? -1 : 1);
}

/** @param {number} stops */
export const shiftWarp =
  (stops) =>
  (/** @type {OrbitsUi} */ { sim }) =>
    setWarpStop(sim, warpStop(sim) + stops);

/** @param {OrbitsUi} ui */
export function reverse({ sim }) {
  sim.warp = -sim.warp;
}

/** @param {OrbitsUi} ui */
export function warpList(ui) {
  const { sim } = ui;
  /** @type {HTMLSelectElement | undefined} */
  let list;
  /** @returns {[string, string][]} */
  function options() {
    // An open list must hold still, so it shows what was asked for.
    const now = Math.abs(list?.matches(":focus") ? sim.warp : sim.actualWarp);
    const chosen = warpStop(sim);
    return warps(sim).map((warp, stop) => [
      `${stop}`,
      format.shortWarp(ui, stop === chosen ? now : warp),
    ]);
  }
  const set = (/** @type {string} */ stop) => setWarpStop(sim, Number(stop));
  list = select(ui, "warp", options, () => `${warpStop(sim)}`, set);
  return offered(ui, "speed", list);
}
