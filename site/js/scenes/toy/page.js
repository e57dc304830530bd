import { startPage } from "../../page/start.js";
import { scene } from "./scene.js";

startPage(scene, {
  options: { literalPresets: new URLSearchParams(location.search).get("presets") === "literal" },
  english: {
    description: "Fling glowing orbs into a solar system and watch gravity do the rest.",
    lead: "A small universe where everything pulls on everything. Drag to launch an orb, and hold longer to make it heavier.",
  },
});
