// A reader who scrolls past an embedded scene with a finger changes nothing in it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers, PHONE, SCENES, until } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const ATTRIBUTES = { galaxy: 'count="500"', lab: 'preset="elastic"', dots: 'level="2"' };
const UP = [12, -90];
const TAB = { galaxy: "View", orbits: "Explore", lab: "World" };

/** Time stands still for want of frames, so that a pause would show as a change. */
async function article(t, scene) {
  const room = '<div style="height:1500px"></div>';
  const tag = `<gravity-${scene} controls ${ATTRIBUTES[scene] ?? ""}></gravity-${scene}>`;
  const body = `<script src="pkg/${scene}.iife.js"></script>${room}${tag}${room}`;
  const options = { ...PHONE, deviceScaleFactor: 1, manualFrames: true, ready: false };
  const page = await open(t, pageWith(body), options);
  await page.$eval(`gravity-${scene}`, async (element) => {
    window.sim = await element.ready;
    sim.step(30);
    // Under load a swipe can start so late that it counts as a resting finger.
    const timer = window.setTimeout;
    window.setTimeout = (call, ms, ...rest) => timer(call, ms === 180 ? 60_000 : ms, ...rest);
  });
  return page;
}

/** Drags a finger from a third of the way across `target`, and lifts it without a fling. */
async function drag(page, target, [across, down]) {
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await target.boundingBox();
  const [left, top] = [x + width / 3, y + height / 2];
  const before = await page.evaluate(() => scrollY);
  const touch = await fingers(page, Date.now() / 1000);
  await touch("touchStart", [left, top]);
  for (const part of [0.1, 0.3, 0.6, 1, 1, 1, 1])
    await touch("touchMove", [left + part * across, top + part * down]);
  await touch("touchEnd");
  return before;
}

const state = (page) => page.evaluate(() => [sim.save("session"), sim.paused, sim.canUndo]);

async function scrollPast(page, target) {
  const before = await state(page);
  const top = await drag(page, target, UP);
  const name = await target.evaluate((part) => part.cloneNode().outerHTML);
  await until(page, (top) => scrollY > top + 40, top).catch(() => assert.fail(`stuck on ${name}`));
  assert.deepEqual(await state(page), before, name);
}

for (const scene of SCENES) {
  test(`${scene}: a swipe over its stage, graphs and sliders scrolls the page and changes nothing`, async (t) => {
    const page = await article(t, scene);
    for (const target of await page.locator(":is(canvas, [type=range]):visible").all())
      await scrollPast(page, target);
    if (!TAB[scene]) return;
    await page.locator(".gt-tab", { hasText: TAB[scene] }).click();
    const sheet = page.locator(".gt-sheet:visible");
    const before = await state(page);
    for (const slider of await sheet.locator("[type=range]:visible").all())
      await drag(page, slider, UP);
    // The tab's own content scrolls to its end first.
    let hasScrolled = false;
    for (let swipes = 0; swipes < 20 && !hasScrolled; swipes++) {
      await sheet.evaluate((sheet) => sheet.scrollTo(0, sheet.scrollHeight));
      const top = await drag(page, sheet, UP);
      hasScrolled = await page.evaluate((top) => scrollY > top + 40, top);
    }
    assert.deepEqual([hasScrolled, await state(page)], [true, before]);
  });
}

test("a finger that goes sideways still turns the view and scrubs", async (t) => {
  const page = await article(t, "orbits");
  const before = await page.evaluate(() => sim.turn);
  await drag(page, page.locator(".gt-stage canvas"), [80, 5]);
  assert.notEqual(await page.evaluate(() => sim.turn), before);
  await drag(page, page.getByRole("slider", { name: "Timeline" }), [-200, 5]);
  assert.deepEqual(await page.evaluate(() => [sim.paused, sim.currentTime]), [true, 0]);
});
