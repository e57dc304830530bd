/** @import { OrbitsUi, Simulation } from "./types.js" */
import { button, labelled, section, slider, toggle } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { DAY, dateOf, now, timeOf, YEAR } from "./calendar.js";
import * as format from "./format.js";

const SOLAR_WARPS = [1, 10, 60, 600, 3600, 10_800, 28_800]
  .concat([1, 3, 7, 14, 30, 90].map((days) => days * DAY))
  .concat([1, 3, 10, 30].map((years) => years * YEAR));
const MAX_WARP = 1e18;

/**
 * The slider's stops: from real time to years a second, or doublings about the scene's own pace.
 * @param {Simulation} sim
 */
function warps(sim) {
  const { dated, warp } = sim.scales();
  return dated
    ? SOLAR_WARPS
    : SOLAR_WARPS.map((_, stop) => Math.min(MAX_WARP, warp * 2 ** (stop - 9)));
}

/** @param {Simulation} sim */
function warpStop(sim) {
  const misses = warps(sim).map((warp) => Math.abs(Math.log(warp / Math.abs(sim.warp))));
  return misses.indexOf(Math.min(...misses));
}

/**
 * @param {Simulation} sim
 * @param {number} stop
 */
function setWarpStop(sim, stop) {
  sim.warp = (warps(sim)[stop] ?? Math.abs(sim.warp)) * (sim.warp < 0 ? -1 : 1);
}

/** @param {number} stops */
export const shiftWarp =
  (stops) =>
  (/** @type {OrbitsUi} */ { sim }) =>
    setWarpStop(sim, warpStop(sim) + stops);

/** @param {OrbitsUi} ui */
export function reverse({ sim }) {
  sim.warp = -sim.warp;
}

/**
 * A date is only gone to on request: a date field reports every digit of a year as it is typed.
 * @param {OrbitsUi} ui
 */
function dateForm(ui) {
  const { sim } = ui;
  const input = h("input", {
    class: "gt-input",
    part: "input",
    type: "date",
    required: "",
    min: "0001-01-01",
    max: "9999-12-31",
  });
  const go = labelled(ui, h("button", { class: "gt-button", part: "button" }), "go");
  const form = h("form", { class: "gt-row gt-date-form" }, input, go);
  let edited = false;
  input.addEventListener("input", () => (edited = true));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    edited = false;
    if (ui.attempt(() => sim.goTo(timeOf(input.value)))) sim.paused = true;
  });
  ui.watch(() => {
    form.hidden = !sim.scales().dated;
    setAttribute(input, "aria-label", ui.t("date"));
    if (edited || form.hidden || form.matches(":focus-within") || sim.progress !== undefined)
      return;
    const day = /^\d{4}-\d\d-\d\d/.exec(dateOf(sim.time).toJSON() ?? "")?.[0] ?? "";
    if (input.value !== day) input.value = day;
  });
  return form;
}

/** @param {OrbitsUi} ui */
export function timeSection(ui) {
  const { sim } = ui;
  const today = button(ui, "today", () => sim.goTo(now()));
  // Going nowhere ends the jump that is under way.
  const stop = button(ui, "stop", () => sim.goTo(sim.time));
  ui.watch(() => {
    stop.hidden = sim.progress === undefined;
    today.hidden = !sim.scales().dated;
  });
  return section(
    ui,
    "time",
    slider(ui, "warp", {
      ...{ min: 0, max: SOLAR_WARPS.length - 1, step: 1 },
      get: () => warpStop(sim),
      set: (stop) => setWarpStop(sim, stop),
      format: () => format.warp(ui),
    }),
    h(
      "div",
      { class: "gt-row" },
      toggle(
        ui,
        "backwards",
        () => sim.warp < 0,
        () => reverse(ui),
      ),
      today,
      stop,
    ),
    dateForm(ui),
  );
}
