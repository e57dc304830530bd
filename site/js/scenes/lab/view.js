// The View tab: what is drawn over the scene, and the screen.

/** @import { LabUi } from "./types.js" */
import { h } from "../../runtime/dom.js";
import { controlFor, otherControls, sliderFor } from "../../workbench/property-controls.js";
import { screenChoices } from "../../workbench/screen.js";
import { note, section, shownIf } from "../../workbench/widgets.js";
import { isSi } from "./words.js";

/** The rows of the table that have a place of their own, here or elsewhere, and those that are for figures. */
const PLACED = [
  "strobe",
  "trails",
  "snap",
  "fade",
  "speed",
  "mode",
  "size",
  "graph",
  "polar",
  "stretch",
  "freeBody",
  "clock",
  "grid",
];

/** @param {LabUi} ui */
export function viewTab(ui) {
  const { sim } = ui;
  const trails = controlFor(ui, "trails");
  // Reduced motion leaves trails out, so the switch would do nothing.
  ui.watch(() => trails.toggleAttribute("disabled", sim.reducedMotion));
  const overlays = h(
    "div",
    { class: "gt-choice" },
    shownIf(ui, () => isSi(ui), controlFor(ui, "freeBody")),
    ...otherControls(ui, "Display", PLACED),
    shownIf(ui, () => sim.named().length > 0, controlFor(ui, "strobe")),
    trails,
    shownIf(ui, () => !sim.locked, controlFor(ui, "snap")),
  );
  const format = (/** @type {number} */ share) => ui.number(share, { style: "percent" });
  const fade = sliderFor(ui, "fade", { min: 0.02, max: 0.6, step: 0.01, format });
  return [
    section(
      ui,
      "show",
      overlays,
      shownIf(ui, () => sim.ruler, note(ui, "ruler.help")),
      shownIf(ui, () => sim.strobe, note(ui, "strobe.help")),
      shownIf(ui, () => sim.trails, fade),
    ),
    screenChoices(ui),
  ];
}
