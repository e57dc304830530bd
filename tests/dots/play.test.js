import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { PHONE, pixelAt, simulationReady, until } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";
import {
  advice,
  CALM,
  drag,
  land,
  make,
  onScreen,
  PAGE,
  press,
  reload,
  status,
  swipe,
  win,
} from "./support.js";

const { open } = browserSuite();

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
  assert.match(await advice(page), /Press Launch/);
});

test("a level is chosen, won and left by keyboard alone", async (t) => {
  const page = await open(t, PAGE, CALM);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab", "Enter");
  assert.equal(await page.locator('.gd-card[value="1"]:focus').count(), 1, "Skip to content");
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

test("going from keyboard to mouse moves no button from under the pointer", async (t) => {
  const page = await open(t, PAGE, { viewport: { width: 1000, height: 640 }, ...CALM });
  await page.locator('.gd-card[value="5"]').press("Enter");
  await page.keyboard.press("ArrowUp");
  const launch = page.locator(".gd-play .gd-primary");
  const before = await launch.boundingBox();
  await launch.focus();
  assert.deepEqual(await launch.boundingBox(), before);
});

test("a miss leaves a ghost, Retry keeps the wells, and three misses bring a hint", async (t) => {
  const page = await open(t, PAGE, CALM);
  await press(page, "2. The bend");
  await page.mouse.click(...(await onScreen(page, { x: 300, y: 700 })));
  const ink = async (x, y) => {
    await page.evaluate(() => sim.draw());
    const pixel = await page.evaluate(([x, y]) => sim.toScreen(x, y), [x, y]);
    // The ghost is dashed, so one of two places a dash apart is on it.
    const pair = await Promise.all([0, 5].map((dash) => pixelAt(page, pixel.x + dash, pixel.y)));
    return Math.max(...pair.map((colour) => colour[3]));
  };
  const bare = await ink(925, 400);
  await press(page, "Launch");
  await land(page);
  assert.ok((await ink(925, 400)) > bare + 30);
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

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [375, 667],
  [812, 375],
  [768, 1024],
]) {
  test(`at ${width} × ${height} the field and its finger-sized buttons fit the screen`, async (t) => {
    const page = await open(t, PAGE, { ...PHONE, ...CALM, viewport: { width, height } });
    async function assertInView(selector) {
      for (const part of await page.locator(`:is(${selector}):visible`).all()) {
        const box = await part.boundingBox();
        const fits = box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width;
        assert.ok(fits && Math.min(box.width, box.height) >= 44, JSON.stringify(box));
      }
    }
    await press(page, "7. The vault");
    await page.locator(".gt-stage").press("h");
    const covered = await page.evaluate(() => {
      const box = (element) => element.getBoundingClientRect();
      const toast = box(document.querySelector(".gt-toast"));
      const isUnder = ({ left, top, bottom }) =>
        left < toast.right && bottom > toast.top && top < toast.bottom;
      const advice = document.querySelector(".gd-play p");
      const buttons = [...document.querySelectorAll(".gd-head button")];
      return [buttons.map(box).some(isUnder), advice.scrollHeight > advice.clientHeight];
    });
    assert.deepEqual(covered, [false, false]);
    await assertInView("canvas, :is(.gd-head, .gd-actions) button");
    const start = await onScreen(page, { x: 0, y: 0 });
    const end = await onScreen(page, { x: 1200, y: 0 });
    const length = height > width ? start[1] - end[1] : end[0] - start[0];
    assert.ok(length > 0.55 * Math.max(width, height), "the field lies along the screen");

    const field = await page.locator("canvas").boundingBox();
    await win(page, 7);
    await assertInView(".gd-win button");
    assert.deepEqual(await page.locator("canvas").boundingBox(), field);
    await make(page, "");
    await assertInView("canvas, :is(.gd-head, .gd-foot) :is(button, select, input)");
    assert.deepEqual(await page.locator("canvas").boundingBox(), field);
    await press(page, "Share");
    await assertInView(".gd-send button");
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
}

test("play, a win, the editor, Share and own levels are axe-clean", async (t) => {
  const page = await open(t, PAGE, CALM);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  for (const act of [
    () => press(page, "4. Detour"),
    () => win(page, 4, 1),
    () => make(page, "Mine"),
    () => press(page, "Share"),
    () => press(page, "Levels").then(() => press(page, "Light theme")),
  ]) {
    await act();
    assert.deepEqual((await page.evaluate(() => axe.run("#scene"))).violations, []);
  }
});

test("wells, hints and misses outlast a reload, Back and a visit to the levels", async (t) => {
  const page = await open(t, PAGE, CALM);
  await press(page, "3. Early bird");
  await win(page, 3);
  await press(page, "Next level");
  await page.mouse.click(...(await onScreen(page, { x: 300, y: 700 })));
  for (let miss = 0; miss < 3; miss++) await press(page, "Launch").then(() => land(page));
  await press(page, "Hint");
  const work = async () => {
    const { currentLevel, wells, hintsShown, misses, attempts } = await status(page);
    return [currentLevel, wells.map(({ x, y }) => [x, y]), hintsShown, misses, attempts];
  };
  const before = await work();
  assert.deepEqual([before[0], ...before.slice(2)], [4, 1, 3, 3]);

  await reload(page);
  assert.deepEqual(await work(), before);
  for (const leave of [
    () => page.goBack().then(() => simulationReady(page)),
    () => press(page, "Levels"),
    () => press(page, "Levels").then(() => reload(page)),
  ]) {
    await leave();
    await until(page, () => sim.status().mode === "select");
    await press(page, "4. Detour");
    assert.deepEqual(await work(), before);
  }
});

test("the ending comes with whichever level is won last, and the card counts launches", async (t) => {
  const page = await open(t, PAGE, CALM);
  const card = () => page.locator(".gd-win").innerText();
  await press(page, "1. Lift-off");
  for (let reset = 0; reset < 3; reset++) await press(page, "Reset");
  await press(page, "Launch");
  await land(page);
  assert.match(await card(), /on the first launch/);
  assert.equal((await status(page)).attempts, 4);
  for (const level of [7, 6, 5, 4, 2]) await win(page, level);
  assert.doesNotMatch(await card(), /finished/);
  await win(page, 3);
  assert.match(await card(), /You finished.*21 of 21 stars/s);
});

for (const [device, options, twice] of [
  ["click", CALM, (button) => button.dblclick()],
  [
    "tap",
    { ...CALM, ...PHONE },
    async (button) => {
      const { x, y, width, height } = await button.boundingBox();
      const session = await button.page().context().newCDPSession(button.page());
      const finger = { x: x + width / 2, y: y + height / 2 };
      // The touches carry their own times, because a busy machine is slow to deliver them.
      const start = Date.now() / 1000;
      for (const [step, touchPoints] of [[finger], [], [finger], []].entries()) {
        const type = touchPoints.length ? "touchStart" : "touchEnd";
        const timestamp = start + 0.05 * step;
        await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      }
      await button.page().evaluate(() => new Promise(requestAnimationFrame));
    },
  ],
]) {
  test(`a double ${device} on a level, Launch or Next acts once`, async (t) => {
    const page = await open(t, PAGE, options);
    const after = async (name) => {
      await twice(page.getByRole("button", { name }));
      const { currentLevel, wells, launches, misses } = await status(page);
      await page.waitForTimeout(350);
      return [currentLevel, wells.length, launches, misses];
    };
    assert.deepEqual(await after("1. Lift-off"), [1, 0, 0, 0]);
    assert.deepEqual(await after("Launch"), [1, 0, 1, 0]);
    await land(page);
    assert.deepEqual(await after("Next level"), [2, 0, 0, 0]);
  });
}

for (const [device, options, move] of [
  ["mouse", CALM, drag],
  ["finger", { ...CALM, ...PHONE }, swipe],
]) {
  test(`by ${device}, a well is dragged from the hand and nudged by 4 px`, async (t) => {
    const page = await open(t, PAGE, options);
    await press(page, "6. Slalom");
    const [x, y] = await onScreen(page, { x: 600, y: 500 });
    const chip = await page.locator('.gd-tray [data-mass="2"]').boundingBox();
    await move(page, [chip.x + 15, chip.y + 15], [x, y]);
    const [placed] = (await status(page)).wells;
    assert.equal(placed.mass, 2);
    assertClose(Math.hypot(placed.x - 600, placed.y - 500), 0, 3);
    assert.equal(await page.evaluate(() => `${getSelection()}`), "");

    await move(page, [x, y], [x + 4, y]);
    const [nudged] = (await status(page)).wells;
    assertClose((await onScreen(page, nudged))[0], x + 4, 1);
  });
}

test("a pause ends with the level, and the last hint says that it was", async (t) => {
  const page = await open(t, PAGE, CALM);
  await press(page, "2. The bend");
  await page.keyboard.press("p");
  assert.match(await advice(page), /Paused/);
  await press(page, "Levels");
  await press(page, "3. Early bird");
  assert.equal(await page.evaluate(() => sim.paused), false);
  for (let miss = 0; miss < 3; miss++) await press(page, "Launch").then(() => land(page));
  await press(page, "Hint");
  assert.match(await advice(page), /Tap the dashed ring/);
  await page.locator(".gt-stage").press("h");
  assert.match(await page.locator(".gt-toast").innerText(), /the last hint/);
});
