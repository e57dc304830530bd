import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { DotsGame, dailyLevel } from "../../site/pkg/dots.js";
import { keptScenes, PHONE, simulationReady, until } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";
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
  reload,
  status,
} from "./support.js";

const { open, pageWith } = browserSuite();
const KEY = "gravity-dots.v1.day.";
const FIXTURE = JSON.parse(readFileSync(new URL("storage-days-v1.json", import.meta.url)));

/** Stops the page's clock at a local time, until `setTime`. In UTC that is a day earlier. */
const at = (time) => ({
  ...CALM,
  timezoneId: "Pacific/Auckland",
  init: `Date.now = () => Date.parse(window.time ?? "${time}")`,
});
const setTime = (page, time) =>
  page.evaluate((time) => {
    window.time = time;
    document.dispatchEvent(new Event("visibilitychange"));
  }, time);
const storedDays = (page) =>
  page.evaluate(
    (prefix) =>
      Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))),
    KEY,
  );
const streakIs = (page, text) =>
  until(page, (text) => document.querySelector(".gd-streak").textContent === text, text);

/** Wins a day's level afresh through the API, and returns to the level select. */
async function winDay(page, day, { misses = 0, spare = false, notice } = {}) {
  await page.evaluate(
    ([day, misses, spare]) => {
      sim.load(sim.dailyLevel(day));
      const fly = () => sim.launchParticle() && sim.step(900);
      for (let miss = 0; miss < misses; miss++) fly();
      for (const { x, y, mass } of sim.solution()) sim.placeWell(x, y, mass);
      if (spare) sim.placeWell(0, 0);
      fly();
    },
    [day, misses, spare],
  );
  if (notice) await page.getByText(notice).first().waitFor();
  await press(page, "All levels");
}

test("dailyLevel gives a document whose solution earns three stars, and refuses what is no day", async () => {
  await init();
  const game = new DotsGame(null);
  const text = dailyLevel("2027-03-14");
  assert.equal(game.dailyLevel("2027-03-14"), text);
  game.load(text);
  for (const { x, y, mass } of JSON.parse(text).solution) game.placeWell(x, y, mass);
  game.launchParticle();
  game.step(900);
  const won = { type: "daily", date: Date.parse("2027-03-14"), stars: 3, wells: 3, tries: 1 };
  assert.deepEqual(game.takeEvents().at(-1), won);
  assert.deepEqual(game.customLevels(), []);
  // Its hand is ½, 2, 2, and its solution leaves out the ½.
  game.load(dailyLevel("2027-01-15"));
  for (const { x, y, mass } of game.solution()) game.placeWell(x, y, mass);
  assert.equal(game.predict(), "target");
  for (const date of ["2027-02-29", "today", 20270314, undefined])
    assert.throws(() => dailyLevel(date), /date must be/);
  game.free();
});

