/** @import { DotsGame } from "#wasm/dots.js" */
import { startWorkbenchPage } from "../../page/workbench-page.js";
import { openDay, today } from "./days.js";
import { keepLevels } from "./my-levels.js";
import { scene } from "./scene.js";

/** @param {DotsGame} sim */
const isInLevel = (sim) => sim.status().mode !== "select";

// All levels are one place, so that Back from any of them leads to the level select.
startWorkbenchPage(scene, {
  place: (sim) => `${isInLevel(sim)}`,
  fitsLink: isInLevel,
  keep: keepLevels,
  short: {
    key: "daily",
    open: (sim, day) => openDay(sim, day || undefined),
    // Today's level goes without its date, so that a bookmark of it is good tomorrow.
    shown: (sim) => sim.level()?.day?.replace(today(), ""),
  },
});
