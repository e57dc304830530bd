/** @import { Ui } from "../../runtime/types.js" */
/** @import { LabSimulation } from "#wasm/lab.js" */
/** @typedef {Ui<LabSimulation>} LabUi */
import {
  button,
  choice,
  labelled,
  presetChoice,
  resetButton,
  row,
  section,
  slider,
  toggle,
} from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { timelineBar } from "../../runtime/timeline.js";
import { charts } from "./charts.js";
import { inspector } from "./inspector.js";

const PRESETS = ["bounce", "head-on", "cradle", "heavy-light", "gas", "ball-pit", "pile", "empty"];
const SIZES = { min: 2, max: 80, step: 1 };
const SLOW_MOTION = 0.125;

/**
 * @param {LabUi} ui
 * @param {number} change
 */
export function changeSize(ui, change) {
  ui.sim.size = Math.max(SIZES.min, Math.min(SIZES.max, ui.sim.size + change));
  ui.toast(`${ui.t("size")}: ${describeSize(ui, ui.sim.size)}`);
}

/**
 * @param {LabUi} ui
 * @param {number} radius
 */
const describeSize = (ui, radius) => ui.t("size.value", ui.number(radius), ui.number(radius ** 2));

/**
 * Goes back to the last change, so that an experiment built by hand can be run again.
 * @param {LabUi} ui
 */
export function rewind({ sim }) {
  sim.scrub(sim.lastChange);
}

/** @param {LabUi} ui */
export function controls(ui) {
  const { sim, t, number } = ui;
  /**
   * @param {"gravity" | "restitution" | "size" | "fade"} name
   * @param {{ min: number, max: number, step: number }} range
   * @param {(value: number) => string} format
   */
  const sliderFor = (name, range, format) =>
    slider(ui, name, { ...range, format, get: () => sim[name], set: (to) => (sim[name] = to) });
  /** @param {"collisions" | "arrows" | "trails"} name */
  const toggleFor = (name) =>
    toggle(
      ui,
      name,
      () => sim[name],
      (on) => (sim[name] = on),
    );
  /** @param {() => string} text */
  const note = (text) => labelled(ui, h("p", { class: "lab-note" }), text);
  /** @param {number} value */
  const decimals = (value) => number(value, { minimumFractionDigits: 2 });

  const time = timelineBar(
    ui,
    toggle(
      ui,
      "slow",
      () => sim.speed < 1,
      (on) => (sim.speed = on ? SLOW_MOTION : 1),
    ),
    button(ui, "rewind", () => rewind(ui)),
    resetButton(ui),
  );

  const experiments = section(ui, "experiments", presetChoice(ui, PRESETS));
  const hand = section(
    ui,
    "hand",
    choice(
      ui,
      "mode",
      ["drop", "fling"],
      () => sim.mode,
      (mode) => (sim.mode = mode),
    ),
    note(() => t(`mode.${sim.mode}.help`)),
    sliderFor("size", SIZES, (radius) => describeSize(ui, radius)),
    button(ui, "clear", () => sim.clear()),
  );
  const trails = toggleFor("trails");
  // Reduced motion leaves trails out, so the switch would do nothing.
  ui.watch(() => trails.toggleAttribute("disabled", sim.reducedMotion));
  const world = section(
    ui,
    "world",
    sliderFor("gravity", { min: 0, max: 2, step: 0.01 }, (g) => `${decimals(g)} px/frame²`),
    sliderFor("restitution", { min: 0, max: 1, step: 0.01 }, decimals),
    row(ui, "switches", toggleFor("collisions"), toggleFor("arrows"), trails),
    sliderFor("fade", { min: 0.02, max: 0.6, step: 0.01 }, (fade) =>
      number(fade, { style: "percent" }),
    ),
  );
  const about = note(() => t(`presets.${sim.presetName}.about`));
  about.classList.add("lab-about");
  experiments.append(about);

  return [
    time,
    h("div", { class: "gt-side" }, experiments, inspector(ui), hand, world),
    h("div", { class: "lab-measures" }, ...charts(ui)),
  ];
}
