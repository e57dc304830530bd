// A burn of the chosen body: its Δv and direction, its forecast, and the wait for the right moment.

/** @import { Forecast } from "#wasm/orbits.js" */
/** @import { BodyFacts, OrbitsUi } from "./types.js" */
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { numberField } from "../../workbench/number-field.js";
import { note, select, titled } from "../../workbench/widgets.js";
import { chosenBody, targetList } from "./choosing.js";
import * as format from "./format.js";
import { goalInWords, hasMissedStart } from "./goal.js";
import { day } from "./sky/dates.js";

/** @type {Record<string, ["prograde" | "radial" | "normal", number]>} */
const DIRECTIONS = {
  along: ["prograde", 1],
  against: ["prograde", -1],
  outward: ["radial", 1],
  inward: ["radial", -1],
  up: ["normal", 1],
  down: ["normal", -1],
};
/** A rounder orbit has no near and far point to wait for. */
const ROUND = 1e-4;
/** The view of a whole forecast reaches this many times as far as that does. */
const MARGIN = 1.15;

/**
 * The orbit that a planned burn leads to.
 * @param {OrbitsUi} ui
 * @param {BodyFacts} after
 * @param {Forecast} [forecast] Until that is known, the two-body orbit has the say.
 */
function orbitInWords(ui, after, forecast) {
  const { sim, t } = ui;
  const { periapsisDistance: near, apoapsisDistance: far, period, primary } = after;
  if (forecast?.strikes !== undefined) return t("burn.hits", sim.nameOf(forecast.strikes));
  if (near === undefined || primary === undefined) return t("burn.disturbed");
  const name = sim.nameOf(primary);
  const hits = near < sim.describe(primary).radius && (far || (after.timeToPeriapsis ?? 0) > 0);
  if (hits && !forecast) return t("burn.hits", name);
  const { onward } = forecast ?? {};
  if (onward?.primary !== undefined && onward.periapsisDistance !== undefined) {
    const { periapsisDistance, apoapsisDistance = 0 } = onward;
    const ends = [periapsisDistance, apoapsisDistance].map((end) => format.length(ui, end, 3));
    const key = apoapsisDistance ? "burn.onward" : "burn.beyond";
    return t(key, name, sim.nameOf(onward.primary), ...ends);
  }
  if (onward || !far || !period) return t("burn.escapes", name);
  const ends = [near, far].map((end) => format.distance(ui, end));
  return t("burn.orbit", ...ends, format.duration(ui, period, 4));
}

/**
 * What the planned burn would lead to, or without one how the flight is going.
 * @param {OrbitsUi} ui
 */
function prospects(ui) {
  const { sim, t } = ui;
  const [after, forecast] = [sim.plannedBurn, sim.forecast(false)];
  const late = hasMissedStart(ui) && t("goal.late");
  if (!after) return late || goalInWords(ui) || t("burn.help");
  const words = [orbitInWords(ui, after, forecast)];
  // A rendezvous has no one moment of closest approach.
  const isJoined = forecast?.reachesGoal && sim.goal?.speed !== undefined;
  if (forecast?.closest && sim.target !== undefined && !isJoined) {
    const { distance, time, date } = forecast.closest;
    const when = date
      ? t("burn.on", day(ui, date))
      : t("burn.after", format.duration(ui, time - sim.time, 3));
    words.push(t("burn.closest", sim.nameOf(sim.target), format.miss(ui, distance), when));
  }
  return [...words, forecast?.reachesGoal ? t("burn.reaches") : late || ""].join(" ");
}

/**
 * A button that does nothing unless it `isUseful`.
 * @param {OrbitsUi} ui
 * @param {string} label
 * @param {() => unknown} isUseful
 * @param {() => unknown} act
 */
function offer(ui, label, isUseful, act) {
  const element = button(ui, label, () => isUseful() && act());
  ui.watch(() => (element.ariaDisabled = `${!isUseful()}`));
  return element;
}

/**
 * The buttons that go to the moment for the next burn, and stop there.
 * @param {OrbitsUi} ui
 */
