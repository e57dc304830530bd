// A teacher's problem in kilograms and metres, on the page and in an element.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fingers, PHONE, press, reveal, simulationReady, until } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";
import { at, ball, drag, field, frames, PROJECTOR, teacher, type } from "./teacher.js";

const { open, pageWith } = browserSuite();
const lesson = teacher(open);

const legend = (page) => page.locator(".lab-readout > .gt-graph .gt-value").allTextContents();

test("a typed problem is answered by the graph, the table and the live fields", async (t) => {
  const page = await lesson(t, "Your own problem");
  await type(page, "vx of A", "3");
  await type(page, "x of B", "3,0");
  await press(page, "Play");
  await frames(page, 50);
  await press(page, "Pause");
  assert.deepEqual(await legend(page), ["2", "4", "6"]);
  assert.equal(await field(page, "vx of B").inputValue(), "4");
  await press(page, "Before/after");
  const cells = page.locator(".lab-collision :is(tbody, tfoot) td");
  // The table is made once the browser has measured its room.
  await cells.first().waitFor();
  assert.equal((await cells.allTextContents()).join(" "), "3 1 6 2 9 1 0 4 0 4 0 8   6 6 9 9");
  await press(page, "Run again");
  assert.equal((await ball(page, 0)).vx, 3);
});

test("typing goes to the ball it began on, and a focused field follows a collision", async (t) => {
  const page = await lesson(t, "Your own problem");
  await field(page, "vx of A").fill("6");
  await page.mouse.click(...(await at(page, 4, 1.5)));
  assert.deepEqual([(await ball(page, 0)).vx, (await ball(page, 1)).vx], [6, 0]);
  await field(page, "vx of A").focus();
  await page.evaluate(() => sim.step(30));
  assert.equal(await field(page, "vx of A").inputValue(), "2");
  await type(page, "Mass of B", "0.0001");
  await page.locator(".gt-toast", { hasText: "at least 0.001 kg" }).waitFor();
});

test("a ball is added, named, coloured, sized and removed, and undo takes each back", async (t) => {
  const page = await lesson(t, "Your own problem");
  const before = await page.evaluate(() => sim.bodies().join());
  await press(page, "Add a ball");
  await type(page, "Name of C", "<b>Truck");
  await page.getByLabel("Colour of <b>Truck").fill("#123456");
  await type(page, "Radius of <b>Truck", "0.4");
  const { name, colour } = await page.evaluate(() => sim.named()[2]);
  assert.deepEqual([name, colour, (await ball(page, 2)).radius], ["<b>Truck", "#123456", 0.4]);
  await page.locator(".gt-legend button", { hasText: "<b>Truck" }).first().waitFor();
  await press(page, "Remove <b>Truck");
  for (let action = 0; action < 5; action++) await press(page, "Undo");
  assert.equal(await page.evaluate(() => sim.bodies().join()), before);
});

test("a mouse and a finger drag a ball and its arrow to round numbers", async (t) => {
  const page = await lesson(t, "Your own problem");
  await drag(page, await at(page, 4, 1.5), await at(page, 4.49, 2.01));
  await drag(page, await at(page, 2, 1.5), await at(page, 2.49, 1.99));
  assert.deepEqual(
    [await ball(page, 1), await ball(page, 0)].map(({ x, y, vx, vy }) => [x, y, vx, vy]),
    [
      [4.5, 2, 0, 0],
      [1, 1.5, 3, 1],
    ],
  );

  const phone = await lesson(t, "Your own problem", PHONE);
  const touch = await fingers(phone);
  await touch("touchStart", await at(phone, 4, 1.5));
  for (const x of [3.5, 3, 2.62]) await touch("touchMove", await at(phone, x, 1.52));
  await touch("touchEnd");
  await until(phone, () => sim.circle(1).x === 2.6 && sim.circle(1).y === 1.5);
});

test("a lesson waits for the prediction and stops at its end, and what is typed then is for the next run", async (t) => {
  const page = await lesson(t, "Sticking together");
  await page.locator("[part=question]", { hasText: "How fast" }).waitFor();
  assert.equal(await page.evaluate(() => sim.totals().frame), 0);
  await press(page, "Play");
  await frames(page, 200);
  assert.deepEqual(await page.evaluate(() => [sim.paused, sim.totals().seconds]), [true, 1.5]);
  await type(page, "Mass of B", "4");
  assert.deepEqual([(await ball(page, 0)).vx, (await ball(page, 1)).mass], [3, 4]);
  await press(page, "Play");
  await frames(page, 200);
  assertClose((await ball(page, 1)).vx, 1, 1e-12, "the speed");
});

