// The Lessons tab, with the playground's presets.

/** @import { LabUi } from "./types.js" */
import { labelled, presetChoice } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { lessonChoice } from "../../workbench/brief.js";
import { openButton } from "../../workbench/open.js";
import { note, section, shownIf } from "../../workbench/widgets.js";
import { isSi } from "./words.js";

const PRESETS = [
  "perpetual",
  "bounce",
  "head-on",
  "cradle",
  "heavy-light",
  "gas",
  "ball-pit",
  "pile",
  "empty",
];

/**
 * A lesson that asks nothing is there to make a problem of, so it says how.
 * @param {LabUi} ui
 */
export function lessonTip(ui) {
  const { sim } = ui;
  const lessons = sim.lessons();
  const isBlank = () => lessons.includes(sim.presetName) && !sim.brief().question && !sim.locked;
  return shownIf(ui, isBlank, labelled(ui, h("p", { class: "gt-question" }), "lessons.tip"));
}

/**
 * A playground runs, also after a lesson that was waiting.
 * @param {LabUi} ui
 * @param {string} name
 */
function play(ui, name) {
  const wasLesson = isSi(ui);
  ui.sim.preset(name);
  if (wasLesson) ui.sim.paused = false;
  ui.holdStillIfAsked();
}

/** @param {LabUi} ui */
export function lessonsTab(ui) {
  const { sim, t } = ui;
  const presets = presetChoice(ui, PRESETS, (name) => play(ui, name));
  const hasTip = () => PRESETS.includes(sim.presetName) && !sim.edited;
  const tip = note(ui, () => (hasTip() ? t(`presets.${sim.presetName}.about`) : ""));
  return [
    section(ui, "lessons", lessonChoice(ui)),
    section(ui, "playground", presets, shownIf(ui, hasTip, tip)),
    openButton(ui),
  ];
}
