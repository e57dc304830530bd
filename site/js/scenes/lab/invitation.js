// What the Lab's page opens on: a playground, and beside it the way to the lessons.

/** @import { LabSimulation } from "#wasm/lab.js" */
/** @import { Scene } from "../../runtime/types.js" */
/** @import { LabUi } from "./types.js" */
import { pictureOf } from "../../page/story-list.js";
import { labelled } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { openTab } from "../../workbench/tabs.js";
import css from "./invitation.css";

export const FIRST_PRESET = "perpetual";
const SHOWN = ["projectile", "glancing", "pendulum"];

/** @param {LabUi} ui */
function invitation(ui) {
  const { sim, t } = ui;
  const label = labelled(ui, h("span"), () => t("lessons.all", sim.lessons().length));
  const pictures = SHOWN.map((name) =>
    h("img", { alt: "", loading: "lazy", src: pictureOf(ui.name, name) }),
  );
  const look = { type: "button", class: "gt-button lab-invitation" };
  const element = h("button", look, ...pictures, label);
  element.addEventListener("click", () => openTab(ui, "presets"));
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
