/** @import { GalaxySimulation } from "#wasm/galaxy.js" */
/** @import { Ui } from "../../runtime/types.js" */
/** @import { Bench } from "../../workbench/index.js" */
import { button, isOffered, labelled, offered, presetChoice } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { speedChoice } from "../../workbench/bar.js";
import { openButton } from "../../workbench/open.js";
import { controlFor, otherControls, sliderFor } from "../../workbench/property-controls.js";
import { screenChoices } from "../../workbench/screen.js";
import { shareTab } from "../../workbench/share.js";
import { section, shownIf } from "../../workbench/widgets.js";
import { countSlider } from "./count-slider.js";
import { wallpaper } from "./wallpaper.js";

const SPEEDS = [4, 2, 1, 0.5, 0.25];

/** @param {Ui<GalaxySimulation>} ui */
const scenes = (ui) => [
  section(ui, "presets", presetChoice(ui, ["spiral", "collision", "collapse", "ring"])),
  countSlider(ui),
  openButton(ui),
];

/** @param {Ui<GalaxySimulation>} ui */
function missiles(ui) {
  const choice = controlFor(ui, "throws");
  choice.classList.add("gg-missiles");
  return choice;
}

/** @param {Ui<GalaxySimulation>} ui */
const throwing = (ui) => [
  missiles(ui),
  shownIf(ui, () => ui.sim.throws === "galaxy", section(ui, "spin", controlFor(ui, "spin"))),
  labelled(ui, h("p", { class: "gg-advice" }), () => ui.t(`advice.${ui.sim.throws}`)),
];

/** @param {Ui<GalaxySimulation>} ui */
const view = (ui) => [
  tilt(ui),
  section(ui, "colour", controlFor(ui, "colour")),
  ...otherControls(ui, "Look", ["colour", "tilt", "speed", "throws", "spin"]),
  button(ui, "recentre", () => ui.sim.recentre()),
  screenChoices(ui),
];

/** @param {Ui<GalaxySimulation>} ui */
function tilt(ui) {
  const field = sliderFor(ui, "tilt", { step: 1, format: (degrees) => `${ui.number(degrees)}°` });
  field.classList.add("gg-tilt");
  return field;
}

/**
 * A wide bar has room for the tilt. Any other leaves it to the View tab, if there is one.
 * @param {Ui<GalaxySimulation>} ui
 */
function barTilt(ui) {
  const field = offered(ui, "tilt", tilt(ui));
  ui.watch(() => field.classList.toggle("gg-spare", isOffered(ui, "view")));
  return field;
}

/**
 * Says what to do, until it has been done.
 * @param {Ui<GalaxySimulation>} ui
 */
function hint(ui) {
  const { sim } = ui;
  const thrown = new Set();
  ui.on("launch", () => thrown.add(sim.throws));
  const isWanted = () => !thrown.has(sim.throws) && !sim.locked && !sim.replay?.secondsLeft;
  const words = () => ui.t(`hint.${sim.throws}`);
  return shownIf(ui, isWanted, labelled(ui, h("p", { class: "gg-hint", part: "hint" }), words));
}

/**
 * @param {Ui<GalaxySimulation>} ui
 * @returns {Bench<GalaxySimulation>}
 */
export function bench(ui) {
  ui.overlay.append(hint(ui));
  return {
    tabs: [
      { name: "presets", icon: "scenes", edits: true, content: scenes },
      { name: "throw", icon: "bodies", edits: true, content: throwing },
      { name: "view", icon: "view", content: view },
      shareTab({ picture: wallpaper }),
    ],
    bar: [speedChoice(ui, "speed", SPEEDS), barTilt(ui)],
  };
}
