/** @import { GalaxySimulation } from "#wasm/galaxy.js" */
/** @import { Ui } from "../../runtime/types.js" */
import {
  button,
  choice,
  labelled,
  pauseButton,
  presetChoice,
  resetButton,
  row,
  section,
  slider,
} from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { COUNTS, stopAtOrBelow } from "./counts.js";
import { saveWallpaper } from "./wallpaper.js";

/** @param {Ui<GalaxySimulation>} ui */
export function controls(ui) {
  const { sim } = ui;
  ui.overlay.append(
    labelled(ui, h("p", { class: "gt-readout", part: "readout" }), () => readout(ui)),
  );
  const setColour = (/** @type {string} */ colour) => {
    sim.colour = colour;
  };
  return [
    h(
      "div",
      { class: "gt-side" },
      section(
        ui,
        "presets",
        presetChoice(ui, ["spiral", "collision", "collapse", "ring"]),
        countSlider(ui),
        row(ui, "controls", resetButton(ui), pauseButton(ui)),
      ),
      section(
        ui,
        "view",
        choice(ui, "colour", ["origin", "speed"], () => sim.colour, setColour),
        h(
          "div",
          { class: "gt-row" },
          button(ui, "recentre", () => sim.recentre()),
          button(ui, "export", () => saveWallpaper(ui)),
        ),
      ),
    ),
  ];
}

/** @param {Ui<GalaxySimulation>} ui */
function countSlider(ui) {
  const { sim } = ui;
  const get = () => stopAtOrBelow(sim.count);
  return slider(ui, "count", {
    ...{ min: 0, max: COUNTS.length - 1, step: 1, onRelease: true, get },
    set(stop) {
      sim.count = COUNTS[stop];
    },
    // A script or a link may have asked for a count between two stops.
    format: (stop) => ui.number(stop === get() ? sim.count : COUNTS[stop]),
  });
}

/** @param {Ui<GalaxySimulation>} ui */
function readout({ sim, t, number }) {
  const bodies = t("bodies", number(sim.bodyCount));
  if (sim.stepTime === undefined) return bodies;
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return `${bodies} · ${t("stepTime", number(sim.stepTime, digits))}`;
}
