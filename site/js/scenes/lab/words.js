// Numbers, units and balls as the Lab writes them.

/** @import { Dimension, NamedCircle } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */

/** Up to this many balls can be followed one by one. */
export const FEW_BALLS = 12;

/** Beside a value this many times larger, a number is only rounding. */
const NOISE = 1e9;

/** @param {LabUi} ui */
export const isSi = ({ sim }) => sim.units === "si";

/** @type {(ui: LabUi, dimension: Dimension) => string} */
export const unitOf = ({ sim }, dimension) => sim.unitFor(dimension).symbol;

/**
 * Three figures, or all of the whole number up to a million.
 * @param {LabUi} ui
 * @param {number} [value] What is not known is written as a dash.
 * @param {number} [beside] The size of the values that it is shown with.
 * @returns {string}
 */
export function figure({ sim }, value = Number.NaN, beside = 0) {
  const isNoise = Math.abs(value) * NOISE <= Math.max(beside, 1e-3);
  return sim.format(isNoise ? 0 : value, { abbreviated: true });
}

/** @param {number | undefined} value */
export const withoutNoise = (value) => value && Number(value.toFixed(9)) + 0;

/**
 * Every cell of a table asks, so one answer of `read` serves all watchers of a round.
 * @template T
 * @param {(sim: LabUi["sim"]) => T} read
 * @returns {(ui: LabUi) => T}
 */
export function perRound(read) {
  const answers = new WeakMap();
  return ({ sim }) => {
    if (!answers.has(sim)) {
      answers.set(sim, read(sim));
      queueMicrotask(() => answers.delete(sim));
    }
    return answers.get(sim);
  };
}

const named = perRound((sim) => sim.named());

/** @type {(ui: LabUi, id: number) => NamedCircle | undefined} */
export const labelOf = (ui, id) => named(ui).find((ball) => ball.id === id);

/** Whether more acts on the balls than collisions. */
export const hasForces = perRound((sim) => sim.hasForces);

/** @type {(ui: LabUi, id: number) => string} */
export const nameOf = (ui, id) => labelOf(ui, id)?.name ?? `#${id + 1}`;

/** @param {LabUi} ui */
export function describeSelected(ui) {
  const { selected } = ui.sim;
  const ball = selected === undefined ? undefined : ui.sim.circle(selected);
  if (selected === undefined || !ball) return ui.t("circle.none");
  /** @type {(value: number, dimension: Dimension) => string} */
  const measure = (value, dimension) => `${figure(ui, value)} ${unitOf(ui, dimension)}`;
  const speed = Math.hypot(ball.vx, ball.vy);
  return ui.t(
    "circle.about",
    measure(ball.mass, "mass"),
    measure(speed, "velocity"),
    nameOf(ui, selected),
  );
}
