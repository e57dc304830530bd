import { startWorkbenchPage } from "../../page/workbench-page.js";
import { scene } from "./scene.js";
import { openSolarSystem } from "./settings.js";

/** More than any link has room for. */
const TOO_MANY_BODIES = 300;

startWorkbenchPage(scene, {
  fitsLink: (sim) => sim.bodyCount < TOO_MANY_BODIES,
  first: openSolarSystem,
  storiesAt: 1,
});
