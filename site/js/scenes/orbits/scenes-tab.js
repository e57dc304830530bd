// The Scenes tab: lessons, presets and files.

/** @import { OrbitsUi } from "./types.js" */
import { presetChoice } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { lessonChoice } from "../../workbench/brief.js";
import { openButton } from "../../workbench/open.js";
import { openTab } from "../../workbench/tabs.js";
import { note, section } from "../../workbench/widgets.js";
import { openFile } from "./opening.js";
import { openSolarSystem } from "./settings.js";

const PRESETS = [
  "solar-system",
  "jupiter-moons",
  "trappist-1",
  "figure-eight",
  "lagrange",
  "pythagorean",
  "empty",
];

/** @param {OrbitsUi} ui */
export function scenesTab(ui) {
  const { sim } = ui;
  /** @param {string} name */
  function open(name) {
    if (name === "solar-system") openSolarSystem(sim);
    else sim.preset(name);
    // Arriving at a date pauses, and a new scene that stands still looks broken.
    sim.paused = sim.reducedMotion || sim.brief().waits;
    if (name === "empty") openTab(ui, "bodies");
  }
  const file = openButton(ui, (text) => openFile(ui, text));
  return [
    section(ui, "lessons", lessonChoice(ui, open)),
    section(ui, "systems", presetChoice(ui, PRESETS, open)),
    h("div", { class: "gt-section" }, file, note(ui, "open.kinds")),
  ];
}
