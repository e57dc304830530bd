/** @import { LabSimulation } from "#wasm/lab.js" */
/** @import { Shortcut } from "../../runtime/types.js" */
/** @import { LabUi } from "./types.js" */
import { timelineShortcuts } from "../../workbench/bar.js";
import { removeSelected } from "./balls.js";
import { describeSize, sizeRange } from "./hand.js";
import { describeSelected } from "./words.js";

/** @param {LabUi} ui */
function selectNext(ui) {
  const ids = ui.sim.ids();
  ui.sim.select(ids[(ids.indexOf(ui.sim.selected ?? -1) + 1) % ids.length]);
  ui.announce(describeSelected(ui));
}

/** @type {(steps: number) => Shortcut<LabSimulation>} */
const changeSize = (steps) => ({
  run(ui) {
    const { min, max, step } = sizeRange(ui);
    const size = Number((ui.sim.size + steps * step).toPrecision(6));
    ui.sim.size = Math.max(min, Math.min(max, size));
    ui.toast(`${ui.t("size")}: ${describeSize(ui, ui.sim.size)}`);
  },
  edits: true,
  repeats: true,
});

/** @type {Record<string, Shortcut<LabSimulation>>} */
export const shortcuts = {
  ...timelineShortcuts,
  r: { run: ({ sim }) => sim.reset() },
  n: { run: selectNext, repeats: true },
  delete: { run: removeSelected, edits: true },
  backspace: { run: removeSelected, edits: true },
  f: {
    run({ sim, t, toast }) {
      sim.mode = sim.mode === "drop" ? "fling" : "drop";
      toast(t(`mode.${sim.mode}.help`));
    },
    edits: true,
  },
  "+": changeSize(2),
  "=": changeSize(2),
  "-": changeSize(-2),
};
