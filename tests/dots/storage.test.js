import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { simulationReady, until } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";
import { PAGE, press, status, win } from "./support.js";

const { open } = browserSuite();
const KEY = "gravity-dots.v1.stars";
const stars = async (page) => Object.values((await status(page)).starsEarned).join("");

async function reload(page, stored = {}) {
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.reload();
  await simulationReady(page);
}

test("version 1 is read, and written the same way", async (t) => {
  const fixture = JSON.parse(readFileSync(new URL("storage-v1.json", import.meta.url)));
  const page = await open(t, PAGE);
  for (const [level, spare] of [
    [1, 0],
    [2, 1],
    [6, 0],
  ])
    await win(page, level, spare);
  await page.evaluate(() => sim.recordStars(3, 1));
  await press(page, "Sound");
  await press(page, "Play again");
  await press(page, "Levels");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { ...fixture, lang: "en" });

  await reload(page, fixture);
  assert.equal(await stars(page), "3210030");
  assert.equal((await status(page)).audioMuted, true);
});

test("stars never go down, also with two tabs that write at once", async (t) => {
  const first = await open(t, PAGE);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await simulationReady(second);
  await Promise.all([win(first, 2), win(second, 4)]);
  await win(second, 2, 2);
  // What a tab that had not yet heard of the other's wins would write.
  await second.evaluate((key) => localStorage.setItem(key, '{"2":1,"5":2}'), KEY);
  await until(second, (key) => localStorage[key].includes('"2":3,"3":0,"4":3,"5":2'), KEY);
  await reload(first);
  assert.equal(await stars(first), "0303200");
});

test("damaged storage gives up only what is damaged, and another version's is left alone", async (t) => {
  const page = await open(t, PAGE);
  const newer = "gravity-dots.v2.stars";
  for (const [damaged, kept] of [
    ['{"1":3,', "0000000"],
    ["null", "0000000"],
    ['"3333"', "0000000"],
    ['{"1":9,"2":-1,"3":"3","4":1.5,"5":2,"8":3}', "0000200"],
  ]) {
    await reload(page, { [KEY]: damaged, [newer]: "?" });
    assert.equal(await stars(page), kept);
  }
  await win(page, 1);
  await reload(page);
  assert.equal(await stars(page), "3000200");
  assert.equal(await page.evaluate((key) => localStorage[key], newer), "?");
});

for (const [fault, init] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with ${fault} storage, stars and mute last as long as the page`, async (t) => {
    const page = await open(t, PAGE, { init });
    await win(page, 2);
    await press(page, "Sound");
    await press(page, "Next level");
    assert.equal(await stars(page), "0300000");
    assert.equal((await status(page)).audioMuted, true);
  });
}
