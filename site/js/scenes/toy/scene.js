/** @import { Scene } from "../../runtime/types.js" */
import instantiate, { ToySimulation } from "#wasm/toy.js";
import wasm from "#wasm/toy.wasm.gz";
import {
  pauseButton,
  presetChoice,
  resetButton,
  row,
  togglePause,
} from "../../runtime/controls.js";
import { presetSettings } from "../../runtime/settings.js";
import { loader } from "../../runtime/wasm.js";
import { strings } from "./strings.js";
import css from "./toy.css";

/** @type {Scene<ToySimulation>} */
export const scene = {
  name: "toy",
  init: loader(instantiate, wasm),
  create: (canvas, options) => new ToySimulation(canvas, options),
  strings,
  css,
  settings: presetSettings("solar"),
  shortcuts: { p: togglePause },

  start({ on, t, number, toast, announce }) {
    on("refused", ({ limit }) => toast(t("full", limit)));
    on("launch", ({ mass }) => announce(t("launched", Math.round(mass))));
    on("aim", ({ vx, vy, mass }) => {
      const heading = (Math.round((Math.atan2(vx, 0 - vy) * 180) / Math.PI) + 360) % 360;
      const speed = number(Math.hypot(vx, vy), { maximumFractionDigits: 1 });
      announce(t("aim", Math.round(mass), speed, heading));
    });
  },

  controls: (ui) => [
    presetChoice(ui, ["solar", "chaos", "binary", "playground"]),
    row(ui, "controls", resetButton(ui), pauseButton(ui)),
  ],

  summary({ sim, t }) {
    const masses = sim.bodies().filter((_, index) => index % 6 === 4);
    return t(
      "summary",
      t(`presets.${sim.presetName}`),
      masses.length,
      Math.round(Math.max(0, ...masses)),
    );
  },
};
