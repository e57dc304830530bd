// The bar under the field during play: advice, the wells in hand and the buttons.

/** @import { DotsUi, Table } from "./table.js" */
import { labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { undoButtons } from "../../workbench/undo.js";
import { hand } from "./hand.js";
import { named, namedButton, tip } from "./widgets.js";
import { adviceOf } from "./words.js";

/**
 * Launches the dot, lets a paused one fly on, or calls it back with the wells kept. In the editor,
 * it tries the level.
 * @param {DotsUi} ui
 */
export function launchOrRetry({ sim }) {
  const { mode, flying } = sim.status();
  if (mode === "editing") return sim.tryLevel();
  const resuming = sim.paused && flying;
  sim.paused = false;
  if (!resuming && !sim.launchParticle()) sim.retry();
}

/**
 * Shows a hint, or says why there is none.
 * @param {Table} table
 */
export function askHint({ ui, rules }) {
  const { mode, misses, hintsShown, verdict } = ui.sim.status();
  if (mode !== "playing" || ui.sim.showHint()) return;
  if (misses < rules.missesBeforeHint) ui.toast(ui.t("noHint", rules.missesBeforeHint));
  else if (hintsShown) ui.toast(ui.t("noHint.more"));
  else ui.toast(ui.t(verdict.searching ? "noHint.yet" : "noHint.none"));
}

/** @param {Table} table */
export function playBar(table) {
  const { ui, status } = table;
  const { sim, t } = ui;
  const advice = labelled(ui, h("p", { role: "status" }), () => adviceOf(table));
  const hint = namedButton(ui, "hint", "showHint", () => askHint(table));
  // Not `disabled`: that would drop the focus of a player who has just used the last hint.
  ui.watch(() => setAttribute(hint, "aria-disabled", !status().hintOffered));
  const reset = namedButton(ui, "reset", "reset", () => sim.resetLevel());
  const label = () => t(!status().flying ? "launch" : sim.paused ? "resume" : "retry");
  const [undo] = undoButtons(ui);
  return h(
    "div",
    { class: "gd-foot gd-play", part: "bar" },
    tip(ui, advice, hand(table)),
    h(
      "div",
      { class: "gd-actions" },
      undo,
      named("edits", reset),
      named("edits", hint),
      namedButton(ui, "primary", label, () => launchOrRetry(ui)),
    ),
  );
}
