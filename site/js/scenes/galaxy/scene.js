/** @import { Scene } from "../../runtime/types.js" */
import { GalaxySimulation, initSync } from "#wasm/galaxy.js";
import wasm from "#wasm/galaxy.wasm.gz";
import { togglePause } from "../../runtime/controls.js";
import fields from "../../runtime/fields.css";
import { describeLaunches } from "../../runtime/launches.js";
import { presetSettings, toNumber } from "../../runtime/settings.js";
import { loader } from "../../runtime/wasm.js";
import workbench from "../../runtime/workbench.css";
import { controls } from "./controls.js";
import { smoothCount } from "./counts.js";
import css from "./galaxy.css";
import { strings } from "./strings.js";

/** @type {Scene<GalaxySimulation>} */
export const scene = {
  name: "galaxy",
  init: loader(initSync, wasm),
  create: (canvas, options) =>
    new GalaxySimulation(canvas, { ...options, count: options.count ?? smoothCount(options) }),
  strings,
  css: fields + workbench + css,
  controls,
  zooms: true,
  shortcuts: { p: togglePause, c: ({ sim }) => sim.recentre() },

  settings: {
    ...presetSettings("spiral"),
    count(sim, value) {
      sim.count = value === null ? smoothCount(sim.view) : toNumber(value);
    },
    colour(sim, value) {
      sim.colour = value ?? "origin";
    },
  },

  start: describeLaunches,

  summary: ({ sim, t, number }) =>
    t("summary", t(`presets.${sim.presetName}`), number(sim.bodyCount)),
};