test("every lesson has a button and a question in both languages", async (t) => {
  const page = await lesson(t, "Elastic collision");
  const texts = new Set();
  const names = (await page.evaluate(() => sim.lessons())).filter((name) => name !== "own");
  for (const language of ["EN", "NL"]) {
    await page.getByRole("button", { name: language, exact: true }).click();
    for (const name of names) {
      await page.locator('.gt-tab[value="presets"]').click();
      await page.locator(`button[value="${name}"]`).click();
      assert.equal(await page.evaluate(() => sim.presetName), name);
      texts.add(await page.locator("[part=question] > span").textContent());
    }
  }
  assert.equal([...texts].filter((text) => text.endsWith("?")).length, 2 * names.length);
});

test("the graph's cursor moves the timeline and reads the values there", async (t) => {
  const page = await lesson(t, "Elastic collision");
  await page.evaluate(() => sim.step(90));
  await page.getByRole("combobox", { name: "Graph" }).selectOption("vx");
  const { x, y, width } = await page.locator(".gt-chart").first().boundingBox();
  await drag(page, [x + 0.8 * width, y + 20], [x + 0.3 * width, y + 20]);
  assert.deepEqual(await legend(page), ["3", "0", "2"]);
  const { position, newest } = await page.evaluate(() => sim.timeline());
  assert.ok(position > 10 && position < 30 && newest === 90);
  await page.locator(".gt-legend button").first().click();
  assert.deepEqual(await page.evaluate(() => sim.named().map(({ graphed }) => graphed)), [
    false,
    true,
  ]);
});

test("the World tab sets the laws, and the Moon's gravity by name", async (t) => {
  const page = await lesson(t, "Free fall");
  await press(page, "Moon");
  await page.getByRole("slider", { name: "Restitution of the walls" }).fill("0.5");
  await type(page, "Width", "12");
  await press(page, "Stick");
  const laws = () => [
    sim.gravity,
    sim.restitution,
    sim.wallRestitution,
    sim.box().width,
    sim.stick,
  ];
  assert.deepEqual(await page.evaluate(laws), [1.62, 0, 0.5, 12, true]);
  await type(page, "Gravity", "3,5");
  await press(page, "Run again");
  assert.deepEqual(await page.evaluate(laws), [3.5, 0, 0.5, 12, true]);
});

test("the Dutch download has columns of numbers, with units in the headings", async (t) => {
  const page = await lesson(t, "Elastische botsing", PROJECTOR, "nl");
  await page.evaluate(() => sim.step(30));
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Gegevens (CSV)")]);
  const rows = (await readFile(await file.path(), "utf8"))
    .trim()
    .split("\r\n")
    .map((line) => line.split(";"));
  const last = Object.fromEntries(rows[0].map((heading, column) => [heading, rows.at(-1)[column]]));
  assert.deepEqual(
    ["tijd (s)", "A x (m)", "A kinetische energie (J)"].map((heading) => last[heading]),
    ["0,5", "2,4", "9"],
  );
});

test("a teacher's link fills a phone's width, with her question and a running graph in view", async (t) => {
  const page = await lesson(t, "Your own problem");
  await type(page, "Question", "Who wins?");
  await press(page, "Copy link");
  const link = await page.getByLabel("Text to copy").inputValue();
  assert.ok(link.length < 2000);
  const phone = await open(t, link, PHONE);
  await press(phone, "Play");
  await until(phone, () => sim.totals().frame > 5);
  const screen = phone.viewportSize();
  assert.ok((await at(phone, 6, 0))[0] - (await at(phone, 0, 0))[0] > 0.75 * screen.width);
  for (const part of [
    phone.getByText("Who wins?", { exact: true }),
    phone.locator(".gt-chart").first(),
  ]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= screen.height);
  }
});

