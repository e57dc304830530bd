/** @import { Scene } from "../../runtime/types.js" */
import instantiate, { GalaxySimulation } from "#wasm/galaxy.js";
import wasm from "#wasm/galaxy.wasm.gz";
import { togglePause } from "../../runtime/controls.js";
import { presetSettings, toNumber } from "../../runtime/settings.js";
import { loader } from "../../runtime/wasm.js";
import { controls } from "./controls.js";
import { smoothCount } from "./counts.js";
import css from "./galaxy.css";
import { strings } from "./strings.js";

/** @type {Scene<GalaxySimulation>} */
export const scene = {
  name: "galaxy",
  init: loader(instantiate, wasm),
  create: (canvas, options) =>
    new GalaxySimulation(canvas, { ...options, count: options.count ?? smoothCount(options) }),
  strings,
  css,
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

  start({ on, t, number, toast, announce }) {
    on("refused", ({ limit }) => toast(t("full", number(limit))));
    on("launch", ({ mass }) => announce(t("launched", Math.round(mass))));
    on("aim", ({ vx, vy, mass }) => {
      const heading = (Math.round((Math.atan2(vx, 0 - vy) * 180) / Math.PI) + 360) % 360;
      const speed = number(Math.hypot(vx, vy), { maximumFractionDigits: 1 });
      announce(t("aim", Math.round(mass), speed, heading));
    });
  },

  summary: ({ sim, t, number }) =>
    t("summary", t(`presets.${sim.presetName}`), number(sim.bodyCount)),
};
