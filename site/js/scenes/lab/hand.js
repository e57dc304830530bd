// What a press on the stage adds.

/** @import { LabUi } from "./types.js" */
import { button, choice } from "../../runtime/controls.js";
import { making } from "../../workbench/intent.js";
import { propertyOf, sliderFor } from "../../workbench/property-controls.js";
import { note, section, shownIf } from "../../workbench/widgets.js";
import { isSi } from "./words.js";

const PIXEL_SIZES = { min: 2, max: 80, step: 1 };
const SI_SIZES = { min: 0.02, max: 0.8, step: 0.01 };

/** @param {LabUi} ui */
export const sizeRange = (ui) => (isSi(ui) ? SI_SIZES : PIXEL_SIZES);

/** @type {(ui: LabUi, radius: number) => string} */
export const describeSize = (ui, radius) =>
  isSi(ui)
    ? ui.sim.format(radius, { dimension: "length" })
    : ui.t("size.value", ui.sim.format(radius), ui.sim.format(radius ** 2));

/** @param {LabUi} ui */
export function handSection(ui) {
  const { sim } = ui;
  const sizes = [PIXEL_SIZES, SI_SIZES].map((range) =>
    shownIf(
      ui,
      () => sizeRange(ui) === range && sim.mode !== "move",
      sliderFor(ui, "size", { ...range, format: (radius) => describeSize(ui, radius) }),
    ),
  );
  const modes = choice(
    ui,
    "mode",
    propertyOf(ui, "mode").names,
    () => (sim.ruler ? "" : sim.mode),
    (mode) => Object.assign(sim, { mode, ruler: false }),
  );
  modes.className = "gt-row";
  return section(
    ui,
    "hand",
    modes,
    note(ui, () => ui.t(`mode.${sim.mode}.help`)),
    ...sizes,
    button(ui, "clear", () => making(sim, () => sim.clear())),
  );
}
