// The Galaxy's page and element in Chromium, with real input and real pixels.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fingers, PHONE, pixelAt, press, reveal, until } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const PAGE = "visuals-gravity-galaxy.html?lang=en";

const SCRIPT = '<script src="pkg/galaxy.iife.js"></script>';

const view = (page) => page.evaluate(() => sim.view);
const bodies = (page) => page.evaluate(() => [...sim.bodies()]);
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const countSlider = (page) => reveal(page, page.getByRole("slider", { name: "Stars" }));
const settle = (page) =>
  page.evaluate(async () => {
    do await runFrames(1);
    while (sim.progress !== undefined);
    await runFrames(1);
  });

/** The paused page with frames by hand. `at` turns canvas into page pixels. */
async function stage(t, count, options = {}) {
  const page = await open(t, PAGE, { manualFrames: true, ...options });
  await page.evaluate((count) => Object.assign(sim, { count, paused: true }), count);
  await settle(page);
  const box = await page.locator("canvas").boundingBox();
  return { page, at: (x, y) => [box.x + x, box.y + y], box };
}

test("a spiral starts by itself, with a bright core on a dark sky and a hint", async (t) => {
  const page = await open(t, PAGE);
  await until(page, () => sim.steps > 2);
  const { width, height } = await view(page);
  assert.ok((await pixelAt(page, width / 2, height / 2))[0] > 200);
  assert.ok((await pixelAt(page, width - 2, 2))[0] < 40);
  await page.getByText("Drag to throw in a heavy body", { exact: true }).waitFor();
  await press(page, "NL");
  const hint = page.getByText("Sleep om een zwaar object te gooien");
  await hint.waitFor();
  await page.getByRole("application").click({ position: { x: 50, y: 50 } });
  await hint.waitFor({ state: "hidden" });
});

test("a fast device starts with many stars, and with far fewer as a backdrop", async (t) => {
  // At this pace the clock makes any machine a fast one.
  const init = () => {
    const now = performance.now.bind(performance);
    performance.now = () => now() / 50;
  };
  const page = await open(t, PAGE, { manualFrames: true, init });
  assert.equal(await page.evaluate(() => sim.count), 400_000);
  const html = `${SCRIPT}<gravity-galaxy backdrop style="width: 900px; height: 150px"></gravity-galaxy>`;
  const backdrop = await open(t, pageWith(html), { manualFrames: true });
  assert.ok((await backdrop.evaluate(() => sim.count)) <= 150_000);
  await settle(backdrop);
  assert.ok((await pixelAt(backdrop, 675, 75))[0] > 200, "the core is beside the heading");
});

test("a slow device starts with few bodies", async (t) => {
  const init = () => {
    const now = performance.now.bind(performance);
    performance.now = () => 200 * now();
  };
  const page = await open(t, PAGE, { manualFrames: true, init });
  assert.equal(await page.evaluate(() => sim.count), 5000);
});

test("each preset and colouring has its own picture, and Run again replays it", async (t) => {
  const { page } = await stage(t, 3000);
  const pictures = [];
  for (const name of ["Collision", "Collapse", "Ring", "Spiral", "By speed"]) {
    await press(page, name);
    await settle(page);
    pictures.push(await picture(page));
  }
  assert.equal(new Set(pictures).size, 5);
  await page.evaluate(() => sim.step(20));
  await press(page, "Run again");
  await settle(page);
  assert.equal(await picture(page), pictures.at(-1));
});

test("a million bodies show progress, and no frame takes a whole step", async (t) => {
  // A clock that gains a millisecond at each reading makes every frame's work the same.
  const init = () => {
    let readings = 0;
    performance.now = () => readings++;
  };
  const { page } = await stage(t, 1000, { init });
  await (await countSlider(page)).press("End");
  await page.evaluate(() => runFrames(3));
  await page.getByRole("progressbar", { name: "Making stars…" }).waitFor();
  await settle(page);
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  await press(page, "Play");
  await page.evaluate(() => runFrames(10));
  assert.deepEqual(await page.evaluate(() => [sim.bodyCount, sim.stepTime]), [1e6, undefined]);
  await press(page, "Ring");
  assert.equal(await page.evaluate(() => sim.presetName), "ring");
});

test("a mouse drag throws a heavy body from the press, which is drawn bright", async (t) => {
  const { page, at } = await stage(t, 0);
  await page.mouse.move(...at(200, 100));
  await page.mouse.down();
  await page.mouse.move(...at(300, 100), { steps: 3 });
  await page.mouse.up();
  await settle(page);
  const [[x, y, vx, vy, mass], { scale, width, height }] = [await bodies(page), await view(page)];
  assertClose(x * scale + width / 2, 200, 1);
  assertClose(y * scale + height / 2, 100, 1);
  assert.ok(vx > 0 && vy === 0 && mass >= 20);
  assert.ok((await pixelAt(page, 200, 100))[1] > 200);
});