test("a locked lesson with its chart fits 700 by 600, and can be played but not changed", async (t) => {
  const element =
    '<gravity-lab style="width: 700px" preset="elastic" controls locked paused></gravity-lab>';
  const page = await open(t, pageWith(`<script src="pkg/lab.iife.js"></script>${element}`));
  const [whole, chart] = await Promise.all(
    ["gravity-lab", ".gt-chart"].map((part) => page.locator(part).first().boundingBox()),
  );
  assert.ok(whole.width === 700 && whole.height <= 600 && chart.height > 100);
  await drag(page, await at(page, 3.5, 1), await at(page, 6, 1));
  assert.equal((await ball(page, 1)).x, 3.5);
  await press(page, "Play");
  await until(page, () => sim.circle(1).vx === 4);
});

test("attributes apply on top of a lesson, in its units", async (t) => {
  const element =
    '<gravity-lab paused preset="free-fall" gravity="mars" wall-restitution="0.5" strobe="false" centre-of-mass graph="y"></gravity-lab>';
  const page = await open(t, pageWith(`<script src="pkg/lab.iife.js"></script>${element}`));
  const read = () => [sim.gravity, sim.wallRestitution, sim.strobe, sim.centreOfMass, sim.graph];
  assert.deepEqual(await page.evaluate(read), [3.71, 0.5, false, true, "y"]);
  await page.locator("gravity-lab").evaluate((lab) => {
    for (const name of lab.getAttributeNames().slice(2)) lab.removeAttribute(name);
  });
  assert.deepEqual(await page.evaluate(read), [9.81, 0, true, false, "vy"]);
});

test("Run again keeps what was typed, added and deleted, and takes back a push", async (t) => {
  const page = await lesson(t, "Your own problem");
  await type(page, "vx of A", "3");
  for (const change of [
    () => type(page, "Mass of B", "4"),
    () => type(page, "Width", "7"),
    () => press(page, "Add a ball"),
    () => page.locator(".gt-stage").press("Delete"),
    async () => {
      const { x, y } = await ball(page, 0);
      await drag(page, await at(page, x, y), await at(page, x, y + 0.5));
    },
  ]) {
    await page.evaluate(() => sim.step(70));
    await change();
    await press(page, "Run again");
    const { x, y, vx } = await ball(page, 0);
    assert.deepEqual([x, y, vx], [1, 1.5, 3]);
  }
  const changed = () => [sim.circle(1).mass, sim.box().width, sim.bodyCount];
  assert.deepEqual(await page.evaluate(changed), [4, 7, 2]);

  await reveal(page, page.getByRole("button", { name: "Gas", exact: true }));
  await page.getByRole("button", { name: "Gas", exact: true }).dblclick();
  await press(page, "Undo");
  assert.deepEqual(await page.evaluate(changed), [4, 7, 2]);
  assert.equal(await page.evaluate(() => sim.paused), true);
});

test("pausing shows the rings to drag, also when a lesson stops by itself", async (t) => {
  const page = await lesson(t, "Elastic collision");
  const picture = () => page.locator(".gt-stage canvas").evaluate((canvas) => canvas.toDataURL());
  for (const count of [20, 200]) {
    await press(page, "Play");
    await frames(page, count);
    await page.evaluate(() => (sim.paused = true));
    await frames(page, 2);
    const paused = await picture();
    await page.evaluate(() => sim.seek(sim.timeline().position));
    await frames(page, 2);
    assert.ok(paused === (await picture()));
  }
});

test("the next lesson shows its graph on a phone, also after the table was chosen", async (t) => {
  const page = await lesson(t, "Elastic collision", PHONE);
  await press(page, "Before/after");
  await page.locator(".lab-collision").waitFor();
  await press(page, "Free fall");
  await page.locator(".gt-chart").first().waitFor();
});

test("a title keeps the question, and a long question shows its limit and survives a reload", async (t) => {
  const page = await lesson(t, "Elastic collision");
  await type(page, "Title", "Carts");
  await page.locator("[part=question]", { hasText: "Can B leave faster" }).waitFor();
  await field(page, "Question").fill("Why? ".repeat(180));
  await page.getByText("900 of at most 1000").waitFor();
  await page.reload();
  await simulationReady(page);
  assert.deepEqual(await page.evaluate(() => [sim.title, sim.question.length]), ["Carts", 899]);
});
