// The element, its frames, and solutions that are shared.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";
import {
  CALM,
  CLIPBOARD,
  copy,
  element,
  land,
  level,
  onScreen,
  PAGE,
  press,
  status,
  swipe,
  win,
} from "./support.js";

const { open, pageWith } = browserSuite();
const SOLUTION = readFileSync(new URL("save-v1.txt", import.meta.url), "utf8").trim();

test("no frames run while the player thinks", async (t) => {
  const page = await open(t, pageWith(element('level="2"')), { manualFrames: true });
  await page.evaluate(() => sim.placeWell(300, 300));
  const pendingAfter = (frames) =>
    page.evaluate((frames) => runFrames(frames).then(pendingFrames), frames);
  assert.equal(await pendingAfter(5), 1);
  assert.equal(await pendingAfter(60), 0);
});

test("a win is shared as a result that spoils nothing, and its solution by choice", async (t) => {
  const page = await open(t, PAGE, { ...CALM, ...CLIPBOARD });
  await win(page, 5);
  await page.locator(".gd-win").getByRole("button", { name: "Share" }).click();
  const [result, link] = (await copy(page, "Copy result")).split(/ (?=http)/);
  assert.equal(result, "Gravity Dots, level 5. Hairpin: ★★★ with 2 wells, on launch 1.");
  const friend = await open(t, link, CALM);
  assert.deepEqual([(await level(friend)).levelNumber, (await status(friend)).wells], [5, []]);

  await press(page, "Include my wells");
  await friend.goto(await copy(page, "Copy link"));
  await friend.getByText("These wells came with the level").first().waitFor();
  await press(friend, "Launch");
  await land(friend);
  const { currentLevel, rating } = await status(friend);
  assert.deepEqual([currentLevel, rating], [5, 3]);
});

test("the element plays without the page, follows `level` and reports a win", async (t) => {
  const page = await open(t, pageWith(element('level="2"')), CALM);
  await page.$eval("gravity-dots", (dots) => {
    dots.addEventListener("complete", ({ detail }) => (window.won = detail));
    dots.level = 3;
  });
  await page.mouse.click(...(await onScreen(page, (await page.evaluate(() => sim.solution()))[0])));
  await press(page, "Launch");
  await land(page);
  assert.deepEqual(await page.evaluate(() => window.won), { level: 3, stars: 3 });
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

test("the copied embed code shows the solution in another page", async (t) => {
  const page = await open(t, PAGE, { ...CALM, ...CLIPBOARD });
  await win(page, 4);
  await press(page, "Share");
  await press(page, "Include my wells");
  const lesson = await open(t, pageWith(await copy(page, "Copy embed code")), CALM);
  await press(lesson, "Launch");
  await land(lesson);
  const { currentLevel, rating } = await status(lesson);
  assert.deepEqual([currentLevel, rating], [4, 3]);
});

test("`scene` takes the place of `level`, and a damaged one leaves the game as it is", async (t) => {
  const page = await open(t, pageWith(element(`level="2" scene="${SOLUTION}"`)));
  const before = await status(page);
  assert.deepEqual([before.currentLevel, before.wells.length], [6, 3]);
  await page.$eval("gravity-dots", (dots) => (dots.scene = dots.scene.slice(0, -9)));
  assert.deepEqual(await status(page), before);
  assert.match(page.problems.splice(0).join(), /scene: this save is damaged/);
});

test("a flight ends in the same place at any frame rate, across a pause and a tab switch", async (t) => {
  const page = await open(t, pageWith(element(`scene="${SOLUTION}"`)), {
    manualFrames: true,
    ...CALM,
  });
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const run = (seconds, hertz) =>
    page.evaluate(([seconds, hertz]) => runFrames(seconds * hertz, hertz), [seconds, hertz]);
  const dot = () => page.evaluate(() => [sim.state().particle.x, sim.state().particle.y]);

  await page.evaluate(() => sim.launchParticle() && sim.step(900));
  const expected = await dot();
  for (const hertz of [24, 144]) {
    await press(page, "Play again");
    await press(page, "Launch");
    await run(1, hertz);
    await hide(true);
    await run(60, hertz);
    await hide(false);
    await page.locator(".gt-stage").press("p");
    await press(page, "Resume");
    assert.equal((await status(page)).flying, true);
    await run(3, hertz);
    assert.deepEqual(await dot(), expected);
  }
});

test("`controls` brings the editor and Share, and `locked` leaves only Launch and the sound", async (t) => {
  const page = await open(t, pageWith(element("")), CALM);
  const buttons = async (attributes) => {
    await page.$eval("gravity-dots", (dots, given) => void Object.assign(dots, given), attributes);
    const all = page.locator("button:visible");
    return all.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent).join());
  };
  assert.doesNotMatch(await buttons({}), /Make a level|Open a file/);
  assert.match(await buttons({ controls: "editor" }), /Make a level.*Open a file/s);
  assert.equal(await buttons({ level: 2 }), "Levels,Sound,Reset,Hint,Launch");
  assert.equal(await buttons({ controls: true }), "Levels,Sound,Share,Undo,Reset,Hint,Launch");
  assert.equal(await buttons({ controls: false, locked: true }), "Sound,Launch");
  await page.mouse.click(...(await onScreen(page, { x: 300, y: 300 })));
  assert.deepEqual((await status(page)).wells, []);
});

test("in an element's editor an upward stroke draws a wall, and does not scroll", async (t) => {
  const page = await open(t, pageWith(element("controls")), PHONE);
  await press(page, "Make a level");
  await page.evaluate(() => scrollTo(0, 0));
  await swipe(
    page,
    await onScreen(page, { x: 400, y: 600 }),
    await onScreen(page, { x: 800, y: 600 }),
  );
  assert.deepEqual([(await level(page)).walls.length, await page.evaluate(() => scrollY)], [1, 0]);
});
