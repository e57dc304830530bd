import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, pixelAt, until } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";
import { land, onScreen, PAGE, press, status, swipe, win } from "./support.js";

const { open, pageWith } = browserSuite();
const advice = (page) => page.locator(".gd-tip p").textContent();
const CALM = { reducedMotion: "reduce" };

for (const [device, options] of [
  ["mouse", CALM],
  ["touch", { ...CALM, ...PHONE }],
]) {
  test(`all seven levels are won by ${device}, on whole pixels`, async (t) => {
    const page = await open(t, PAGE, options);
    const hit = (x, y) => (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await press(page, "1. Lift-off");
    for (let level = 1; level <= 7; level++) {
      for (const spot of await page.evaluate(() => sim.solution()))
        await hit(...(await onScreen(page, spot)).map(Math.round));
      await press(page, "Launch");
      // The first flight runs on the real clock.
      if (level === 1) await until(page, () => sim.status().mode === "complete");
      else await land(page);
      const { currentLevel, rating } = await status(page);
      assert.deepEqual([currentLevel, rating], [level, 3]);
      if (level < 7) await press(page, "Next level");
    }
    assert.match(await page.locator(".gd-win").innerText(), /You finished.*21 of 21 stars/s);
    await press(page, "All levels");
    assert.equal(await page.locator(".gd-total").innerText(), "21 / 21");
  });
}

test("level 1 teaches placing, dragging, removing and launching", async (t) => {
  const page = await open(t, PAGE);
  await press(page, "1. Lift-off");
  assert.match(await advice(page), /place a gravity well/);
  const [x, y] = await onScreen(page, { x: 400, y: 300 });
  await page.mouse.click(x, y);
  assert.match(await advice(page), /Drag the well/);
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, { x: 450, y: 340 })), { steps: 3 });
  await page.mouse.up();
  const { wells } = await status(page);
  assertClose(wells[0].x, 450, 1);
  assertClose(wells[0].y, 340, 1);
  assert.match(await advice(page), /off course/);

  await page.mouse.click(x + 300, y);
  assert.match(await page.locator(".gt-toast").innerText(), /No wells left/);
  await page.mouse.click(...(await onScreen(page, wells[0])));
  assert.deepEqual((await status(page)).wells, []);
  await page.mouse.click(x, y - 150);
  assert.match(await advice(page), /Press Launch/);
});

test("a level is chosen, won and left by keyboard alone", async (t) => {
  const page = await open(t, PAGE, CALM);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  while (!(await page.locator('.gd-card[value="3"]:focus').count())) await keys("Tab");
  await keys("Enter", "Enter");
  const [goal] = await page.evaluate(() => sim.solution());
  const well = async () => (await status(page)).wells[0];
  while ((await well()).x > goal.x + 7) await keys("ArrowLeft");
  while ((await well()).y < goal.y - 13) await keys("ArrowDown");
  while ((await well()).y < goal.y - 1) await keys("Shift+ArrowDown");
  await keys("Enter", "Space");
  await land(page);
  assert.equal((await status(page)).rating, 3);
  await keys("Enter", "Enter", "Enter");
  assert.equal((await status(page)).currentLevel, 4);
  assert.equal((await status(page)).wells.length, 1);
  await keys("Enter", "Enter");
  assert.equal((await status(page)).wells.length, 0);
});

test("a miss leaves a ghost, Retry keeps the wells, and three misses bring a hint", async (t) => {
  const page = await open(t, PAGE, CALM);
  await press(page, "2. The bend");
  await page.mouse.click(...(await onScreen(page, { x: 300, y: 700 })));
  const ink = async (x, y) => {
    const pixel = await page.evaluate(([x, y]) => (sim.draw(), sim.toScreen(x, y)), [x, y]);
    return (await pixelAt(page, pixel.x, pixel.y))[3];
  };
  assert.equal(await ink(925, 400), 0);
  await press(page, "Launch");
  await land(page);
  assert.ok((await ink(925, 400)) > 30);
  assert.match(await advice(page), /flew off/);

  const hint = page.getByRole("button", { name: "Hint" });
  for (let miss = 2; miss <= 3; miss++) {
    assert.ok(await hint.isDisabled());
    await page.evaluate(() => sim.launchParticle() && sim.retry());
  }
  await press(page, "Launch");
  await press(page, "Retry");
  const { wells, attempts, flying } = await status(page);
  assert.deepEqual([wells.length, attempts, flying], [1, 5, false]);

  await hint.click();
  await press(page, "Reset");
  const [goal] = await page.evaluate(() => sim.solution());
  await page.mouse.click(...(await onScreen(page, { x: goal.x + 10, y: goal.y - 10 })));
  const [{ x, y }] = (await status(page)).wells;
  assert.deepEqual({ x, y }, goal);
});

test("on a phone the field and its finger-sized buttons fit the screen", async (t) => {
  const page = await open(t, PAGE, { ...PHONE, viewport: { width: 360, height: 640 } });
  await press(page, "7. The vault");
  for (const part of await page.locator("canvas, :is(.gd-head, .gd-actions) button").all()) {
    const { y, width, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= 640 && Math.min(width, height) >= 44);
  }
  const [start, end] = [
    await onScreen(page, { x: 0, y: 0 }),
    await onScreen(page, { x: 1200, y: 0 }),
  ];
  assert.ok(start[1] - end[1] > 400, "the field stands upright");
});

test("no frames run while the player thinks", async (t) => {
  const page = await open(t, pageWith(element('level="2"')), { manualFrames: true });
  await page.evaluate(() => sim.placeWell(300, 300));
  const pendingAfter = (frames) =>
    page.evaluate((frames) => runFrames(frames).then(pendingFrames), frames);
  assert.equal(await pendingAfter(5), 1);
  assert.equal(await pendingAfter(60), 0);
});

test("a shared link opens the solution, ready to launch", async (t) => {
  const page = await open(t, PAGE, CALM);
  await win(page, 5);
  await press(page, "Copy link");
  const friend = await open(t, await page.locator(".gt-share input").inputValue(), CALM);
  await press(friend, "Launch");
  await land(friend);
  const { currentLevel, rating } = await status(friend);
  assert.deepEqual([currentLevel, rating], [5, 3]);
});

const element = (attributes) =>
  `<script src="pkg/dots.iife.js"></script><gravity-dots ${attributes}></gravity-dots><p style="height: 200vh">`;

test("the element plays without the page, follows `level` and reports a win", async (t) => {
  const page = await open(t, pageWith(element('level="2"')), CALM);
  await page.$eval("gravity-dots", (dots) => {
    dots.addEventListener("complete", ({ detail }) => (window.won = detail));
    dots.level = 3;
  });
  await page.mouse.click(...(await onScreen(page, (await page.evaluate(() => sim.solution()))[0])));
  await press(page, "Launch");
  await land(page);
  assert.deepEqual(await page.evaluate(() => won), { level: 3, stars: 3 });
});

test("in an element, dragging a well upwards does not scroll the host page", async (t) => {
  const page = await open(t, pageWith(element('level="2"')), PHONE);
  await page.evaluate(() => sim.placeWell(300, 400));
  await swipe(
    page,
    await onScreen(page, { x: 300, y: 400 }),
    await onScreen(page, { x: 700, y: 400 }),
  );
  assertClose((await status(page)).wells[0].x, 700, 3);
  assert.equal(await page.evaluate(() => scrollY), 0);
});
