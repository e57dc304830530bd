// A burn of the chosen body: its Δv and direction, its forecast, and the wait for the right moment.

/** @import { OrbitsUi } from "./types.js" */
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { numberField } from "../../workbench/number-field.js";
import { note, select, titled } from "../../workbench/widgets.js";
import { chosenBody } from "./choosing.js";
import * as format from "./format.js";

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

/**
 * What the planned burn would lead to.
 * @param {OrbitsUi} ui
 */
function forecast(ui) {
  const { sim, t } = ui;
  const after = sim.plannedBurn;
  if (!after) return t("burn.help");
  const { periapsisDistance: near, apoapsisDistance: far, period, primary } = after;
  if (near === undefined || primary === undefined) return t("burn.disturbed");
  const [from, name] = [format.length(ui, near, 5), sim.nameOf(primary)];
  const hits = near < sim.describe(primary).radius && (far || (after.timeToPeriapsis ?? 0) > 0);
  if (hits) return t("burn.hits", name);
  if (!far || !period) return t("burn.escapes", name);
  return t("burn.orbit", from, format.length(ui, far, 5), format.duration(ui, period, 4));
}

/** @param {OrbitsUi} ui */
export function burnControls(ui) {
  const { sim } = ui;
  let direction = "along";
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
  const waits = /** @type {const} */ (["timeToPeriapsis", "timeToApoapsis"]).map((key) => {
    const wait = () => {
      const body = chosenBody(ui);
      return (body?.eccentricity ?? 0) > ROUND ? (body?.[key] ?? 0) : 0;
    };
    const element = button(ui, `burn.${key}`, () => {
      if (!(wait() > 0)) return;
      sim.goTo(sim.time + wait());
      sim.paused = true;
    });
    ui.watch(() => (element.ariaDisabled = `${!(wait() > 0)}`));
    return element;
  });
  ui.watch(() => fire.classList.toggle("gt-ready", !!sim.plannedBurn));
  const result = note(ui, () => forecast(ui));
  result.classList.add("gt-forecast");
  return h(
    "div",
    { class: "gt-section" },
    h("div", { class: "gt-pairs" }, field, titled(ui, "burn.direction", directions)),
    h("div", { class: "gt-row" }, fire, ...waits),
    result,
  );
}
