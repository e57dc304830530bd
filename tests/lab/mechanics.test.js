// Forces and apparatus on the page: setting them up, and reading the answers off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, press, reveal } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";
import { at, ball, drag, field, frames, PROJECTOR, teacher, type } from "./teacher.js";

const { open } = browserSuite();
const lesson = teacher(open);
const G = 9.81;

const ANSWERS = {
  "A drop from 45 m": ["flight time 3.029 s", "speed 29.71 m/s"],
  "A throw, with and without air": ["range 38.32 m", "range 28.45 m"],
  "A braking car": ["distance 29.12 m"],
  "A slope with friction": ["A reaches the floor", "speed 5.064 m/s"],
  "A spring": ["period 0.9935 s"],
  "A pendulum": ["period 2.007 s", "period 2.153 s"],
  "A ball whirled on a rope": ["tension 8 N"],
  "A ballistic pendulum": ["height 0.2039 m"],
  "Glancing hit": ["angle between the paths 90°"],
};

const entries = (page) => page.locator(".lab-happenings button");
const told = async (page) =>
  (await page.locator(".lab-happenings").innerText()).replace(/\s+/g, " ");

async function showResults(page) {
  const swap = page.locator('.lab-swap[aria-pressed="false"]:visible');
  if (await swap.count()) await swap.click();
}

/** Steps until the experiment is over. */
const finish = (page) =>
  page.evaluate(() => {
    for (let step = 0; step < 1000 && !sim.ended; step++) sim.step();
  });

async function add(page, choice) {
  await press(page, "Add…");
  await page.getByRole("button", { name: choice, exact: true }).click();
}

/** The figures that do not fit in the width of the read-out. */
const cutFigures = (page) =>
  page.locator(".lab-readout :is(td, .gt-value):visible").evaluateAll((all) =>
    all
      .filter((figure) => {
        const [own, room] = [figure, figure.closest(".lab-readout")].map((element) =>
          element.getBoundingClientRect(),
        );
        return figure.scrollWidth > own.width + 1 || own.right > room.right + 1;
      })
      .map((figure) => figure.textContent),
  );

for (const [screen, options] of Object.entries({ projector: PROJECTOR, phone: PHONE }))
  test(`each lesson's answer can be read from the page on a ${screen}`, async (t) => {
    const page = await lesson(t, "A spring", options);
    for (const [title, figures] of Object.entries(ANSWERS)) {
      await press(page, title);
      assert.equal(await page.locator("[part=answer]").textContent(), "");
      await finish(page);
      await showResults(page);
      const text = await told(page);
      for (const figure of figures) assert.ok(text.includes(figure), `${figure} is not in ${text}`);
      assert.deepEqual(await cutFigures(page), []);
    }
  });

test("a slope is set up from the Add menu, and each addition is one step for undo", async (t) => {
  const page = await lesson(t, "Your own problem");
  assert.equal(await page.locator(".lab-card").count(), 0);
  await page.evaluate(() => sim.remove(1));
  await add(page, "Ramp");
  await add(page, "Friction");
  await type(page, "Angle", "25");
  await type(page, "A to the foot", "2");
  await type(page, "μ sliding", "0,1");
  await page.evaluate(() => sim.step(90));
  const [foot] = await page.evaluate(() => sim.happenings());
  const angle = (25 * Math.PI) / 180;
  assertClose(foot.speed, Math.sqrt(4 * G * (Math.sin(angle) - 0.1 * Math.cos(angle))), 1e-6);
  for (let action = 0; action < 5; action++) await press(page, "Undo");
  assert.deepEqual(await page.evaluate(() => [sim.gravity, sim.apparatus().ramps]), [0, []]);
  assert.equal(await page.locator(".lab-card").count(), 0);
});

test("after a run, apparatus is set up from the start, and a steeper ramp keeps the way down", async (t) => {
  const page = await lesson(t, "A slope with friction");
  await finish(page);
  await type(page, "Angle", "40");
  await finish(page);
  assertClose(await page.evaluate(() => sim.happenings()[0].distance), 4, 1e-6);
  await add(page, "Rope on A");
  const [rope] = await page.evaluate(() => sim.apparatus().ropes);
  assert.equal(await page.evaluate(() => sim.timeline().position), 0);
  assert.equal(rope.to.x, (await ball(page, 0)).x);
});

test("the guide's throw gives the guide's answer", async (t) => {
  const page = await lesson(t, "Your own problem", PHONE);
  await press(page, "Earth");
  await type(page, "Width", "50");
  await type(page, "Height", "10");
  await press(page, "Wait for landing");
  await (await reveal(page, field(page, "Mass of B"))).tap();
  await press(page, "Remove B");
  await add(page, "Speed and angle");
  for (const [label, text] of Object.entries({ y: "0.25", Speed: "72 km/h", Angle: "35" }))
    await type(page, `${label} of A`, text);
  await finish(page);
  await page.locator('.gt-tab[aria-expanded="true"]').click();
  await showResults(page);
  assert.match(await told(page), /A lands range 38\.32 m height 6\.707 m flight time 2\.339 s/);
});

