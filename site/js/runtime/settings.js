/** @import { Engine, Setting } from "./types.js" */

/**
 * A setting's text as a number. Anything else gives NaN, which the simulation refuses by name.
 * @param {string} text
 */
export const toNumber = (text) => (text.trim() ? Number(text) : Number.NaN);

/**
 * Whether a boolean setting is on. Some frameworks write `"false"` for off.
 * @param {string | null | undefined} value
 */
export const isOn = (value) => typeof value === "string" && value !== "false";

/**
 * The `seed` and `preset` settings of a scene with bodies. With a seed, a preset always has the
 * layout that `new Simulation(canvas, { seed })` and one `preset(name)` give.
 * @param {string} defaultPreset
 * @returns {Record<string, Setting<Engine & { preset(name: string): void, reseed(seed: number): void }>>}
 */
export function presetSettings(defaultPreset) {
  return {
    seed(sim, value, { preset }) {
      sim.reseed(value === null ? Math.floor(Math.random() * 2 ** 32) : toNumber(value));
      if (preset) sim.preset(preset);
    },
    preset(sim, value, { seed }) {
      // The name is tried first, so that a bad one leaves the scene alone.
      sim.preset(value ?? defaultPreset);
      if (!seed) return;
      sim.reseed(toNumber(seed));
      if (value) sim.preset(value);
    },
  };
}

/**
 * The settings that every scene has, applied after its own.
 * @type {Record<string, Setting<Engine>>}
 */
export const commonSettings = {
  scene(sim, value, { paused }) {
    if (value === null) return;
    sim.restore(value);
    if (isOn(paused)) sim.paused = true;
  },
  paused(sim, value) {
    sim.paused = isOn(value);
  },
};
