// Which balls the controls are about, and how they are changed.

/** @import { CircleChanges } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */
import { making } from "../../workbench/intent.js";
import { FEW_BALLS, nameOf } from "./words.js";

/** A ball that lies this many metres from where it was typed has been moved. */
const MOVED = 1e-6;

/**
 * Of many balls, only the named ones and the selected one.
 * @param {LabUi} ui
 */
export function listed({ sim }) {
  if (sim.bodyCount <= FEW_BALLS) return [...sim.ids()];
  const named = sim.named().map(({ id }) => id);
  return [...named, sim.selected ?? []].flat().sort((a, b) => a - b);
}

/** @type {(ui: LabUi) => number | undefined} */
export const chosenBall = (ui) => ui.sim.selected ?? listed(ui)[0];

/**
 * Changes a ball, and says so if it cannot be where it was typed. It may have gone while its field
 * was being typed in.
 * @param {LabUi} ui
 * @param {number} id
 * @param {CircleChanges} changes
 */
export function typeInto(ui, id, changes) {
  const { sim } = ui;
  if (sim.circle(id)) making(sim, () => sim.edit(id, changes));
  const ball = sim.circle(id);
  for (const axis of /** @type {const} */ (["x", "y"]))
    if (ball && Math.abs(ball[axis] - (changes[axis] ?? ball[axis])) > MOVED) {
      const place = sim.format(ball[axis], { dimension: "length" });
      ui.toast(ui.t("ball.moved", nameOf(ui, id), axis, place));
    }
}

/**
 * Makes one step for undo of all that `act` does.
 * @template T
 * @param {LabUi} ui
 * @param {() => T} act
 */
export function asOneAction({ sim }, act) {
  sim.groupActions(true);
  try {
    return act();
  } finally {
    sim.groupActions(false);
  }
}

/**
 * The same for a change that is worked out from where the balls are. It is for the start, so the
 * timeline goes there first.
 * @template T
 * @param {LabUi} ui
 * @param {() => T} act
 */
export function fromTheStart(ui, act) {
  const { oldest, position } = ui.sim.timeline();
  if (position > oldest) ui.sim.seek(oldest);
  return asOneAction(ui, act);
}