test("today's level is won by finger, and shared as a line that spoils nothing", async (t) => {
  const page = await open(t, `${PAGE}#daily`, {
    ...at("2027-03-10T08:00"),
    ...PHONE,
    ...CLIPBOARD,
  });
  assert.equal((await level(page)).day, "2027-03-10");
  await page.evaluate(() => sim.launchParticle() && sim.step(900));
  for (const well of await page.evaluate(() => sim.solution()))
    await page.touchscreen.tap(...(await onScreen(page, well)));
  await press(page, "Launch");
  await land(page);
  await page.getByText("Within par, in 2 launches. Streak: 1 day.", { exact: true }).waitFor();
  await keptScenes(page, 1);
  await reload(page);
  assert.equal(new URL(page.url()).hash, "#daily");
  await press(page, "Share");
  const [line, link] = (await copy(page, "Copy result")).split(/ (?=http)/);
  assert.match(line, /^Gravity Dots, Wednesday,? 10 March 2027: ★★★ with 2 wells, on try 2\.$/);
  assert.match(link, /dots\.html\?lang=en#daily=2027-03-10$/);

  const friend = await open(t, link, at("2027-03-12T08:00"));
  assert.deepEqual([(await level(friend)).day, (await status(friend)).wells], ["2027-03-10", []]);
  await friend.evaluate(() => (location.hash = "daily=2027-02-30"));
  await friend.getByText("day must be a date such as 2027-03-14.").waitFor();
  assert.equal((await level(friend)).day, "2027-03-10");
});

test("a past day opens from its week, keeps its wells, and is not among My scenes", async (t) => {
  const page = await open(t, PAGE, at("2027-03-10T08:00"));
  assert.equal(await page.locator(".gd-day:disabled").count(), 4);
  await press(page, "Earlier week");
  await page.getByTitle("2 March 2027").click();
  await page.evaluate(() => sim.placeWell(300, 300));
  await keptScenes(page, 1);
  assert.equal(new URL(page.url()).hash, "#daily=2027-03-02");
  await page.goBack();
  await page.locator(".gd-today svg").waitFor();
  assert.equal(await page.locator(".gd-custom .gd-card").count(), 0);
  await page.goto("about:blank");
  await page.goBack();
  await simulationReady(page);
  await page.evaluate(() => (location.hash = "daily=2027-03-02"));
  await until(page, () => sim.status().wells.length === 1);
  await page.locator(".gd-levels").press("Enter");
  assert.match(await page.locator(".gd-day:focus").getAttribute("title"), / 2 March 2027/);
});

test("version 1 of the days is written as ever, and the streak follows the player's calendar", async (t) => {
  const page = await open(t, PAGE, at("2027-03-08T09:00"));
  const firstCard = () => page.locator(".gd-card b").first().innerText();
  assert.equal(await firstCard(), "1. Lift-off");
  await winDay(page, "2027-03-07");
  await winDay(page, "2027-03-08", { misses: 2, spare: true });
  await streakIs(page, "Streak: 1 day");
  await setTime(page, "2027-03-10T00:30");
  await winDay(page, "2027-03-09");
  await winDay(page, "2027-03-09", { misses: 1 });
  assert.deepEqual(await storedDays(page), FIXTURE);

  const others = { [`${KEY}2027-03-06`]: "{", "gravity-dots.v2.day.2027-03-10": "later" };
  await reload(page, { ...FIXTURE, ...others });
  assert.equal(await firstCard(), "Today’s level");
  await setTime(page, "2027-03-10T23:59");
  await streakIs(page, "Streak: 2 days");
  await setTime(page, "2027-03-11T00:00");
  await streakIs(page, "");
  await page.getByText("11 Mar · Par 2").waitFor();
  const all = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual(all, { ...all, ...FIXTURE, ...others });
});

test("two tabs keep each other's days, and the best of the same day", async (t) => {
  const page = await open(t, PAGE, at("2027-03-08T09:00"));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await simulationReady(other);
  await winDay(page, "2027-03-08", { spare: true });
  await streakIs(other, "Streak: 1 day");
  await winDay(other, "2027-03-02");
  // What a tab writes that had not yet heard of that win, and then closes.
  const key = `${KEY}2027-03-08`;
  const late = { stars: 3, wells: 1, tries: 9, inTime: false };
  await other.evaluate(
    ([key, late]) => localStorage.setItem(key, JSON.stringify(late)),
    [key, late],
  );
  await other.close();
  const best = JSON.stringify({ ...late, inTime: true });
  await until(page, ([key, best]) => localStorage[key] === best, [key, best]);
  assert.equal(Object.keys(await storedDays(page)).length, 2);
});

test("an element opens a day, and says when its result cannot be kept", async (t) => {
  const page = await open(t, pageWith(element('level="daily"')), at("2027-03-08T09:00"));
  assert.equal((await level(page)).day, "2027-03-08");
  await page.locator("gravity-dots").evaluate((dots) => dots.setAttribute("level", "2027-03-01"));
  assert.equal((await level(page)).day, "2027-03-01");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await winDay(page, "2027-03-08", { notice: "cannot keep your stars" });
  assert.equal(await page.locator(".gd-streak").innerText(), "Streak: 1 day");
});
