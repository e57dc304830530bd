/** @import { ToySimulation } from "#wasm/toy.js" */
/** @import { SceneElement } from "../runtime/element.js" */
import { translatePage } from "../page/language.js";

const RING_ORBS = 10;
const RING_RADIUS = 170;
const RING_MASS = 8;
const G = 0.2;

translatePage({
  description: "Three ways to put the Gravity Toy on your own page.",
  title: "Embed",
  lead: "Copy one file to your site and load it once. The tag then works anywhere on the page.",
  article: "In an article",
  "article.text":
    "Many stars have a partner. The two circle their common centre of mass, and debris that strays too close is swallowed or thrown out. Throw something in yourself.",
  backdrop: "Behind a heading",
  "backdrop.text": "As a backdrop, the simulation takes no click, touch or focus.",
  "backdrop.banner": "Stargazing night, Friday at eight",
  script: "From a script",
  "script.text": "The element hands its simulation to your script, and reports what happens.",
  "script.ring": "Add a ring",
  "script.merges": "Merges:",
});

const toy = /** @type {SceneElement<ToySimulation>} */ (document.getElementById("scripted"));
const merges = /** @type {HTMLOutputElement} */ (document.getElementById("merges"));

toy.addEventListener("merge", () => {
  merges.value = `${Number(merges.value) + 1}`;
});

document.getElementById("add-ring")?.addEventListener("click", async () => {
  const sim = await toy.ready;
  if (!sim) return;
  if (!sim.bodyCount) sim.reset();
  const [x, y, vx, vy, mass] = sim.bodies();
  const speed = Math.sqrt((G * mass) / RING_RADIUS);
  for (let index = 0; index < RING_ORBS; index++) {
    const angle = (index / RING_ORBS) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [ringX, ringY] = [x + cos * RING_RADIUS, y + sin * RING_RADIUS];
    sim.spawn(ringX, ringY, vx - sin * speed, vy + cos * speed, RING_MASS);
  }
});
