// How the reader is doing on the way to the scene's goal.

/** @import { OrbitsUi } from "./types.js" */
import * as format from "./format.js";

/**
 * In a few words, once that is decided.
 * @param {OrbitsUi} ui
 */
export function verdict({ sim, t }) {
  const { goal } = sim;
  if (!goal || sim.progress !== undefined) return "";
  if (goal.reached) return t("goal.reached");
  const ids = sim.ids();
  return [goal.body, goal.meets ?? goal.leaves ?? 0].every((id) => ids.includes(id))
    ? ""
    : t("goal.lost");
}

/**
 * The same in full, and until then what is still lacking.
 * @param {OrbitsUi} ui
 */
export function goalInWords(ui) {
  const { sim, t } = ui;
  const { goal } = sim;
  if (!goal) return "";
  const { body, meets, leaves, distance, speed, spent, reached } = goal;
  const [decided, within] = [verdict(ui), format.distance(ui, distance)];
  if (reached)
    return `${decided} ${t(meets === undefined ? "goal.left" : "goal.met", format.speed(ui, spent, 3))}`;
  if (decided || !spent || sim.progress !== undefined) return decided;
  const [a, b] = [body, meets ?? leaves ?? body].map((id) => sim.describe(id));
  const name = sim.nameOf(b.id);
  if (meets === undefined) {
    const isBound = a.primary === b.id && (a.totalEnergy ?? 0) < 0;
    return t(isBound ? "goal.bound" : "goal.leave", name, within);
  }
  const offset = [a.x - b.x, a.y - b.y, a.z - b.z];
  const motion = [a.vx - b.vx, a.vy - b.vy, a.vz - b.vz];
  const isParting = offset.reduce((sum, part, axis) => sum + part * motion[axis], 0) > 0;
  const apart = format.miss(ui, Math.hypot(...offset));
  const passing = format.speed(ui, Math.hypot(...motion), 3);
  const most = speed === undefined ? within : t("goal.both", within, format.speed(ui, speed, 3));
  return t(isParting ? "goal.parting" : "goal.nearing", name, apart, passing, most);
}

/**
 * Whether a lesson that waits for its first burn was played on without it.
 * @param {OrbitsUi} ui
 */
export const hasMissedStart = ({ sim }) =>
  sim.goal?.meets !== undefined && !sim.goal.spent && sim.currentTime > 0 && sim.brief().waits;
