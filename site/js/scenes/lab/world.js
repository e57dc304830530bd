// The World tab: the laws and the box.

/** @import { LabUi } from "./types.js" */
import { row, toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { making } from "../../workbench/intent.js";
import { numberField } from "../../workbench/number-field.js";
import { controlFor, otherControls, sliderFor } from "../../workbench/property-controls.js";
import { keyedList, note, section, shownIf } from "../../workbench/widgets.js";
import { hasForces, isSi, unitOf } from "./words.js";

/** The rows of the tables that have a place of their own. */
const PLACED = [
  "gravity",
  "restitution",
  "wallRestitution",
  "explosion",
  "duration",
  "until",
  "friction",
  "staticFriction",
];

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
  const format = (/** @type {number} */ value) => `${decimals(ui)(value)} ${unit()}`;
  const inPixels = sliderFor(ui, "gravity", { max: 2, step: 0.01, format });
  const typed = h(
    "div",
    { class: "gt-section" },
    controlFor(ui, "gravity", { dimension: "acceleration" }),
    named,
  );
  return [
    shownIf(ui, () => !isSi(ui) && !sim.track, inPixels),
    shownIf(ui, () => isSi(ui) && (!sim.track || !!sim.staticFriction), typed),
    shownIf(ui, () => sim.track && !(isSi(ui) && sim.staticFriction), note(ui, "track.help")),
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
        const size = sim.box();
        size[side] = length;
        making(sim, () => sim.setBox(size.width, size.height));
      },
    }),
  );
  const timed = [
    controlFor(ui, "duration", { dimension: "duration" }),
    controlFor(ui, "explosion", { dimension: "energy" }),
  ];
  const pairs = [sides, timed].map((pair) => h("div", { class: "lab-pair" }, ...pair));
  return shownIf(
    ui,
    () => isSi(ui),
    section(
      ui,
      "experiment",
      ...pairs,
      shownIf(ui, () => hasForces(ui) || sim.until !== "time", controlFor(ui, "until")),
      ...otherControls(ui, "Timing", PLACED),
      note(ui, "experiment.help"),
    ),
  );
}

/** @param {LabUi} ui */
export function worldTab(ui) {
  const { sim } = ui;
  const share = { step: 0.01, format: decimals(ui) };
  return [
    row(ui, "switches", ...otherControls(ui, "Laws", PLACED)),
    shownIf(ui, () => !sim.stick, sliderFor(ui, "restitution", share)),
    shownIf(ui, () => sim.walls, sliderFor(ui, "wallRestitution", share)),
    ...gravity(ui),
    box(ui),
  ];
}
