import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { keptScenes, simulationReady, until } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";
import {
  advice,
  CALM,
  element,
  land,
  level,
  make,
  onScreen,
  PAGE,
  press,
  reload,
  status,
  win,
} from "./support.js";

const { open, pageWith } = browserSuite();
const KEY = "gravity-dots.v1.stars";
const LEVEL = "gravity-dots.v1.level.";
const ownCards = async (page) =>
  (await page.locator(".gd-custom .gd-card").allInnerTexts()).map((text) =>
    text.replace(/\n/g, " "),
  );
const stars = async (page) => Object.values((await status(page)).starsEarned).join("");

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
  const all = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual(all, { ...all, ...fixture });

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
  blocked: () => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with ${fault} storage, stars, mute and levels last as long as the page, and it is said`, async (t) => {
    const page = await open(t, PAGE, { init });
    await win(page, 2);
    await page.getByText(/cannot keep your (stars|work)/).waitFor();
    await press(page, "Sound");
    await press(page, "Next level");
    assert.equal(await stars(page), "0300000");
    assert.equal((await status(page)).audioMuted, true);
    await make(page, "Mine");
    await page.getByText("cannot keep your level").waitFor();
    await press(page, "Levels");
    assert.deepEqual(await ownCards(page), ["Mine Not kept!"]);
    await press(page, "Mine");
    assert.equal((await level(page)).title, "Mine");
  });
}

const RELEASED = JSON.parse(readFileSync(new URL("storage-levels-v1.json", import.meta.url)));

async function rename(page, title) {
  await page.getByRole("textbox").fill(title);
  await page.keyboard.press("Enter");
}

async function anotherTab(page, address = PAGE) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  await simulationReady(tab);
  return tab;
}

test("a level that did not fit outlasts a reload, and is kept once there is room", async (t) => {
  function init() {
    if (sessionStorage.room) return;
    const { setItem } = Storage.prototype;
    const refuse = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = refuse;
    Storage.prototype.setItem = function (...values) {
      (this === localStorage ? refuse : setItem).apply(this, values);
    };
  }
  const page = await open(t, PAGE, { init });
  await make(page, "Mine");
  await reload(page);
  await page.getByText("cannot keep your level").waitFor();
  await page.evaluate(() => (sessionStorage.room = "yes"));
  await reload(page);
  assert.match((await keptScenes(page, 1))[0].text, /"title":"Mine"/);
  assert.doesNotMatch(await advice(page), /cannot keep/);
});

test("released levels open as they are, also in an element, and a damaged or newer one is left alone", async (t) => {
  const sound = RELEASED[`${LEVEL}7`];
  const bad = {
    [`${LEVEL}2`]: sound.slice(0, -9),
    [`${LEVEL}3`]: sound.replace('"version":2', '"version":3'),
  };
  const page = await open(t, PAGE);
  await reload(page, { ...RELEASED, ...bad });
  await page.getByText("from a newer version: 2").waitFor();
  assert.deepEqual(await ownCards(page), ["Bend Par 1"]);

  const guest = await anotherTab(page, pageWith(element("controls")));
  await press(guest, /^Bend/);
  assert.deepEqual([(await level(guest)).own, (await level(guest)).par], [7, 1]);
  await guest.close();

  await press(page, /^Bend/);
  await press(page, "Edit");
  await rename(page, "Bend 2");
  await press(page, "Levels");
  await reload(page);
  await keptScenes(page, 1);
  assert.deepEqual(await ownCards(page), ["Bend 2 Par 1"]);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { ...bad, lang: "en" });
});

test("an element with the editor keeps the levels made in it, and opens its author's as written", async (t) => {
  const page = await open(t, pageWith(element('level="2"')), CALM);
  const set = (values) =>
    page.$eval("gravity-dots", (dots, all) => void Object.assign(dots, all), values);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  await set({ controls: true });
  await page.evaluate(() => sim.placeWell(300, 300));
  await make(page, "First");
  // The page is left at once, while its title is being typed.
  await page.getByRole("textbox").fill("Typed");
  await reload(page);
  await set({ controls: true });
  const [{ text }] = await keptScenes(page, 1);
  assert.equal(JSON.parse(text).title, "Typed");
  assert.deepEqual((await status(page)).wells, []);

  await page.$eval("gravity-dots", (dots) => {
    dots.after(dots.cloneNode());
    sim.newLevel();
    sim.changeLevel({ title: "Second" });
    dots.remove();
  });
  await press(page, "Levels");
  await page.getByText("Second").waitFor();
  assert.equal((await ownCards(page)).length, 2);
  await set({ controls: "share" });
  assert.equal(await page.locator(".gd-custom .gd-card:visible").count(), 0);
});

test("a level is renamed by its title, and a deleted one can be brought back until a reload", async (t) => {
  const page = await open(t, PAGE);
  await press(page, "Make a level");
  await press(page, "Levels");
  assert.deepEqual(await ownCards(page), []);
  await make(page, "Mine");
  await page.locator(".gd-levels").press("Enter");
  assert.match(await page.locator(".gd-card:focus").innerText(), /^Mine/);
  await press(page, "Rename Mine");
  await rename(page, "Ours");
  for (const name of ["Delete Ours", "Bring back Ours"]) await press(page, name);
  await reload(page);
  await press(page, "Ours Par 1");
  assert.equal((await level(page)).title, "Ours");
  await press(page, "Levels");
  await press(page, "Delete Ours");
  await keptScenes(page, 0);
  await reload(page);
  assert.deepEqual(await ownCards(page), []);
});

test("Back brings no old version of a level over the new, and two tabs keep both of theirs", async (t) => {
  const page = await open(t, PAGE);
  await press(page, "Make a level");
  await rename(page, "First");
  await press(page, "Levels");
  await press(page, "First");
  await rename(page, "Second");
  await page.evaluate(() => history.go(-2));
  await until(page, () => sim.status().mode === "editing" && sim.title === "Second");

  const other = await anotherTab(page);
  await press(other, "Second");
  await rename(other, "Third");
  await press(other, "Levels");
  await rename(page, "Fourth");
  await press(page, "Levels");
  await keptScenes(page, 2);
  assert.match(`${await ownCards(page)}`, /^Fourth [^,]*,Third [^,]*$/);
});

test("a level is as it was left: after Back twice, by a link and in a new tab", async (t) => {
  const page = await open(t, PAGE, CALM);
  await press(page, "4. Detour");
  await until(page, () => location.hash);
  const link = page.url();
  await press(page, "Levels");
  await press(page, "4. Detour");
  await page.mouse.click(...(await onScreen(page, { x: 300, y: 700 })));
  for (let miss = 0; miss < 3; miss++) await press(page, "Launch").then(() => land(page));
  await press(page, "Hint");
  const hasWork = (page) =>
    until(page, () => sim.status().wells.length === 1 && sim.status().hintsShown === 1);
  await page.goBack();
  await page.goBack();
  await hasWork(page);
  await hasWork(await anotherTab(page, link));
  const later = await anotherTab(page);
  await press(later, "4. Detour");
  await hasWork(later);
  await press(later, "Levels");
  assert.deepEqual(await ownCards(later), []);
});

test("a level that was sent is kept once it is played, and its maker's link opens their own", async (t) => {
  const maker = await open(t, PAGE, CALM);
  await make(maker, "Dare");
  const link = `${PAGE}#scene=${await maker.evaluate(() => sim.save("link"))}`;
  const [{ x, y }] = await maker.evaluate(() => sim.solution());
  await keptScenes(maker, 1);
  await until(await anotherTab(maker, link), () => sim.level().own !== undefined);

  const friend = await open(t, link, CALM);
  await friend.evaluate((well) => sim.placeWell(...well) && sim.launchParticle(), [x, y]);
  await land(friend);
  await friend.reload();
  const later = await anotherTab(friend);
  await press(later, "Dare Sent to you");
  assert.equal((await status(later)).wells.length, 1);
});
