/** @import { Engine, Ui } from "./types.js" */

/** As in the Rust reader; checked here too, so that a huge file is never read. */
export const MAX_SAVE_BYTES = 32_000_000;

/**
 * Restores a save, or shows why it cannot be. Returns whether it could.
 * @param {Ui<Engine>} ui
 * @param {string} text
 * @param {boolean} [waitsForUser] Nothing moves unasked, so reduced motion need not pause it.
 */
export function openSave({ sim, attempt }, text, waitsForUser = false) {
  const opened = attempt(() => sim.restore(text));
  if (opened && sim.reducedMotion && !waitsForUser) sim.paused = true;
  return opened;
}
