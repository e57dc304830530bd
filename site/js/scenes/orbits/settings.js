/** @import { Setting } from "../../runtime/types.js" */
/** @import { Simulation } from "./types.js" */
import { properties } from "#wasm/orbits.js";
import { propertySettings } from "../../runtime/settings.js";
import { making } from "../../workbench/intent.js";
import { DAY } from "./format.js";
import { slowForSky } from "./sky/controls.js";

/**
 * One name, or two with a comma between them.
 * @param {string | null} value
 * @returns {[string?, string?]}
 */
function bodiesIn(value) {
  const [first, ...rest] = value?.split(",") ?? [];
  return [first?.trim() || undefined, rest.join().trim() || undefined];
}

/** The simulation checks them. @type {(value: string) => any[]} */
const namesIn = (value) => value.match(/[^\s,]+/g) ?? [];

/**
 * A latitude, a longitude and perhaps a height, with commas or spaces between them.
 * @param {string | null} value
 */
function placeIn(value) {
  const [latitude, longitude, ...height] = value?.match(/[^\s,]+/g)?.map(Number) ?? [];
  return value?.trim()
    ? { latitude, longitude, height: height.length > 1 ? NaN : height[0] }
    : null;
}

/**
 * The solar system opens on today's sky.
 * @param {Simulation} sim
 * @param {string} preset
 */
function openPreset(sim, preset) {
  if (preset === "solar-system") sim.load(JSON.stringify({ preset, date: "now" }));
  else sim.preset(preset);
}

/**
 * For a visitor rather than an author: at a slant, and at a week a second, so that it is seen to move.
 * @param {Simulation} sim
 */
export const openSolarSystem = (sim) =>
  sim.load(JSON.stringify({ preset: "solar-system", date: "now", tilt: 50, warp: 7 * DAY }));

/** @type {Record<string, Setting<Simulation>>} */
export const openers = {
  preset: (sim, value) => openPreset(sim, value ?? "solar-system"),
};

const table = propertySettings(properties);
const { "view-radius": radius, ...ofProperties } = table.settings;

export const { flags } = table;

/** @type {Record<string, Setting<Simulation>>} */
export const settings = {
  ...ofProperties,
  "look-up"(sim, value, context) {
    ofProperties["look-up"](sim, value, context);
    if (!context.all.warp) slowForSky(sim);
  },
  observer: (sim, value) => (sim.observer = placeIn(value)),
  radius,
  follow: (sim, value) => sim.follow(value),
  frame: (sim, value) => sim.setFrame(...bodiesIn(value)),
  select: (sim, value) => sim.select(value),
  target: (sim, value) => sim.setTarget(value),
  show: (sim, value) => (sim.show = namesIn(value ?? "")),
  card: (sim, value) => (sim.card = value === null ? null : namesIn(value)),
  date: (sim, value) => sim.date && making(sim, () => sim.goToDate(value ?? "now")),
};
