/** @import { ToySimulation } from "#wasm/toy.js" */
/** @import { Ui } from "../../runtime/types.js" */
import { button, offered, presetChoice, row, togglePause } from "../../runtime/controls.js";
import { ownPresets } from "../../runtime/own-presets.js";

const PRESETS = ["solar", "chaos", "binary", "playground"];

/** @param {Ui<ToySimulation>} ui */
export function panel(ui) {
  const { sim } = ui;
  const reset = button(ui, "reset", () => sim.reset());
  const pause = button(
    ui,
    () => ui.t(sim.paused ? "resume" : "pause"),
    () => togglePause(ui),
  );
  pause.classList.add("gt-pause");
  ui.watch(() => pause.classList.toggle("gt-paused", sim.paused));
  const presets = presetChoice(ui, PRESETS);
  presets.append(ownPresets(ui));
  return [
    offered(ui, "presets", presets, { edits: true }),
    row(ui, "controls", offered(ui, "reset", reset), offered(ui, "pause", pause)),
  ];
}
