// What the Lab's page opens on: a playground, and beside it a few lessons that lead to the rest.

/** @import { LabSimulation } from "#wasm/lab.js" */
/** @import { Scene } from "../../runtime/types.js" */
/** @import { LabUi } from "./types.js" */
import { showPictures } from "../../page/pictures.js";
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { lessonChoice } from "../../workbench/brief.js";
import { openTab } from "../../workbench/tabs.js";
import css from "./invitation.css";

export const FIRST_PRESET = "perpetual";
const SHOWN = ["projectile", "glancing", "pendulum"];

/** @param {LabUi} ui */
function invitation(ui) {
  const { sim, t } = ui;
  const label = () => t("lessons.all", sim.lessons().length);
  const all = button(ui, label, () => openTab(ui, "presets"));
  const lessons = lessonChoice(ui, undefined, SHOWN);
  const element = h("div", { class: "gt-section lab-invitation" }, lessons, all);
  showPictures(element, ui.name);
  ui.watch(() => (element.hidden = sim.presetName !== FIRST_PRESET || sim.locked));
  return element;
}

/**
 * @param {Scene<LabSimulation>} scene
 * @returns {Scene<LabSimulation>}
 */
export const withInvitation = (scene) => ({
  ...scene,
  css: scene.css + css,
  controls(ui) {
    const parts = scene.controls(ui);
    h("div", {}, ...parts)
      .querySelector(".lab-readout")
      ?.append(invitation(ui));
    return parts;
  },
});