test("a galaxy that turns either way and a black hole can be chosen, thrown and undone", async (t) => {
  const { page, at } = await stage(t, 8000);
  for (const name of ["Throw", "Galaxy", "Anticlockwise"]) await press(page, name);
  await page.getByText("Drag to throw in a galaxy").waitFor();
  await page.mouse.click(...at(150, 150));
  await press(page, "Black hole");
  const { width, height } = await view(page);
  await page.mouse.click(...at(width / 2, height / 2));
  await settle(page);
  assert.deepEqual([...(await pixelAt(page, width / 2, height / 2))].slice(0, 3), [0, 0, 0]);
  const thrown = () => JSON.parse(sim.document()).bodies.map(({ kind, spin }) => `${kind} ${spin}`);
  assert.deepEqual(await page.evaluate(thrown), ["galaxy anticlockwise", "black-hole undefined"]);
  assert.equal(await page.evaluate(() => sim.bodyCount), 10_001);
  await press(page, "Undo");
  assert.deepEqual(await page.evaluate(thrown), ["galaxy anticlockwise"]);
});

test("the wheel zooms about the pointer, the right button pans, and Recentre returns", async (t) => {
  const { page, at } = await stage(t, 2000);
  const home = await view(page);
  const under = ({ x, scale, width }) => x + (200 - width / 2) / scale;
  await page.mouse.move(...at(200, 100));
  await page.mouse.wheel(0, -300);
  await until(page, (scale) => sim.view.scale > scale, home.scale);
  const zoomed = await view(page);
  assertClose(under(zoomed), under(home), 1);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(...at(260, 100));
  await page.mouse.up({ button: "right" });
  assertClose((await view(page)).x, zoomed.x - 60 / zoomed.scale, 0.01);
  await press(page, "Recentre");
  assert.equal((await view(page)).scale, home.scale);
  assert.equal(await page.evaluate(() => sim.bodyCount), 2000);
});

test("on a phone two fingers zoom without throwing, and one throws", async (t) => {
  const { page, at } = await stage(t, 0, PHONE);
  const [touch, { scale }] = [await fingers(page), await view(page)];
  await touch("touchStart", at(120, 100), at(180, 100));
  await touch("touchMove", at(90, 100), at(210, 100));
  await touch("touchEnd");
  await until(page, (scale) => Math.abs(sim.view.scale / scale - 2) < 0.02, scale);
  await touch("touchStart", at(100, 100));
  await touch("touchMove", at(100, 160));
  await touch("touchEnd");
  await until(page, () => sim.bodyCount === 1 && sim.bodies()[3] > 0);
});

test("keys aim, weigh and throw a body, and say so", async (t) => {
  const { page } = await stage(t, 0);
  await page.getByRole("application").focus();
  for (const key of ["Enter", "ArrowRight", "+"]) await page.keyboard.press(key);
  await page.getByText(/^Mass 45, speed [\d.]+, heading 90 degrees\.$/).waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Threw in a body of mass 45.").waitFor();
});

test("the export is a PNG in the shape of the screen", async (t) => {
  const { page } = await stage(t, 2000, { screen: { width: 1600, height: 1000 } });
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Picture")]);
  assert.equal(download.suggestedFilename(), "gravity-galaxy.png");
  const file = await readFile(await download.path());
  assert.equal(file.toString("latin1", 1, 4), "PNG");
  assert.deepEqual([file.readUInt32BE(16), file.readUInt32BE(20)], [2560, 1600]);
});

test("dragging the count away and back leaves the true count, and a new one keeps the view", async (t) => {
  const { page } = await stage(t, 2345);
  const slider = await countSlider(page);
  await page.evaluate(() => sim.lookAt(40, 30, 2));
  const { x, y, width, height } = await slider.boundingBox();
  const [stop, last] = await slider.evaluate((input) => [input.valueAsNumber, input.max]);
  const thumb = [x + 8 + ((width - 16) * stop) / last, y + height / 2];
  await page.mouse.move(...thumb);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, thumb[1], { steps: 2 });
  await page.mouse.move(...thumb, { steps: 2 });
  await page.mouse.up();
  assert.equal(await slider.getAttribute("aria-valuetext"), "2,345");
  await slider.press("ArrowRight");
  assert.deepEqual(await page.evaluate(() => [sim.count, sim.view.x, sim.view.y]), [3000, 40, 30]);
});

test("the slider tilts the disc", async (t) => {
  const { page } = await stage(t, 30_000);
  const { width, height, scale } = await view(page);
  const aboveCore = async () => (await pixelAt(page, width / 2, height / 2 - 120 * scale))[2];
  const faceOn = await aboveCore();
  await page.getByRole("slider", { name: "Tilt" }).press("End");
  await settle(page);
  assert.equal(await page.evaluate(() => sim.tilt), 80);
  assert.ok((await aboveCore()) < faceOn / 2);
});

