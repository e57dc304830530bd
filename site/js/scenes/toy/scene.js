/** @import { Scene } from "../../runtime/types.js" */
import { initSync, ToySimulation } from "#wasm/toy.js";
import wasm from "#wasm/toy.wasm.gz";
import { togglePause } from "../../runtime/controls.js";
import { describeLaunches } from "../../runtime/launches.js";
import { framingSettings, presetOpeners } from "../../runtime/settings.js";
import { fromGzip, loader } from "../../runtime/wasm.js";
import { followPalette } from "./palette.js";
import { panel } from "./panel.js";
import { followPointer, setPointerMass } from "./pointer-mass.js";
import { strings } from "./strings.js";
import css from "./toy.css";

/** @type {Scene<ToySimulation>} */
export const scene = {
  name: "toy",
  init: loader(initSync, fromGzip(wasm), ToySimulation),
  create: (canvas, options) => new ToySimulation(canvas, options),
  strings,
  css,
  openers: presetOpeners("solar"),
  settings: { ...framingSettings, "pointer-mass": setPointerMass },
  shortcuts: { p: { run: togglePause } },
  controls: panel,

  start(ui) {
    describeLaunches(ui);
    followPalette(ui);
    followPointer(ui);
  },

  summary({ sim, t }) {
    const masses = sim.bodies().filter((_, index) => index % 6 === 4);
    const name = t(sim.presetName ? `presets.${sim.presetName}` : "ownScene");
    return t("summary", name, masses.length, Math.round(Math.max(0, ...masses)));
  },
};
