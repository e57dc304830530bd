/** @import { Scene, Setting } from "../../runtime/types.js" */
import { initSync, LabSimulation } from "#wasm/lab.js";
import wasm from "#wasm/lab.wasm.gz";
import { togglePause } from "../../runtime/controls.js";
import fields from "../../runtime/fields.css";
import { isOn, presetSettings, toNumber } from "../../runtime/settings.js";
import { timelineShortcuts } from "../../runtime/timeline.js";
import { loader } from "../../runtime/wasm.js";
import workbench from "../../runtime/workbench.css";
import { describeSelected, removeSelected, selectNext } from "./inspector.js";
import css from "./lab.css";
import { changeSize, controls, rewind } from "./panel.js";
import { strings } from "./strings.js";

const DEFAULT_PRESET = "bounce";

/**
 * The attributes that set the property of the same name, and how each is read.
 * @type {Record<string, (text: string) => unknown>}
 */
const PROPERTIES = {
  gravity: toNumber,
  restitution: toNumber,
  collisions: isOn,
  mode: String,
  size: toNumber,
  arrows: isOn,
  trails: isOn,
  fade: toNumber,
  speed: toNumber,
};

/** @type {Record<string, Setting<LabSimulation>>} */
const settings = presetSettings(DEFAULT_PRESET);
for (const name of ["seed", "preset"]) {
  const load = settings[name];
  // A preset brings its own laws, but those that the element asks for outrank them.
  settings[name] = (sim, value, all) => {
    load(sim, value, all);
    for (const law of ["gravity", "restitution", "collisions"])
      if (typeof all[law] === "string") settings[law](sim, all[law], all);
  };
}
for (const [name, read] of Object.entries(PROPERTIES)) {
  settings[name] = (sim, value) =>
    Reflect.set(sim, name, value === null ? sim.defaults()[name] : read(value));
}

/** @type {Scene<LabSimulation>} */
export const scene = {
  name: "lab",
  init: loader(initSync, wasm),
  create(canvas, options) {
    const sim = new LabSimulation(canvas, options);
    sim.preset(DEFAULT_PRESET);
    return sim;
  },
  strings,
  css: fields + workbench + css,
  settings,
  controls,
  shortcuts: {
    p: togglePause,
    ...timelineShortcuts,
    r: rewind,
    n: (ui) => selectNext(ui, 1),
    delete: removeSelected,
    backspace: removeSelected,
    f({ sim, t, toast }) {
      sim.mode = sim.mode === "drop" ? "fling" : "drop";
      toast(t(`mode.${sim.mode}.help`));
    },
    "+": (ui) => changeSize(ui, 2),
    "=": (ui) => changeSize(ui, 2),
    "-": (ui) => changeSize(ui, -2),
  },

  start(ui) {
    const { sim, on, t, number, toast, announce } = ui;
    /** @param {number} value */
    const rounded = (value) => number(value, { maximumFractionDigits: 1 });
    on("refused", () => toast(t("full")));
    on("launch", () => announce(t("launched", sim.bodyCount)));
    on("select", () => announce(describeSelected(ui)));
    on("aim", ({ vx, vy }) => announce(t("aim", rounded(vx), rounded(vy))));
  },

  summary({ sim, t, number }) {
    const { kinetic, potential, lost } = sim.totals();
    const energies = [kinetic, potential, lost].map((value) => number(Math.round(value) + 0));
    return t("summary", t(`presets.${sim.presetName}`), sim.bodyCount, ...energies);
  },
};
