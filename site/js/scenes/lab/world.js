// The World tab: the laws and the box.

/** @import { LabUi } from "./types.js" */
import { row, toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { numberField } from "../../workbench/number-field.js";
import { keyedList, note, section, shownIf } from "../../workbench/widgets.js";
import { fieldFor, sliderFor, toggleFor } from "./property-controls.js";
import { returnToSetup } from "./setup.js";
import { isSi, unitOf } from "./words.js";

const SHARE = { min: 0, max: 1, step: 0.01 };

/** @type {(ui: LabUi) => (value: number) => string} */
const decimals = (ui) => (value) => ui.number(value, { minimumFractionDigits: 2 });

/** @param {LabUi} ui */
function gravity(ui) {
  const { sim } = ui;
  const unit = () => unitOf(ui, "acceleration");
  /** @returns {Record<string, number>} */
  const worlds = () => ({ none: 0, ...sim.unitSystem().worlds });
  const named = keyedList(
    ui,
    row(ui, "gravity"),
    () => Object.keys(worlds()),
    (ui, name) =>
      toggle(
        ui,
        `gravity.${name}`,
        () => sim.gravity === worlds()[name],
        () => {
          sim.gravity = worlds()[name];
          sim.endAdjusting();
        },
      ),
  );
  const range = { min: 0, max: 2, step: 0.01 };
  const inPixels = sliderFor(ui, "gravity", range, (value) => `${decimals(ui)(value)} ${unit()}`);
  const typed = h("div", { class: "gt-section" }, fieldFor(ui, "gravity", "acceleration"), named);
  return [
    shownIf(ui, () => !isSi(ui) && !sim.track, inPixels),
    shownIf(ui, () => isSi(ui) && !sim.track, typed),
    shownIf(ui, () => sim.track, note(ui, "track.help")),
  ];
}

/** @param {LabUi} ui */
function box(ui) {
  const { sim } = ui;
  const sides = /** @type {const} */ (["width", "height"]).map((side) =>
    numberField(ui, {
      label: `box.${side}`,
      dimension: "length",
      get: () => sim.box()[side],
      set(length) {
        returnToSetup(ui);
        const size = sim.box();
        size[side] = length;
        sim.setBox(size.width, size.height);
      },
    }),
  );
  const timed = [fieldFor(ui, "duration", "duration"), fieldFor(ui, "explosion", "energy")];
  const pairs = [sides, timed].map((pair) => h("div", { class: "lab-pair" }, ...pair));
  return shownIf(
    ui,
    () => isSi(ui),
    section(ui, "experiment", ...pairs, note(ui, "experiment.help")),
  );
}

/** @param {LabUi} ui */
export function worldTab(ui) {
  const { sim } = ui;
  const switches = /** @type {const} */ (["stick", "track", "walls", "collisions"]);
  return [
    row(ui, "switches", ...switches.map((name) => toggleFor(ui, name))),
    shownIf(ui, () => !sim.stick, sliderFor(ui, "restitution", SHARE, decimals(ui))),
    shownIf(ui, () => sim.walls, sliderFor(ui, "wallRestitution", SHARE, decimals(ui))),
    ...gravity(ui),
    box(ui),
  ];
}
