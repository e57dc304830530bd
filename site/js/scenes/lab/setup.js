/** @import { LabUi } from "./types.js" */
import { LabSimulation } from "#wasm/lab.js";
import { isSi } from "./words.js";

/**
 * A problem as Run again would show it: pupils should get the question, not the answer.
 * @param {LabUi} ui
 */
export function setupDocument(ui) {
  if (!isSi(ui)) return;
  const copy = new LabSimulation(null);
  try {
    copy.restore(ui.sim.save("session"));
    copy.reset();
    return copy.document();
  } finally {
    copy.free();
  }
}