test("every setting that has a control has a label", async (t) => {
  const page = await lesson(t, "A spring", PROJECTOR);
  for (const control of ["Earth", "Ruler"])
    await reveal(page, page.getByText(control, { exact: true }));
  const keys = await page.evaluate(() => sim.properties().map(({ key }) => key));
  const labels = await page.locator(".gt :is(button, .gt-field > span)").allTextContents();
  assert.ok(labels.includes("Ruler") && labels.includes("Walls"));
  assert.deepEqual(
    labels.filter((label) => keys.includes(label)),
    [],
  );
});

test("speed, angle, a push and drag are typed, and come back from a link", async (t) => {
  const page = await lesson(t, "Your own problem");
  await add(page, "Speed and angle");
  await type(page, "Angle of B", "90");
  await type(page, "Speed of B", "3");
  await add(page, "Push on B");
  await type(page, "Force", "5");
  await add(page, "Air drag on B");
  await type(page, "k in F", "0.5");
  await press(page, "Copy link");
  const copy = await open(t, await page.getByLabel("Text to copy").inputValue());
  const { drag, net } = await copy.evaluate(() => sim.forces(1));
  assert.deepEqual([drag.y, net], [-4.5, { x: 5, y: -4.5 }]);
});

test("a rope's fixed point is dragged, and a spring that is too stiff is refused", async (t) => {
  const page = await lesson(t, "A pendulum");
  await drag(page, await at(page, 0.5, 1.4), await at(page, 0.701, 1.499));
  const [rope] = await page.evaluate(() => sim.apparatus().ropes);
  assert.deepEqual(rope, { body: 0, to: { x: 0.7, y: 1.5 }, length: 1 });
  assertClose((await ball(page, 0)).x, 0.7 + Math.sin(Math.PI / 36), 1e-9);

  await press(page, "A spring");
  await type(page, "Mass of A", "1 g");
  await type(page, "Stiffness", "1e6");
  await page.locator(".gt-toast", { hasText: "too stiff" }).waitFor();
  assert.equal(await page.evaluate(() => sim.apparatus().springs[0].stiffness), 20);
});

test("a drag across the graph reads a slope and a mean", async (t) => {
  const page = await lesson(t, "A braking car");
  await finish(page);
  await page.getByRole("button", { name: "Slope and mean" }).click();
  const remark = page.locator(".gt-remark").first();
  assert.match(await remark.textContent(), /slope [-−]6\.87 m\/s²/, "up to the stop");
  const { x, y, width } = await page.locator(".gt-chart").first().boundingBox();
  await drag(page, [x + 0.3 * width, y + 20], [x + 0.7 * width, y + 20]);
  assert.ok(await page.evaluate(() => sim.stretchEnds()[0] > 0.5));
  assert.match(await remark.textContent(), /slope [-−]6\.87 m\/s²/);
  await type(page, "From", "0");
  await type(page, "to", "2");
  assert.match(await remark.textContent(), /mean 13\.1 m\/s/);
});

test("every collision can be read, with no figure cut, and a click goes there", async (t) => {
  const page = await lesson(t, "Your own problem", PHONE);
  await type(page, "Mass of A", "20000");
  await type(page, "Mass of B", "1250");
  await type(page, "vx of B", "-0.25");
  assert.match(await field(page, "Mass of B").inputValue(), /^1\s?250$/);
  assert.match(await field(page, "vx of B").inputValue(), /^[-−]0\.25$/);
  await page.evaluate(() => sim.step(150));
  await page.locator('.gt-tab[aria-expanded="true"]').click();
  await showResults(page);
  const [first, ...others] = await page.evaluate(() => sim.happenings());
  assert.ok(others.some(({ kind }) => kind === "collision"));
  await entries(page).first().click();
  await frames(page, 2);
  assert.equal(await page.evaluate(() => sim.timeline().position), first.step);
  assert.match(await page.locator(".lab-collision .lab-scroll:visible").innerText(), /40\s?000/);
  assert.deepEqual(await cutFigures(page), []);
});

test("the box grows round a typed place, and a fall on the Moon is played to its landing", async (t) => {
  const page = await lesson(t, "Your own problem");
  await type(page, "y of A", "10");
  assert.deepEqual(await page.evaluate(() => [sim.circle(0).y, sim.box().height > 10]), [10, true]);
  await press(page, "Free fall");
  await press(page, "Moon");
  await finish(page);
  const { flightTime } = await page.evaluate(() => sim.happenings()[0]);
  assertClose(flightTime, Math.sqrt(9.8 / 1.62), 1e-9);
});

test("a lesson that is chosen by keyboard keeps the focus in the panel", async (t) => {
  const page = await lesson(t, "A spring");
  await (await reveal(page, page.getByRole("button", { name: "Your own problem" }))).focus();
  await page.keyboard.press("Enter");
  await field(page, "Mass of A").waitFor();
  assert.equal(await page.locator(".gt :focus-visible:visible").count(), 1);
});
