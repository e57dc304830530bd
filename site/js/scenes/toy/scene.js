/** @import { Scene } from "../../runtime/types.js" */
import { initSync, ToySimulation } from "#wasm/toy.js";
import wasm from "#wasm/toy.wasm.gz";
import {
  pauseButton,
  presetChoice,
  resetButton,
  row,
  togglePause,
} from "../../runtime/controls.js";
import { describeLaunches } from "../../runtime/launches.js";
import { presetSettings } from "../../runtime/settings.js";
import { loader } from "../../runtime/wasm.js";
import { strings } from "./strings.js";
import css from "./toy.css";

/** @type {Scene<ToySimulation>} */
export const scene = {
  name: "toy",
  init: loader(initSync, wasm),
  create: (canvas, options) => new ToySimulation(canvas, options),
  strings,
  css,
  settings: presetSettings("solar"),
  shortcuts: { p: togglePause },

  start: describeLaunches,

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
