/** @import { OrbitsUi } from "./types.js" */
import { startWorkbenchPage } from "../../page/workbench-page.js";
import { scene } from "./scene.js";
import { openSolarSystem } from "./settings.js";

/** More than any link has room for. */
const TOO_MANY_BODIES = 300;
/** The Sun, the planets and the Moon have the ids below this. */
const FIRST_ADDED = 10;

/**
 * Tells one solar system from another in My scenes, by what was added to it.
 * @param {OrbitsUi} ui
 */
function nameOfKept({ sim, t, number }) {
  const added =
    sim.presetName === "solar-system" ? sim.ids().filter((id) => id >= FIRST_ADDED) : [];
  if (!added.length) return "";
  return t("solarWith", added.length > 1 ? t("many", number(added.length)) : sim.nameOf(added[0]));
}

startWorkbenchPage(scene, {
  fitsLink: (sim) => sim.bodyCount < TOO_MANY_BODIES,
  first: openSolarSystem,
  nameOfKept,
  storiesAt: 1,
});
