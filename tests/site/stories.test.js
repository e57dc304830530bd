// The stories, the pictures in the lists, and what a visitor sees first.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { STORY_FILES } from "../../site/js/build/stories.js";
import {
  BENCHES,
  keptScenes,
  PHONE,
  pageOf,
  press,
  simulationReady,
  until,
} from "../support/browser.js";
import { PICTURES } from "../support/poses.js";
import { ROOT } from "../support/server.js";
import { assertClose, browserSuite } from "../support/suite.js";

const { open } = browserSuite();
const MANUAL = { manualFrames: true };
const HOME = { ready: false, reducedMotion: "reduce" };

/** A story without a page, after `seconds` of its scene's own time. */
async function told(t, name, seconds = 0) {
  const { document } = STORY_FILES.find((story) => story.name === name);
  const { default: init, Simulation } = await import(`../../site/pkg/${document.scene}.js`);
  await init();
  const sim = new Simulation(null, { width: 800, height: 500 });
  t.after(() => sim.free());
  sim.load(JSON.stringify({ ...document, ...(document.scene === "galaxy" && { count: 1000 }) }));
  sim.step(Math.round(60 * seconds));
  return sim;
}

test("every story opens and runs, has its words in both languages, and is in the manual", async (t) => {
  const manual = readFileSync(`${ROOT}docs/stories.md`, "utf8");
  for (const { name, document } of STORY_FILES) {
    assert.ok((await told(t, name, 0.1)).currentTime > 0, name);
    for (const { en, nl } of [document.title, document.question]) assert.ok(en && nl, name);
    assert.ok(manual.includes(`\`${name}\``), name);
  }
});

test("the stories in Orbits show what they promise", async (t) => {
  assertClose((await told(t, "luxor", 9.5)).observe("Moon").altitude, 82, 0.5);
  const intruder = await told(t, "intruder", 25);
  const earth = intruder.describe("Earth");
  assert.equal(intruder.nameOf(earth.primary), "Intruder");
  assert.ok(earth.eccentricity < 1);
  const apophis = (await told(t, "apophis", 9)).describe("Apophis");
  assert.ok(apophis.distance < 42_164e3, `${apophis.distance} m`);
  assertClose((await told(t, "halley", 9.3)).describe("Halley").speed, 54e3, 500);
});

test("the stories in the Lab show what they promise", async (t) => {
  const column = (sim, index) => [...sim.bodies()].filter((_, at) => at % 6 === index);
  const spread = (values) => Math.max(...values) - Math.min(...values);
  const wave = await told(t, "pendulum-wave");
  const start = column(wave, 0);
  wave.step(40 * 60);
  assert.ok(spread(column(wave, 0).map((x, index) => x - start[index])) < 0.005);
  const tips = async (seconds) =>
    spread(column(await told(t, "butterfly", seconds), 0).filter((_, index) => index % 2));
  assert.ok((await tips(3)) < 0.05 && (await tips(12)) > 0.5);
  assert.equal((await told(t, "avalanche")).bodyCount, 1000);
});

test("every picture is there and small, and none is left over", () => {
  const paths = PICTURES.map(({ path }) => `${path}.webp`);
  for (const path of paths) {
    const { size } = statSync(`${ROOT}site/images/${path}`);
    assert.ok(size < (path.includes("/") ? 16_000 : 60_000), `${path} has ${size} bytes`);
  }
  for (const folder of ["stories", ...BENCHES])
    for (const file of readdirSync(`${ROOT}site/images/${folder}`))
      assert.ok(paths.includes(`${folder}/${file}`), `${folder}/${file}`);
});