test("a link and an embed code hold the throws, the view and the moment", async (t) => {
  const { page, at } = await stage(t, 1234);
  await press(page, "Collision");
  await page.evaluate(() => sim.step(30));
  await page.mouse.click(...at(200, 100));
  await page.mouse.wheel(0, -300);
  await page.evaluate(() => Object.assign(sim, { tilt: 40 }).step(30));
  await until(page, () => "zoom" in JSON.parse(sim.document()).view);
  const made = (page) => page.evaluate(() => [sim.document(), sim.paused, [...sim.bodies()]]);
  const text = page.getByLabel("Text to copy");
  await press(page, "Copy link");
  const link = await text.inputValue();
  await press(page, "Copy embed code");
  for (const address of [link, pageWith(await text.inputValue())]) {
    const copy = await open(t, address, { manualFrames: true });
    await settle(copy);
    assert.deepEqual(await made(copy), await made(page));
  }
});

test("a long replay says how long it will take, offers fewer stars, and can be stopped", async (t) => {
  // Each reading of this clock takes 1 ms, so a frame does the same little work on any machine.
  const init = () => {
    let readings = 0;
    performance.now = () => readings++;
  };
  const story = { count: 100_000, step: 900, bodies: [{ step: 600, x: 90, mass: 50 }] };
  const html = `${SCRIPT}<gravity-galaxy locked scene='${JSON.stringify(story)}'></gravity-galaxy>`;
  const page = await open(t, pageWith(html), { manualFrames: true, init });
  await page.evaluate(async () => {
    while (!sim.replay.secondsLeft) await runFrames(1);
    await runFrames(15);
  });
  const notice = page.locator("[part=replay]");
  assert.match(await notice.innerText(), /^Replaying\. About \d+ \w+ to go\./);
  assert.ok(await page.getByRole("progressbar").isVisible());
  await notice.getByRole("button", { name: "Use fewer stars" }).click();
  const [count, lastStep] = await page.evaluate(() => [sim.count, sim.replay.lastStep]);
  assert.ok(count <= 20_000 && lastStep === 900, `${count}, ${lastStep}`);
  await notice.getByRole("button", { name: "Go on from here" }).click();
  await notice.waitFor({ state: "hidden" });
  assert.deepEqual(await page.evaluate(() => JSON.parse(sim.document()).bodies.length), 1);
});

test("on a phone the bar rewinds, the tilt is under View, and throws outlast a new count", async (t) => {
  const { page, at } = await stage(t, 1000, PHONE);
  const tilt = page.getByRole("slider", { name: "Tilt" });
  assert.equal(await tilt.count(), 0);
  await page.evaluate(() => sim.step(40));
  await page.touchscreen.tap(...at(100, 100));
  await page.evaluate(() => sim.step(40));
  const state = () => page.evaluate(() => [sim.steps, sim.bodyCount]);
  await (await countSlider(page)).press("ArrowRight");
  assert.deepEqual(await state(), [80, 1501]);
  // The picture is asked for in mid-replay, and waits for its end.
  const download = page.waitForEvent("download");
  await press(page, "Picture");
  await settle(page);
  assert.ok((await readFile(await (await download).path())).readUInt32BE(20) >= 2560);
  await page.getByRole("slider", { name: "Timeline" }).press("Home");
  assert.deepEqual(await state(), [0, 1500]);
  await press(page, "View");
  await tilt.waitFor();
});

test("centre, zoom and tilt place the galaxy in an element", async (t) => {
  const html = `${SCRIPT}<gravity-galaxy count="60000" centre="25% 70%" zoom="2" tilt="60"
    style="width: 800px; height: 280px"></gravity-galaxy>`;
  const page = await open(t, pageWith(html), { manualFrames: true });
  await settle(page);
  assert.ok((await pixelAt(page, 200, 196))[0] > 180);
  assert.deepEqual(await page.evaluate(() => [sim.view.scale, sim.tilt]), [1, 60]);
});

test("the element follows its attributes, and makes many bodies between frames", async (t) => {
  const html = `${SCRIPT}
    <gravity-galaxy controls preset="ring" count="900000" colour="speed"></gravity-galaxy>`;
  const page = await open(t, pageWith(html), { manualFrames: true });
  const state = () => page.evaluate(() => [sim.presetName, sim.count, sim.colour, sim.progress]);
  assert.deepEqual(await state(), ["ring", 900_000, "speed", 0]);
  await page.locator("gravity-galaxy").evaluate((element) => {
    Object.assign(element, { count: 700, colour: null });
  });
  await settle(page);
  assert.deepEqual(await state(), ["ring", 700, "origin", undefined]);
});
