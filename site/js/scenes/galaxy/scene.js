/** @import { Scene } from "../../runtime/types.js" */
import { GalaxySimulation, initSync, properties } from "#wasm/galaxy.js";
import wasm from "#wasm/galaxy.wasm.xz";
import { describeLaunches } from "../../runtime/launches.js";
import {
  framingSettings,
  presetOpeners,
  propertySettings,
  toNumber,
} from "../../runtime/settings.js";
import { loader } from "../../runtime/wasm.js";
import { fromXz } from "../../runtime/xz.js";
import { timelineShortcuts } from "../../workbench/bar.js";
import { onWorkbench } from "../../workbench/index.js";
import { bench } from "./controls.js";
import css from "./galaxy.css";
import { replayNotice } from "./replay.js";
import { strings } from "./strings.js";

/** @type {Scene<GalaxySimulation>} */
export const scene = onWorkbench({
  name: "galaxy",
  init: loader(initSync, fromXz(wasm), GalaxySimulation, properties),
  create(canvas, options) {
    const sim = new GalaxySimulation(canvas, options);
    if (options.count === undefined) sim.count = sim.smoothCount();
    return sim;
  },
  strings,
  css,
  bench,
  zooms: true,
  shortcuts: { ...timelineShortcuts, c: { run: ({ sim }) => sim.recentre() } },

  openers: presetOpeners("spiral"),
  settings: {
    ...framingSettings,
    ...propertySettings(properties).settings,
    backdrop(sim, value, context) {
      // A count that nobody chose follows the share of the frame that there is.
      const isUnchosen = context.all.count == null && sim.count === sim.smoothCount();
      framingSettings.backdrop(sim, value, context);
      if (isUnchosen && sim.count !== sim.smoothCount()) sim.count = sim.smoothCount();
    },
    count(sim, value) {
      sim.count = value === null ? sim.smoothCount() : toNumber(value);
    },
  },

  start(ui) {
    describeLaunches(ui);
    replayNotice(ui);
  },

  summary: ({ sim, t, number }) =>
    t("summary", t(`presets.${sim.presetName}`), number(sim.bodyCount)),
});
