// Quantities in the panels. The simulation picks the unit and writes the number.

/** @import { Dimension } from "#wasm/orbits.js" */
/** @import { OrbitsUi } from "./types.js" */
import { day, dayAndTime } from "./sky/dates.js";

export const DAY = 86_400;

/** @param {Dimension} dimension */
const measured =
  (dimension) =>
  (/** @type {OrbitsUi} */ { sim }, /** @type {number} */ value, figures = 4) =>
    sim.format(value, { dimension, figures });

export const length = measured("length");
export const area = measured("area");
export const speed = measured("velocity");
export const mass = measured("mass");

/**
 * Orbits about Earth are told to the kilometre.
 * @type {(ui: OrbitsUi, metres: number) => string}
 */
export const distance = (ui, metres) => length(ui, metres, metres >= 1e7 && metres < 1e8 ? 5 : 4);

/**
 * Up to several au it stays in kilometres, so that two tries at a target are easy to compare.
 * @type {(ui: OrbitsUi, metres: number) => string}
 */
export const miss = (ui, metres) =>
  ui.sim.scales().si && metres >= 1e9 && metres < 1e12
    ? `${ui.sim.format(metres / 1e9, { figures: 3 })} ${ui.t("unit.gm")}`
    : distance(ui, metres);

/**
 * A force or an energy, which for a body without `mass` is that of each kilogram.
 * @type {(ui: OrbitsUi, value: number, dimension: Dimension, mass?: number) => string}
 */
export const byMass = (ui, value, dimension, mass) =>
  measured(dimension)(ui, value, 3) + (mass === 0 && ui.sim.scales().si ? "/kg" : "");

/**
 * With its unit in full: "1 day", "27.3 days".
 * @param {OrbitsUi} ui
 * @param {number} seconds
 */
export function duration({ sim, t }, seconds, figures = 5) {
  const { size, key } = sim.unitFor("duration", seconds);
  const number = sim.format(seconds / size, { figures });
  return key ? t(`${key}.${number === "1" ? "one" : "many"}`, number) : number;
}

/**
 * The speed at which time really runs.
 * @param {OrbitsUi} ui
 */
export function warp(ui) {
  const { actualWarp: warp } = ui.sim;
  if (warp === 1 && ui.sim.scales().si) return ui.t("realTime");
  const words = ui.sim.scales().si
    ? ui.t(warp < 0 ? "warp.back" : "warp.on", duration(ui, Math.abs(warp), 2))
    : ui.t("warp.bare", duration(ui, warp, 2));
  return warp === ui.sim.warp ? words : ui.t("warp.limited", words);
}

/**
 * The date, or else the time since the start.
 * @param {OrbitsUi} ui
 */
export function moment(ui) {
  const { time, date, warp, paused } = ui.sim;
  if (!date || !(Math.abs(date.getUTCFullYear()) < 1e5)) return `t = ${duration(ui, time, 3)}`;
  return paused || Math.abs(warp) < DAY / 2 ? dayAndTime(ui, date) : day(ui, date);
}

/**
 * A warp in few letters, for the bar.
 * @param {OrbitsUi} ui
 * @param {number} rate
 */
export function shortWarp(ui, rate) {
  if (!ui.sim.scales().si) return `${duration(ui, rate, 2)}×`;
  const brief = () => ui.sim.format(rate, { dimension: "duration", figures: 2 });
  return `${rate < DAY || ui.root.dataset.shape !== "wide" ? brief() : duration(ui, rate, 2)}/s`;
}