function apsisButtons(ui) {
  const { sim } = ui;
  return /** @type {const} */ ([
    ["near", "timeToPeriapsis"],
    ["far", "timeToApoapsis"],
  ]).map(([which, key]) => {
    function isAhead() {
      const body = chosenBody(ui);
      return (body?.eccentricity ?? 0) > ROUND && (body?.[key] ?? 0) > 0;
    }
    return offer(ui, `burn.${key}`, isAhead, () => {
      sim.goToApsis(sim.selected ?? -1, which);
      sim.paused = true;
    });
  });
}

/**
 * The target, and the buttons that show the way there and go to the closest approach.
 * @param {OrbitsUi} ui
 */
function targetControls(ui) {
  const { sim } = ui;
  function show() {
    const [{ selected = null }, { centre = null, reach = 0 } = {}] = [sim, sim.forecast(false)];
    sim.glideTo(centre, MARGIN * reach);
    sim.select(selected);
  }
  function go() {
    const approach = sim.findEvent({ kind: "approach", body: sim.selected, other: sim.target });
    if (!approach) return ui.toast(ui.t("burn.noApproach"));
    sim.goTo(approach.time);
    sim.paused = true;
  }
  /** Before the burn is made, going on would only lose the moment for it. */
  const isUnderWay = () =>
    sim.target !== undefined &&
    sim.target !== sim.selected &&
    !sim.plannedBurn &&
    sim.goal?.spent !== 0;
  const buttons = [
    offer(ui, "burn.show", () => sim.forecast(false)?.reach, show),
    offer(ui, "burn.toApproach", isUnderWay, go),
  ];
  return [targetList(ui, "burn.target"), h("div", { class: "gt-pairs" }, ...buttons)];
}

/** @param {OrbitsUi} ui */
export function burnControls(ui) {
  const { sim } = ui;
  let [direction, scene] = ["along", -1];
  // A lesson would otherwise begin with the last one's direction.
  ui.watch(() => {
    if (scene !== sim.work().scene) [direction, scene] = ["along", sim.work().scene];
  });
  const size = () => {
    const [[part, sign], planned] = [DIRECTIONS[direction], sim.plannedBurn];
    return planned ? sign * planned[part] + 0 : 0;
  };
  /** @param {number} speed */
  function plan(speed) {
    const [part, sign] = DIRECTIONS[direction];
    sim.planBurn(speed ? (sim.selected ?? null) : null, { [part]: sign * speed });
  }
  const field = numberField(ui, {
    label: "burn.size",
    dimension: "velocity",
    like: () => 1e3,
    get: size,
    set: plan,
    // The forecast follows the typing, and holds for the moment at which that began.
    preview(speed = 0) {
      sim.paused = true;
      plan(speed);
    },
  });
  /** @returns {[string, string][]} */
  const options = () => Object.keys(DIRECTIONS).map((key) => [key, ui.t(`burn.${key}`)]);
  /** @param {string} key */
  function aim(key) {
    const speed = size();
    direction = key;
    plan(speed);
  }
  const directions = select(ui, "burn.direction", options, () => direction, aim);

  const fire = button(ui, "burn.fire", () => {
    if (!sim.plannedBurn) return ui.toast(ui.t("burn.help"));
    const { id, prograde, radial, normal } = sim.plannedBurn;
    sim.burn(id, { prograde, radial, normal });
    sim.paused = sim.reducedMotion;
  });
  ui.watch(() => fire.classList.toggle("gt-ready", !!sim.plannedBurn));
  const result = note(ui, () => prospects(ui));
  result.classList.add("gt-forecast");
  // The forecast is right under the field, where a phone's keyboard leaves it in sight.
  const essentials = h(
    "div",
    { class: "gt-section gt-essentials" },
    h("div", { class: "gt-pairs" }, field, titled(ui, "burn.direction", directions)),
    result,
    h("div", { class: "gt-pairs gt-firing" }, fire, ...apsisButtons(ui)),
  );
  return h("div", { class: "gt-section" }, essentials, ...targetControls(ui));
}
