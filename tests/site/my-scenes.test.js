// What a user makes is kept unasked. Dots' own tests have the cases of full, blocked and released storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BENCHES, keptScenes, pageOf, reveal, simulationReady, until } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";

const { open } = browserSuite();
const STILL = { reducedMotion: "reduce" };

test("the studio keeps a typed scene and its colours, through a reload and for a later visit", async (t) => {
  const page = await open(t, "examples.html?lang=en", STILL);
  const code = () => page.locator("#code").innerText();
  const stock = await code();
  for (const name of ["Your own", "Choose"]) await page.getByRole("radio", { name }).click();
  await page
    .getByLabel("The scene as JSON")
    .fill('{ "title": "Logo", "bodies": [{ "mass": 900 }] }');
  await page.getByLabel("Colour 2").fill("#123456");
  const made = await code();
  await page.reload();
  assert.equal(await code(), made);
  await page.getByRole("radio", { name: "Light" }).click();
  const last = await code();

  await page.goto(`${page.url()}&later`);
  assert.equal(await code(), stock);
  await page.getByRole("button", { name: /^Logo/ }).click();
  assert.equal(await code(), last);
  await keptScenes(page, 1);
});

const settled = (page) => until(page, () => sim.progress === undefined);
const shown = (page) => settled(page).then(() => page.evaluate(() => sim.document()));
const shows = (page, text) =>
  until(page, (text) => sim.progress === undefined && sim.document() === text, text);
const entries = (page) => page.locator(".gt-entry > :first-child");

async function reload(page) {
  await page.reload();
  await simulationReady(page);
}

/** As on iOS, where a page is never told that it is about to close. */
function withoutBeforeUnload() {
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
}

for (const scene of BENCHES) {
  test(`${scene}: a change outlasts another preset, and going on with it makes no second entry`, async (t) => {
    const page = await open(t, `${pageOf(scene)}?lang=en`, { ...STILL, init: withoutBeforeUnload });
    const presets = page.locator(".gt-sheet .gt-choice button");
    await page.locator(".gt-tab[value=presets]").click();
    for (const index of [1, 0]) await (await reveal(page, presets.nth(index))).click();
    await page.locator(".gt-stage").hover();
    await page.mouse.wheel(0, 100);
    await page.evaluate(() => sim.step(2));
    await reload(page);
    await page.locator(".gt-tab[value=presets]").click();
    assert.equal(await entries(page).count(), 0, "looking keeps nothing");

    const made = await presets.nth(1).evaluate((preset) => {
      sim.setWording({ title: "Mine" });
      const made = sim.document();
      preset.click();
      return made;
    });
    await reload(page);
    await (await reveal(page, entries(page))).click();
    await shows(page, made);
    for (const title of ["From the list", "After a reload"]) {
      await page.evaluate((title) => sim.setWording({ title }), title);
      await reload(page);
    }
    assert.equal((await keptScenes(page, 1))[0].title, "After a reload");
  });
}

test("a scene too large for the address and for localStorage is kept by a page that closes", async (t) => {
  function smallStorage() {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (value.length > 50_000) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  }
  const init = `(${withoutBeforeUnload})(); (${smallStorage})();`;
  const page = await open(t, `${pageOf("lab")}?lang=en`, { ...STILL, init });
  await page.evaluate(() => {
    sim.preset("ball-pit");
    sim.step(5);
    sim.setWording({ title: "Pit" });
  });
  const made = await shown(page);
  await reload(page);
  await shows(page, made);
  assert.ok((await keptScenes(page, 1))[0].size > 64_000);
});

/** In a page of the site: leaves in the browser what version 1 of My scenes did. */
function storeAsReleased({ localStorage: items, stores }) {
  Object.assign(localStorage, items);
  const request = indexedDB.open("gravity-scenes", 1);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const { key, value } of records) store.put(value, key);
    }
  };
  return new Promise((done) => (request.onsuccess = () => done(request.result.close())));
}

test("version 1 of the stored scenes and of the reader's place opens whole", async (t) => {
  const page = await open(t, "visuals.html", { ...STILL, ready: false });
  const released = readFileSync(new URL("fixtures/storage-v1.json", import.meta.url));
  await page.evaluate(storeAsReleased, JSON.parse(released));
  for (const [scene, title, bodyCount] of [
    ["lab", "Two carts", 2],
    ["lab", "A gas", 95],
    ["galaxy", "A hole", 901],
    ["orbits", "Four moons", 5],
  ]) {
    await page.goto(new URL(pageOf(scene), page.url()).href);
    await simulationReady(page);
    await page.locator(".gt-tab[value=presets][aria-expanded=false]").click();
    await entries(page).filter({ hasText: title }).click();
    await until(page, (title) => sim.title === title && sim.progress === undefined, title);
    assert.equal(await page.evaluate(() => sim.bodyCount), bodyCount);
  }
  await page.evaluate(() => sim.preset("solar-system"));
  assert.equal(await page.evaluate(() => sim.ownPlace.latitude), 52.37);
});
