// What every page of the site owes its readers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PAGES, stamped } from "../../site/js/build/pages.js";
import { PHONE, pageOf, SCENES, simulationReady, until } from "../support/browser.js";
import { ROOT } from "../support/server.js";
import { browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const HOST_PAGE = "visuals-ascii-star-runner.html";
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
// Paused scenes keep these tests light.
const STILL = { reducedMotion: "reduce" };

async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`,
  );
}

/** The page's own marked texts, by key. */
const markedTexts = (page) =>
  page.$$eval("[data-i18n]", (all) =>
    all.map((element) => [element.dataset.i18n, element.textContent]),
  );

for (const path of PAGES) {
  const ready = !["index.html", "visuals.html"].includes(path);

  test(`${path} is translated and axe-clean: Dutch on a desktop, English on a phone`, async (t) => {
    const dutch = await open(t, path, { ready, ...STILL });
    assert.deepEqual(await violations(dutch), []);
    const english = await open(t, `${path}?lang=en`, { ready, ...STILL, ...PHONE });
    assert.deepEqual(await violations(english), []);
    const translated = await markedTexts(english);
    const alike = (await markedTexts(dutch)).filter(
      ([, text], index) => text === translated[index][1] && text.includes(" "),
    );
    assert.deepEqual(alike, []);
  });

  test(`${path} runs from disk, fits 320 px, and links only to what exists`, async (t) => {
    const page = await open(t, pathToFileURL(`${ROOT}site/${path}`).href, {
      ready,
      ...STILL,
      ...PHONE,
      viewport: { width: 320, height: 568 },
    });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    const targets = await page.$$eval("[href], [src]", (all) =>
      all.map((element) => element.getAttribute("href") ?? element.getAttribute("src")),
    );
    const missing = targets.filter(
      (target) =>
        !/^(#|data:)/.test(target) &&
        target !== HOST_PAGE &&
        !existsSync(new URL(target, page.url())),
    );
    assert.deepEqual(missing, []);
  });
}

test("the pager leads through every scene and back, and Home and Visuals show each", () => {
  const html = (path) => readFileSync(`${ROOT}site/${path}`, "utf8");
  const link = (path, rel) => new RegExp(`rel="${rel}" href="(.*?)"`).exec(html(path))[1];
  const visited = [HOST_PAGE];
  for (let path = pageOf("toy"); path !== "visuals.html"; path = link(path, "next")) {
    assert.equal(link(path, "prev"), visited.at(-1));
    for (const list of ["index.html", "visuals.html"])
      assert.ok(html(list).includes(`<a href="${path}`));
    visited.push(path);
  }
  assert.deepEqual(visited.slice(1).sort(), SCENES.map(pageOf).sort());
});

