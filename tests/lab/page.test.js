// The Lab's page in Chromium, used as a teacher would: real input and real pixels.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fingers, PHONE, pixelAt, press, reveal, until } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const PAGE = "visuals-gravity-lab.html";

const circles = (page) => page.evaluate(() => [...sim.ids()].map((id) => sim.circle(id)));
const frames = (page, count) => page.evaluate((count) => runFrames(count), count);
const step = (page, count) => page.evaluate((count) => sim.step(count), count);
const frame = (page) => page.evaluate(() => sim.totals().frame);
const toast = (page, text) => page.locator(".gt-toast", { hasText: text }).waitFor();

async function type(page, label, text) {
  const field = page.getByRole("textbox", { name: label });
  await reveal(page, field);
  await field.fill(text);
  await page.keyboard.press("Enter");
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await file.path(), "utf8");
}

/** The English page with frames by hand. `at` turns canvas into page pixels. */
async function lab(t, preset, options = {}) {
  const page = await open(t, `${PAGE}?lang=en`, { manualFrames: true, ...options });
  const box = await page.locator(".gt-stage canvas").boundingBox();
  await press(page, preset);
  await page.evaluate(() => scrollTo(0, 0));
  return { page, at: (x, y) => [box.x + x, box.y + y] };
}

test("it starts by itself, under a hero that is anchored at the bottom", async (t) => {
  const page = await open(t, PAGE);
  await until(page, () => sim.totals().frame > 5 && sim.bodyCount > 20);
  const { backgroundImage, backgroundPositionY } = await page
    .locator(".lab-hero")
    .evaluate((hero) => ({ ...getComputedStyle(hero) }));
  assert.match(backgroundImage, /^linear-gradient.*lab-hero\.webp/);
  assert.match(backgroundPositionY, /100%$/);
});

test("a click drops a circle, which turns from blue to warm as it falls", async (t) => {
  const { page, at } = await lab(t, "Empty");
  await page.mouse.click(...at(200, 30));
  await frames(page, 1);
  const [red, , blue] = await pixelAt(page, 210, 40);
  assert.ok(blue > red + 100);
  await frames(page, 44);
  const [{ x, y }] = await circles(page);
  const [laterRed, , laterBlue] = await pixelAt(page, x + 12, y - 12);
  assert.ok(x === 200 && laterRed > laterBlue + 100);
});

test("a fling shows its band and shoots the other way", async (t) => {
  const { page, at } = await lab(t, "Empty");
  await press(page, "Fling");
  await page.mouse.move(...at(300, 200));
  await page.mouse.down();
  await page.mouse.move(...at(400, 200), { steps: 3 });
  await frames(page, 1);
  const band = await Promise.all([351, 357].map((x) => pixelAt(page, x, 200)));
  assert.deepEqual(band, [
    [253, 224, 71, 255],
    [0, 0, 0, 0],
  ]);
  await page.mouse.up();
  const [{ x, vx }] = await circles(page);
  assert.deepEqual([x, vx], [300, -15]);
});

test("a finger throws a circle", async (t) => {
  const { page, at } = await lab(t, "Head-on", PHONE);
  const touch = await fingers(page);
  const [, { x, y }] = await circles(page);
  await touch("touchStart", at(x, y));
  for (let move = 1; move <= 8; move++) {
    await touch("touchMove", at(x, y - 12 * move));
    await frames(page, 1);
  }
  await touch("touchEnd");
  await frames(page, 1);
  assert.ok((await circles(page))[1].vy < -6);
});

test("typed numbers collide as the textbook says, and Run again sets them up again", async (t) => {
  const { page } = await lab(t, "Head-on");
  await press(page, "Pause");
  await type(page, "Mass of #1", "2700");
  await type(page, "vx of #1", "7");
  await press(page, "World");
  await page.getByRole("slider", { name: "Restitution" }).first().fill("0.5");
  const setUp = await circles(page);
  await step(page, 60);
  assert.deepEqual(
    (await circles(page)).map(({ vx }) => vx),
    [4, 8],
  );
  await page.locator("[data-series=lost]", { hasText: "16\u202f200" }).waitFor();
  await page.getByRole("combobox", { name: "Graph" }).selectOption("momentum");
  await page.locator("[data-series=momentumX]", { hasText: "18\u202f000" }).waitFor();
  await press(page, "Run again");
  assert.deepEqual(await circles(page), setUp);
});

test("a mass that cannot be is explained, and the old one stays", async (t) => {
  const { page } = await lab(t, "Head-on");
  await type(page, "Mass of #1", "-3");
  await toast(page, "from 1 to 100\u202f000");
  await type(page, "Mass of #1", "90000");
  await toast(page, "no room");
  assert.equal((await circles(page))[0].mass, 900);
});

