import { withSharing } from "../../page/share.js";
import { startPage } from "../../page/start.js";
import { scene } from "./scene.js";

startPage(withSharing(scene, { beside: true }), {
  english: {
    description: "Up to a million stars that all pull on each other, live in your browser.",
    lead: "Every star pulls on every other. Drag to throw in a heavy body; scroll or pinch to zoom.",
    "about.title": "What you are looking at",
    "about.real.title": "Nothing is animated",
    "about.real":
      "We choose only how the stars start: the spiral, for one, on slightly oval orbits. Each point of light has a mass, and moves only because all the others pull on it. Throw something through, and the galaxy answers.",
    "about.fast.title": "Five billion pairs",
    "about.fast":
      "A hundred thousand stars make five billion pairs. Close neighbours are added up one by one, and distant groups pull on each other as wholes. That leaves an error of about a tenth of a percent.",
    "about.try.title": "Things to try",
    "about.try":
      "Hold before you let go for a heavier body, and throw it past the spiral to raise new arms. Pan with two fingers, the right mouse button or Shift. Pause at a fine moment and save it as wallpaper.",
  },
});
