// What the Lab puts on the workbench.

/** @import { LabSimulation } from "#wasm/lab.js" */
/** @import { Bench } from "../../workbench/index.js" */
/** @import { LabUi } from "./types.js" */
import { speedChoice } from "../../workbench/bar.js";
import { wording } from "../../workbench/brief.js";
import { shareTab } from "../../workbench/share.js";
import { ballsTab } from "./balls.js";
import { lessonsTab, lessonTip } from "./lessons.js";
import { readout } from "./readout.js";
import { viewTab } from "./view.js";
import { worldTab } from "./world.js";

const SPEEDS = [1, 0.5, 0.25, 0.125, 0.01];
/** On a phone the free-body diagram adds this share of the stage's width to its height. */
const DIAGRAM_SHARE = 0.45;

/**
 * @param {LabUi} ui
 * @returns {Bench<LabSimulation>}
 */
export const bench = (ui) => ({
  caption: [lessonTip(ui)],
  bar: [speedChoice(ui, "slow", SPEEDS)],
  readout: [readout(ui)],
  aspect() {
    const { width, height } = ui.sim.box();
    const room = ui.sim.freeBody ? DIAGRAM_SHARE * width : 0;
    return ui.sim.ownsBox ? width / (height + room) : undefined;
  },
  tabs: [
    { name: "presets", icon: "scenes", edits: true, content: lessonsTab },
    { name: "bodies", icon: "bodies", edits: true, content: ballsTab },
    { name: "world", icon: "sliders", edits: true, content: worldTab },
    { name: "view", icon: "view", content: viewTab },
    shareTab({ asks: true, own: wording }),
  ],
});
