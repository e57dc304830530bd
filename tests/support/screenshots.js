// Takes the tiles of the Visuals page and the README's picture, from the built site.
import { writeFileSync } from "node:fs";
import { launch, simulationReady } from "./browser.js";
import { ROOT } from "./server.js";

/** Each runs in the browser, and brings its scene to a good moment. */
const POSES = {
  toy() {
    sim.setFraming({ zoom: 1.35 });
    sim.step(1550);
  },
  galaxy() {
    sim.count = 400_000;
    sim.preset("collision");
    sim.step(880);
  },
  async orbits() {
    sim.goToDate("2027-07-20");
    sim.advance(0);
    sim.goToEclipse({ of: "sun" });
    sim.paused = true;
    await runFrames(240);
  },
  lab() {
    sim.trails = true;
    sim.restitution = 1;
    sim.gravity = 0.12;
    for (let step = 0; step < 200; step++) [sim.step(), sim.draw()];
  },
  dots() {
    sim.loadLevel(7);
    for (const { x, y } of sim.solution()) sim.placeWell(x, y);
    sim.launchParticle();
    sim.step(900);
    sim.retry();
    sim.launchParticle();
    sim.step(140);
  },
};

const { open, pageWith, close } = await launch();

async function toWebp(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  const blob = await canvas.convertToBlob({ type: "image/webp", quality: 0.88 });
  return [...new Uint8Array(await blob.arrayBuffer())];
}

async function keep(page, file) {
  const png = (await page.screenshot()).toString("base64");
  writeFileSync(ROOT + file, Buffer.from(await page.evaluate(toWebp, png)));
  await page.context().close();
}

const FILL = "position:fixed;inset:0;height:100%";
for (const [scene, pose] of Object.entries(POSES)) {
  const tag = `<gravity-${scene} backdrop seed="4" level="7" style="${FILL}"></gravity-${scene}>`;
  const path = pageWith(`<script src="pkg/${scene}.iife.js"></script>${tag}`);
  const page = await open(path, {
    manualFrames: true,
    viewport: { width: 640, height: 360 },
    deviceScaleFactor: 1.5,
  });
  await simulationReady(page);
  await page.evaluate(`({ ${pose} }).${scene}()`);
  await page.evaluate("runFrames(1)");
  await keep(page, `site/images/${scene}.webp`);
}

const tiles = Object.keys(POSES).map(
  (scene) => `<figure><img src="images/${scene}.webp"><figcaption>${scene}</figcaption></figure>`,
);
const sheet = pageWith(`<style>
  body { margin: 0; background: #2a3150 }
  main { display: grid; grid: 360px 240px / repeat(6, 1fr); gap: 2px }
  figure { position: relative; grid-column: span 2; margin: 0 }
  figure:nth-of-type(-n + 2) { grid-column: span 3 }
  img { display: block; width: 100%; height: 100%; object-fit: cover }
  figcaption { position: absolute; left: 14px; top: 10px; font: bold 20px sans-serif; color: white;
    text-transform: capitalize; text-shadow: 0 0 6px black }
</style>${tiles.join("")}`);
await keep(
  await open(sheet, { viewport: { width: 1280, height: 602 } }),
  "docs/images/scenes.webp",
);
await close();