test("a full box says so in Dutch", async (t) => {
  const { page } = await lab(t, "Empty");
  await press(page, "NL");
  await page.evaluate(() => {
    while (sim.spawn(100, 100, 0, 0, 6400) !== undefined);
  });
  await toast(page, "Geen plaats");
});

test("slow motion, single steps and the scrub bar move through one history", async (t) => {
  const { page } = await lab(t, "Gas");
  await page.getByRole("combobox", { name: "Slow motion" }).selectOption("0.125");
  await frames(page, 81);
  assert.equal(await frame(page), 10);
  const then = await circles(page);
  await press(page, "Pause");
  await press(page, "Step");
  await press(page, "Step back");
  assert.deepEqual(await circles(page), then);
  await step(page, 100);
  await page.getByRole("slider", { name: "Timeline" }).fill("10");
  await frames(page, 10);
  assert.deepEqual(await circles(page), then);
});

test("the keyboard alone flings, selects, pauses and removes", async (t) => {
  const { page } = await lab(t, "Empty");
  await page.locator(".gt-stage").focus();
  for (const key of ["p", "f", "+", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  const [{ vx, radius }] = await circles(page);
  assert.ok(vx < 0 && radius === 22);
  for (const key of [".", ".", ",", "n", "Delete"]) await page.keyboard.press(key);
  assert.deepEqual([await frame(page), await circles(page)], [1, []]);
});

test("the chart is drawn, and its CSV has a row a frame whose books close", async (t) => {
  const { page } = await lab(t, "Bouncing", { viewport: { width: 1280, height: 1500 } });
  await step(page, 120);
  await press(page, "Pause");
  await until(page, () => {
    const canvas = document.querySelector(".gt-chart");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff3c92fb);
  });
  const csv = await download(page, "Data (CSV)");
  const [names, ...rows] = csv.trim().split("\r\n");
  assert.match(names, /^step,time \(s\),kinetic energy \(px/);
  assert.equal(rows.length, 121);
  for (const row of rows) {
    const [, , kinetic, potential, , lost, added, , , initial, error] = row.split(",").map(Number);
    assertClose(kinetic + potential + lost, initial + added + error, 1e-3, "the energy");
  }
});

test("a link opens the same moment on a phone, and an embed code in a lesson", async (t) => {
  const { page } = await lab(t, "Bouncing");
  await step(page, 50);
  await press(page, "Pause");
  const copy = async (name) => {
    await press(page, name);
    return page.getByLabel("Text to copy").inputValue();
  };
  const phone = await open(t, await copy("Copy link"), PHONE);
  const lesson = await open(t, pageWith(await copy("Copy embed code")));
  for (const each of [page, phone, lesson]) await step(each, 200);
  assert.deepEqual(await circles(phone), await circles(page));
  assert.deepEqual(await circles(lesson), await circles(page));
});

test("a pile is too large for a link, so it travels as a file; a cut file is refused", async (t) => {
  const { page } = await lab(t, "Pile");
  const saved = await download(page, "Copy link");
  const upload = (text) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "lab.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await press(page, "Head-on");
  await upload(saved.slice(0, -20));
  await toast(page, "damaged");
  assert.equal((await circles(page)).length, 2);
  await upload(saved);
  await until(page, (saved) => sim.save() === saved, saved);
});

test("a narrower window keeps every circle in the box", async (t) => {
  const { page } = await lab(t, "Ball pit");
  await step(page, 100);
  const { length } = await circles(page);
  await page.setViewportSize({ width: 380, height: 700 });
  await until(page, () => sim.box().width < 800);
  await step(page, 20);
  const { width, height } = await page.evaluate(() => sim.box());
  const inside = ({ x, y, radius }) => Math.min(x, y, width - x, height - y) >= radius - 1e-9;
  assert.equal((await circles(page)).filter(inside).length, length);
});

test("a preset's tip goes once the scene is edited, and the legend has three figures", async (t) => {
  const { page } = await lab(t, "Head-on");
  await page.getByText("Equal masses swap velocities. Lower").waitFor();
  await page.evaluate(() => {
    sim.edit(0, { mass: 1, vx: 1.5 });
    sim.edit(1, { mass: 1, vx: 0 });
  });
  await page.getByText("Equal masses swap velocities. Lower").waitFor({ state: "detached" });
  const values = await page.locator(".lab-readout > .gt-graph .gt-value").allTextContents();
  assert.deepEqual(values, ["1.13", "0", "1.13", "0", "0"]);
});
