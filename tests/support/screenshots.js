// Takes the pictures in site/images from the built scenes, and the README's from those. With
// arguments, it takes only the pictures whose paths begin with one: `stories/luxor`, `lab/` or `lab.webp`.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { launch, simulationReady } from "./browser.js";
import { PICTURES, TILES, ZOOMS } from "./poses.js";
import { ROOT } from "./server.js";

const { open, pageWith, close } = await launch();
const wanted = process.argv.slice(2);
const isWanted = (path) =>
  !wanted.length || wanted.some((start) => `${path}.webp`.startsWith(start));

/** Runs in the browser: the smallest part of the stage's own shape that holds all that is drawn. */
function drawnPart() {
  const canvas = document.querySelector("main > :last-child").shadowRoot.querySelector("canvas");
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < width * height; index++) {
    if (data[4 * index + 3] < 128) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const share = Math.min(1, 1.08 * Math.max(0.4, (right - left) / width, (bottom - top) / height));
  const start = (middle, whole) => Math.max(0, Math.min(1 - share, middle / whole - share / 2));
  return { x: start((left + right) / 2, width), y: start((top + bottom) / 2, height), share };
}

async function toWebp([png, { width, height, quality }, { x, y, share }]) {
  const whole = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const part = [x * whole.width, y * whole.height, share * whole.width, share * whole.height];
  const canvas = new OffscreenCanvas(width, height);
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  context.drawImage(whole, ...part, 0, 0, width, height);
  const blob = await canvas.convertToBlob({ type: "image/webp", quality });
  return [...new Uint8Array(await blob.arrayBuffer())];
}

async function keep(page, file, size, zoom = 1) {
  const png = (await page.screenshot()).toString("base64");
  const margin = (1 - 1 / zoom) / 2;
  const middle = { x: margin, y: margin, share: 1 / zoom };
  const part = size.isCut ? await page.evaluate(drawnPart) : middle;
  const bytes = Buffer.from(await page.evaluate(toWebp, [png, size, part]));
  mkdirSync(dirname(ROOT + file), { recursive: true });
  writeFileSync(ROOT + file, bytes);
  console.log(`${file}: ${(bytes.length / 1000).toFixed(1)} KB`);
  await page.context().close();
}

/** Runs in the browser. The last steps are drawn, because the Lab's trails are made by drawing. */
async function play({ document, seconds = 0 }) {
  if (document) sim.load(JSON.stringify(document));
  sim.paused = true;
  const steps = Math.round(seconds * 60 * (sim.speed ?? 1));
  const drawn = sim.trails ? Math.min(steps, 90) : 0;
  sim.step(steps - drawn);
  for (let step = 0; step < drawn; step++) [sim.step(), sim.draw()];
}

for (const { path, scene, size, attributes = "bare", pose, ...moment } of PICTURES) {
  if (!isWanted(path)) continue;
  const zoom = ZOOMS[path] ?? 1;
  const style = "position:fixed;inset:0;height:100%;--gravity-radius:0";
  const tag = `<gravity-${scene} ${attributes} style="${style}"></gravity-${scene}>`;
  const page = await open(pageWith(`<script src="pkg/${scene}.iife.js"></script>${tag}`), {
    manualFrames: true,
    viewport: { width: size.stage, height: Math.round((size.stage * size.height) / size.width) },
    deviceScaleFactor: size.isCut ? 2 : Math.max(1, (zoom * size.width) / size.stage),
  });
  await simulationReady(page);
  await page.evaluate(play, moment);
  if (pose) await page.evaluate(pose);
  await page.evaluate("runFrames(2)");
  await keep(page, `site/images/${path}.webp`, size, zoom);
}

if (TILES.some(isWanted)) {
  const tiles = TILES.map(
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
  const viewport = { width: 1280, height: 602 };
  const page = await open(sheet, { viewport });
  await keep(page, "docs/images/scenes.webp", { ...viewport, quality: 0.88 });
}

/** The pictures of the guides are of whole pages. Each `pose` runs in the browser. */
const GUIDES = {
  toy: { address: "visuals-gravity.html?lang=en", pose: () => sim.step(240) },
  studio: { address: "examples.html?lang=en", pose: () => {} },
  article: {
    address: "article.html?lang=en",
    async pose() {
      await document.querySelector("gravity-lab").ready;
      scrollTo(0, document.querySelector("section").offsetTop + 1.25 * innerHeight);
      dispatchEvent(new Event("scroll"));
    },
  },
  lab: { address: "visuals-gravity-lab.html?lang=en#preset=throw", pose: () => sim.step(141) },
  sky: {
    address: "visuals-gravity-orbits.html?lang=en",
    pose() {
      const observer = { latitude: 25.69, longitude: 32.64 };
      const view = { observer, lookUp: true, follow: "Sun", fieldOfView: 1.6 };
      sim.load(JSON.stringify({ preset: "solar-system", date: "2027-08-02T09:50Z", ...view }));
      sim.paused = true;
      sim.step(0);
    },
  },
};
for (const [name, { address, pose }] of Object.entries(GUIDES)) {
  if (!isWanted(`guides/${name}`)) continue;
  const viewport = { width: 1280, height: 760 };
  const page = await open(address, { viewport, manualFrames: true });
  await simulationReady(page);
  await page.evaluate(pose);
  // A stage draws once the browser has told it that it is in view.
  await page.waitForTimeout(1000);
  await page.evaluate("runFrames(20)");
  await keep(page, `docs/images/${name}.webp`, { ...viewport, quality: 0.8 });
}
await close();
