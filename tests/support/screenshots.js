// Takes the tiles of the Visuals page and the README's picture, from the built site.
import { writeFileSync } from "node:fs";
import { launch, simulationReady } from "./browser.js";
import { ROOT } from "./server.js";

/** Each runs in the browser, and brings its scene to a good moment. */
const POSES = {
  toy() {
    sim.step(1550);
  },
  galaxy() {
    sim.count = 150_000;
    sim.preset("collision");
    sim.step(880);
  },
  orbits() {
    sim.preset("solar-system");
    sim.advance(2.3e8);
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

async function shoot(path, pose, file, options) {
  const page = await open(path, { manualFrames: true, ...options });
  await simulationReady(page);
  await page.evaluate(`({ ${pose} }).${pose.name}(); runFrames(1)`);
  const png = (await page.screenshot()).toString("base64");
  writeFileSync(ROOT + file, Buffer.from(await page.evaluate(toWebp, png)));
  await page.context().close();
}

const FILL = "position:fixed;inset:0;height:100%";
for (const [scene, pose] of Object.entries(POSES)) {
  const tag = `<gravity-${scene} backdrop seed="4" level="7" style="${FILL}"></gravity-${scene}>`;
  const path = pageWith(`<script src="pkg/${scene}.iife.js"></script>${tag}`);
  await shoot(path, pose, `site/images/${scene}.webp`, {
    viewport: { width: 640, height: 360 },
    deviceScaleFactor: 1.5,
  });
}
await shoot("visuals-gravity.html?lang=en", POSES.toy, "docs/screenshot.webp", {});
await close();
