/** @import { Scene } from "../../runtime/types.js" */
import { initSync, LabSimulation, properties } from "#wasm/lab.js";
import wasm from "#wasm/lab.wasm.xz";
import { presetOpeners } from "../../runtime/settings.js";
import { loader } from "../../runtime/wasm.js";
import { fromXz } from "../../runtime/xz.js";
import graphCss from "../../workbench/graph.css";
import { onWorkbench } from "../../workbench/index.js";
import { bench } from "./bench.js";
import css from "./lab.css";
import { flags, settings } from "./settings.js";
import { shortcuts } from "./shortcuts.js";
import { strings } from "./strings.js";
import { describeSelected, figure, isSi } from "./words.js";

const DEFAULT_PRESET = "bounce";

/** @type {Scene<LabSimulation>} */
export const scene = onWorkbench({
  name: "lab",
  init: loader(initSync, fromXz(wasm), LabSimulation, properties),
  create(canvas, options) {
    const sim = new LabSimulation(canvas, options);
    sim.preset(DEFAULT_PRESET);
    return sim;
  },
  strings,
  css: graphCss + css,
  openers: presetOpeners(DEFAULT_PRESET),
  settings,
  flags,
  bench,
  shortcuts,

  start(ui) {
    const { sim, on, t, toast, announce } = ui;
    on("refused", () => toast(t("full")));
    on("launch", () => announce(t("launched", sim.bodyCount)));
    on("select", () => announce(describeSelected(ui)));
    on("aim", ({ vx, vy }) =>
      announce(t(isSi(ui) ? "aim.up" : "aim", figure(ui, vx), figure(ui, vy))),
    );
    on("end", () => (sim.paused = true));
    ui.watch(() => ui.stage.classList.toggle("lab-moving", sim.mode === "move" && !sim.ruler));
  },

  summary(ui) {
    const { sim, t } = ui;
    const { kinetic, potential, lost } = sim.totals();
    const energies = [kinetic, potential, lost].map((value) => figure(ui, value));
    const { title, question } = sim.brief();
    const untitled = sim.presetName && !isSi(ui) ? `presets.${sim.presetName}` : "ownScene";
    const name = t(title ? "label" : untitled);
    return `${t("summary", name, sim.bodyCount, ...energies)} ${question}`.trim();
  },
});
