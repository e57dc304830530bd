// The address and the screen agree. Puppeteer, unlike Playwright, leaves the back/forward cache on.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findWholeChromium, pageOf, SCENES, sampleSave } from "../support/browser.js";
import { serve } from "../support/server.js";

let browser;
let server;
before(async () => {
  server = await serve();
  const args = [
    "--disable-gpu",
    "--disable-background-networking",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  browser = await puppeteer.launch({
    executablePath: findWholeChromium(),
    args,
    defaultViewport: { width: 1280, height: 830 },
  });
});
after(() => browser.close().then(server.close));

const urlOf = (path) => `${server.origin}/site/${path}`;
const until = (page, condition, ...values) =>
  page.waitForFunction(condition, { polling: 20 }, ...values);
const shown = (page) => page.evaluate(() => sim.document());
const shows = (page, text) =>
  until(page, (text) => sim && sim.progress === undefined && sim.document() === text, text);

/** A page that stands still, whose simulation is `sim`. */
async function visit(t, path) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await page.evaluateOnNewDocument(() => {
    Object.defineProperty(window, "sim", {
      get: () => document.getElementById("scene")?.simulation,
    });
    addEventListener("pageshow", ({ persisted }) => (window.cached = persisted));
  });
  await page.goto(urlOf(path));
  await until(page, () => !document.getElementById("scene") || (sim && sim.progress === undefined));
  return page;
}

/** Drags across the stage, which changes every scene or its view, and waits for the address. */
async function act(page, x = 300) {
  const [address, before] = [page.url(), await shown(page)];
  await page.mouse.move(x, 200);
  await page.mouse.down();
  await page.mouse.move(x + 60, 260, { steps: 3 });
  await page.mouse.up();
  await until(page, (address) => location.href !== address, address);
  assert.notEqual(await shown(page), before);
  return shown(page);
}

for (const scene of SCENES.filter((scene) => scene !== "toy")) {
  test(`${scene}: reload keeps the work, the link opens again, and Back and Forward lead between them`, async (t) => {
    const link = `${pageOf(scene)}#scene=${sampleSave(scene)}`;
    const page = await visit(t, link);
    await page.evaluate(() => sim.removeWell?.(sim.state().wells[0].id));
    const work = await act(page, 500);
    await shows(await visit(t, page.url().replace(urlOf(""), "")), work);
    await page.bringToFront();
    await page.reload();
    await shows(page, work);

    const opened = await shown(await visit(t, link));
    await page.bringToFront();
    await page.evaluate((link) => location.assign(link), link);
    await shows(page, opened);
    await page.evaluate(() => history.back());
    await shows(page, work);
    await page.evaluate(() => history.forward());
    await shows(page, opened);
    await page.evaluate(() => document.querySelector(".skip").click());
    assert.equal(page.url(), urlOf(link));
  });
}

test("a reload keeps the very moment and the start, also of a scene too large for the address", async (t) => {
  const page = await visit(t, pageOf("lab"));
  await page.evaluate(() => sim.preset("ball-pit"));
  const start = await page.evaluate(() => `${sim.bodies()}`);
  await page.click(".gt-steps button:last-child");
  await page.evaluate(() => sim.step(100));
  const work = await shown(page);
  await page.reload();
  await shows(page, work);
  assert.equal(page.url(), urlOf(pageOf("lab")));
  assert.equal(await page.evaluate(() => `${sim.reset() ?? sim.bodies()}`), start);
});

test("Back from another page finds the work and the language chosen there", async (t) => {
  const page = await visit(t, `${pageOf("lab")}?lang=nl`);
  const work = await act(page);
  await page.goto(urlOf("visuals.html"));
  await page.click("[data-lang=en]");
  await page.evaluate(() => history.back());
  await until(page, () => window.cached && document.documentElement.lang === "en");
  await shows(page, work);
  await page.reload();
  await until(page, () => sim && document.documentElement.lang === "en");
});

test("Back from a link returns to the page as it was before, and a bad link leaves it so", async (t) => {
  const page = await visit(t, `${pageOf("lab")}?lang=en`);
  const first = await shown(page);
  await page.evaluate((save) => location.assign(`#scene=${save}).`), sampleSave("lab"));
  await until(page, (first) => sim.document() !== first, first);
  await page.evaluate(() => history.back());
  await shows(page, first);
  await page.evaluate(() => location.assign("#scene=gravity.lab.2.AAAA"));
  await until(page, () => document.querySelector("[part=toast]").textContent.includes("damaged"));
  assert.equal(await shown(page), first);
});