for (const scene of SCENES) {
  test(`${scene}: both languages have the same strings, with the same blanks`, async () => {
    const { strings } = await import(`../../site/js/scenes/${scene}/strings.js`);
    const shape = (texts) =>
      Object.fromEntries(
        Object.entries(texts).map(([key, text]) => [key, text.match(/\{\d\}/g)?.sort()]),
      );
    assert.deepEqual(shape(strings.nl), shape(strings.en));
  });

  test(`${scene}: under reduced motion the page comes to rest with a picture`, async (t) => {
    const page = await open(t, pageOf(scene), { ...STILL, manualFrames: true, ready: false });
    await until(page, () => document.getElementById("scene").simulation);
    // Dots opens on its level select, with the canvas hidden.
    await page.evaluate(() => document.getElementById("scene").simulation.loadLevel?.(7));
    await simulationReady(page);
    await until(page, () => void runFrames(1) || pendingFrames() === 0);
    const colours = await page.locator(".gt-stage canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 50, `${colours} colours`);
  });

  test(`${scene}: the element is axe-clean in both languages and themes, and describes its scene`, async (t) => {
    const tag = `gravity-${scene}`;
    const body = `<h1>Lesson</h1><script src="pkg/${scene}.iife.js"></script><${tag} controls></${tag}>`;
    const page = await open(t, pageWith(body), STILL);
    const summaries = new Set();
    for (const lang of ["en", "nl"]) {
      await page.locator(tag).evaluate((element, lang) => element.setAttribute("lang", lang), lang);
      await page
        .locator(tag)
        .evaluate((element, lang) => (element.theme = lang === "nl" ? "light" : "dark"), lang);
      assert.deepEqual(await violations(page), []);
      for (const tab of await page.locator(".gt-tab").all()) {
        await tab.click();
        assert.deepEqual(await violations(page), []);
      }
      summaries.add(await page.locator("[id$=-summary]").textContent());
    }
    assert.equal(summaries.size, 2);
  });
}

test("the Toy's page needs only the documented contract of a host's i18n.js, and no styles.css", async (t) => {
  const page = await open(t, "visuals.html", { ready: false });
  const hostScript = `window.initLanguage = () => { document.documentElement.lang = "en" };`;
  await page.route("**/i18n.js", (route) => route.fulfill({ body: hostScript }));
  await page.route("**/styles.css", (route) =>
    route.fulfill({ body: "", contentType: "text/css" }),
  );
  await page.getByRole("link", { name: "Gravity Toy" }).click();
  await simulationReady(page);
  await page.getByRole("button", { name: "Solar System" }).waitFor();
  await page.evaluate(() => {
    document.documentElement.lang = "nl";
    document.dispatchEvent(new CustomEvent("languagechange"));
  });
  await page.getByRole("button", { name: "Zonnestelsel" }).waitFor();
  assert.ok((await page.locator("canvas").boundingBox()).height > 300);
});

test("every page has the template's header, footer and link preview", () => {
  for (const path of PAGES) {
    const page = readFileSync(`${ROOT}site/${path}`, "utf8");
    assert.equal(page, stamped(path, process.env.SITE_URL));
    for (const part of ['property="og:image"', 'class="site-header"', 'class="site-footer"'])
      assert.ok(page.includes(part), `${path} lacks ${part}`);
  }
});

test("the header's switch sets the theme of every page but the Toy's, and Home's crash is one", async (t) => {
  const page = await open(t, "index.html?lang=en", { ...STILL, ready: false });
  await page.getByRole("button", { name: "Light theme" }).click();
  assert.deepEqual(await violations(page), []);
  await page.getByRole("link", { name: "Crash two galaxies" }).click();
  await until(page, () => document.getElementById("scene")?.simulation?.presetName === "collision");
  const look = () =>
    page.evaluate(() => [
      getComputedStyle(document.documentElement).colorScheme,
      document.querySelectorAll(".theme-switch[aria-pressed=true]").length,
      document.getElementById("scene")?.simulation.theme,
    ]);
  assert.deepEqual(await look(), ["light", 1, "light"]);
  await page.goto(new URL(pageOf("toy"), page.url()).href);
  await simulationReady(page);
  assert.deepEqual(await look(), ["dark", 0, "dark"]);
});

test("nothing in the header overprints, at any width and in either direction", async (t) => {
  const page = await open(t, pageOf("galaxy"), STILL);
  for (const width of [320, 360, 410, 470, 700]) {
    await page.setViewportSize({ width, height: 700 });
    for (const dir of ["ltr", "rtl"]) {
      const overlap = await page.evaluate((dir) => {
        document.dir = dir;
        const boxes = [...document.querySelectorAll("h1, .site-header > *")]
          .map((part) => part.getBoundingClientRect())
          .filter(({ width }) => width)
          .sort((a, b) => a.left - b.left);
        return Math.max(
          ...boxes.map(({ right }, index) => right - (boxes[index + 1]?.left ?? innerWidth)),
        );
      }, dir);
      assert.ok(overlap <= 0, `${overlap} px at ${width}, ${dir}`);
    }
  }
});

test("on a wide phone with storage blocked, the Toy leaves room to scroll and its links keep the language", async (t) => {
  const init = () =>
    Object.defineProperty(window, "localStorage", { get: () => undefined.blocked });
  const viewport = { width: 915, height: 356 };
  const page = await open(t, pageOf("toy"), { ...STILL, ...PHONE, viewport, init });
  assert.ok((await page.locator("canvas").boundingBox()).width < viewport.width - 200);
  await page.getByRole("button", { name: "EN", exact: true }).click();
  await page.reload();
  await page.getByRole("link", { name: "All visuals" }).click();
  await page.getByRole("link", { name: "Embed" }).click();
  await page.getByRole("button", { name: "Copy the code" }).waitFor();
});

test("toy.iife.js is under 70 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(`${ROOT}site/pkg/toy.iife.js`));
  assert.ok(length < 70_000, `${length} bytes`);
});

test("the server that build.sh starts has a kind page for an address that is not there", async (t) => {
  const server = spawn("node", ["site/js/build/serve.js", "0"], { cwd: ROOT });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  const toy = new URL(/http\S+/.exec(line)[0]);
  const [found, missing] = await Promise.all([fetch(toy), fetch(new URL(HOST_PAGE, toy))]);
  assert.deepEqual([toy.search, found.status, missing.status], ["?lang=en", 200, 404]);
  assert.match(await missing.text(), /Out of orbit/);
});
