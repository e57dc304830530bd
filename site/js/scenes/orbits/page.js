import { withSharing } from "../../page/share.js";
import { startPage } from "../../page/start.js";
import { scene } from "./scene.js";

startPage(withSharing(scene, { files: true }), {
  english: {
    description: "The real solar system on any date, from Earth to beyond Neptune.",
    lead: "The solar system as it stands today. Zoom, click a planet to follow it, travel in time, or launch a world of your own.",
    "true.title": "How real is this?",
    "true.text":
      "Everything moves by Newton’s law alone, from JPL’s positions for 1 January 2000 (DE440). The model is flat, and fitted to the years 2000 to 2050. In those years the planets are within 0.06° of their true places, Mercury within 0.25° and the Moon within 2°. By 2100 the Moon has drifted about 5°.",
    "three.title": "Three bodies",
    "three.text":
      "Three bodies have no formula, but they do have a few famous cases. The figure eight goes on for ever. Lagrange’s triangle is unstable, and falls apart after some turns. In the Pythagorean problem, masses 3, 4 and 5 start at rest, until the lightest is thrown out near t = 60.",
    "own.title": "Your own universe",
    "own.text":
      "Drop a text file on the view: first the number of bodies, then the radius of the view, then a line for each body with x, y, vx, vy, mass and a name, in metres, seconds and kilograms. JSON with G and bodies works too. The limit is 10,000 bodies and 4\u00a0MB, and the file stays on your device.",
  },
});
