import { startWorkbenchPage } from "../../page/workbench-page.js";
import { FIRST_PRESET, withInvitation } from "./invitation.js";
import { scene } from "./scene.js";

/** More than any link has room for. */
const TOO_MANY_BODIES = 300;

startWorkbenchPage(withInvitation(scene), {
  fitsLink: (sim) => sim.bodyCount < TOO_MANY_BODIES,
  first: (sim) => sim.preset(FIRST_PRESET),
  storiesAt: 1,
});