for (const scene of BENCHES) {
  test(`${scene}: each scene in the list has a picture, and a story opens from it`, async (t) => {
    const page = await open(t, `${pageOf(scene)}?lang=en#lessons`, MANUAL);
    const buttons = page.locator(".gt-sheet .gt-choice > button");
    await buttons.first().waitFor();
    const pictures = await buttons.evaluateAll((all) =>
      all.map((button) => /images\/(.*)\.webp/.exec(button.style.cssText)?.[1]),
    );
    const wanted = PICTURES.filter((picture) => picture.scene === scene && /\//.test(picture.path));
    assert.deepEqual(pictures.sort(), wanted.map(({ path }) => path).sort());
    const { name, document } = STORY_FILES.findLast(({ document }) => document.scene === scene);
    await press(page, document.title.en);
    await until(page, (name) => location.hash === `#story=${name}` && !sim.paused, name);
  });
}

test("a story is shared by its short address until it is changed, and leads to the next", async (t) => {
  const page = await open(t, `${pageOf("lab")}?lang=en#story=cannon`, {
    ...MANUAL,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const link = async () => {
    await press(page, "Copy link");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.evaluate("runFrames(20)");
  assert.equal(await page.locator(".gt-readout").isVisible(), false);
  assert.match(await link(), /\?lang=en#story=cannon$/);
  await page.evaluate("sim.gravity = 1.6; runFrames(20)");
  assert.doesNotMatch(await link(), /#story/);
  await keptScenes(page, 1);

  await page.getByRole("link", { name: "Next story" }).click();
  await page.getByText("The rose of Venus").first().waitFor();
  await page.goBack();
  await simulationReady(page);
  assert.equal(await page.evaluate(() => sim.gravity), 1.6);
});

test("an unknown story says so, and leaves the first view", async (t) => {
  const page = await open(t, `${pageOf("lab")}?lang=en#story=luxor`, MANUAL);
  await page.getByText("There is no such story here.").first().waitFor();
  assert.equal(await page.evaluate(() => sim.presetName), "perpetual");
});

test("the Lab opens on balls that stay lively, beside a way to the lessons", async (t) => {
  const page = await open(t, `${pageOf("lab")}?lang=en`, { ...MANUAL, ...PHONE });
  const share = await page.evaluate(() => {
    sim.step(120 * 60);
    const { kinetic, potential } = sim.totals();
    return kinetic / (kinetic + potential);
  });
  assert.ok(share > 0.3, `${share}`);
  await page.getByRole("button", { name: /^Choose from \d+ lessons$/ }).click();
  await page.getByRole("button", { name: "Free fall" }).click();
  await until(page, () => sim.presetName === "free-fall");
});

test("Orbits opens at a slant and at a week a second, and says that once", async (t) => {
  const page = await open(t, `${pageOf("orbits")}?lang=en`, MANUAL);
  assert.match(await page.locator("[part=clock]").innerText(), /^\d+ \w+ \d+\s*$/);
  assert.deepEqual(await page.evaluate(() => [sim.tilt, sim.warp, sim.paused]), [
    50,
    604_800,
    false,
  ]);
});

test("Home lists the stories in the reader's language, and under reduced motion fetches no scene", async (t) => {
  const page = await open(t, "index.html", HOME);
  const titles = (language) => STORY_FILES.map(({ document }) => document.title[language]);
  assert.deepEqual(await page.locator(".stories a").allTextContents(), titles("nl"));
  await page.getByRole("button", { name: "EN", exact: true }).click();
  assert.deepEqual(await page.locator(".stories a").allTextContents(), titles("en"));
  assert.equal(await page.locator('script[src$=".iife.js"]').count(), 0);
});

test("Home has loaded before it asks for Galaxy's script, which then takes over from the picture", async (t) => {
  const page = await open(t, "index.html", { ...MANUAL, ...PHONE });
  assert.equal(await page.locator("gravity-galaxy.running").count(), 0, "it has drawn nothing yet");
  await page.evaluate(() => sim.step(100));
  await page.locator("gravity-galaxy.running").waitFor();
  const [loaded, asked] = await page.evaluate(() => [
    performance.getEntriesByType("navigation")[0].loadEventStart,
    performance.getEntriesByType("resource").find(({ name }) => /galaxy\.iife/.test(name))
      .startTime,
  ]);
  assert.ok(asked >= loaded);
});
