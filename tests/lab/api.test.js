// The Lab from a script, headless in Node, and as an element in someone else's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Simulation } from "../../site/pkg/lab.js";
import { browserSuite } from "../support/suite.js";

await init();
const { open, pageWith } = browserSuite();
const lesson = (attributes) =>
  pageWith(`<script src="pkg/lab.iife.js"></script><gravity-lab ${attributes}></gravity-lab>`);
const laws = ({ gravity, restitution, collisions }) => [gravity, restitution, collisions];

test("it starts empty, with the default laws, and a radius is the root of the mass", () => {
  const sim = new Simulation(null, { width: 400, height: 300 });
  assert.deepEqual([sim.bodyCount, ...laws(sim)], [0, 0.3, 0.8, true]);
  sim.spawn(-50, 100, 1, 2, 81);
  assert.deepEqual([...sim.bodies()], [9, 100, 1, 2, 81, 9]);
});

test("a law among the options outranks a preset's", () => {
  const sim = new Simulation(null, { restitution: 0.5 });
  sim.preset("cradle");
  assert.deepEqual(laws(sim), [0, 0.5, true]);
});

test("a bad argument is named and changes nothing", () => {
  const sim = new Simulation(null, { seed: 1 });
  sim.preset("head-on");
  const before = sim.save();
  for (const [call, name] of [
    [() => sim.spawn(1, 1, Number.NaN, 0, 9), /vx/],
    [() => sim.spawn(1, 1, 0, 0, "9"), /mass/],
    [() => sim.spawn(1, 1, 0, 0, 0), /mass/],
    [() => sim.edit(0, { vx: 1, radius: 3 }), /radius/],
    [() => sim.edit(0, { name: "A", colour: 7 }), /colour/],
    [() => sim.setBox(10, 10), /width/],
    [() => (sim.gravity = "moon"), /gravity/],
    [() => (sim.graph = "jerk"), /graph/],
    [() => sim.csv("fr"), /language/],
    [() => sim.chartStep("x", 0), /canvas/],
    [() => sim.remove(9), /id/],
    [() => sim.select(0.5), /id/],
    [() => sim.preset("pulley"), /pulley/],
    [() => (sim.gravity = -1), /gravity/],
    [() => (sim.collisions = "no"), /collisions/],
    [() => (sim.mode = "throw"), /mode/],
    [() => new Simulation(null, { restitution: 1.1 }), /restitution/],
    [() => new Simulation(null, { spin: 1 }), /spin/],
    [() => sim.edit(0, { drag: 1 }), /"si"/],
    [() => sim.setApparatus({ ropes: [{ body: 0, to: 1 }] }), /"si"/],
  ])
    assert.throws(call, name);
  assert.equal(sim.save(), before);
});

test("ids outlast the removal of other circles", () => {
  const sim = new Simulation(null);
  sim.preset("cradle");
  const last = sim.circle(4);
  sim.select(1);
  sim.remove(1);
  assert.deepEqual([[...sim.ids()], sim.circle(4), sim.selected], [[0, 2, 3, 4], last, undefined]);
});

test("the element's attributes outrank its preset, and give way when removed", async (t) => {
  const page = await open(t, lesson('paused preset="gas" gravity="0.1" arrows mode="fling"'));
  const read = () => page.evaluate(() => [sim.presetName, sim.gravity, sim.arrows, sim.mode]);
  assert.deepEqual(await read(), ["gas", 0.1, true, "fling"]);
  const element = page.locator("gravity-lab");
  await element.evaluate((element) => element.setAttribute("preset", "cradle"));
  assert.deepEqual(await read(), ["cradle", 0.1, true, "fling"]);
  await element.evaluate((element) => Object.assign(element, { gravity: null, arrows: null }));
  assert.deepEqual(await read(), ["cradle", 0, false, "fling"]);
});

test("a bad attribute is reported by name, and the element runs with the default", async (t) => {
  const page = await open(t, lesson('restitution="2" scene="gravity.lab.9.AAAA"'));
  assert.deepEqual(await page.evaluate(() => [sim.restitution, sim.presetName]), [0.8, "bounce"]);
  assert.match(page.problems.splice(0).join("\n"), /newer version.*restitution must be/s);
});

test("shrinking the window before the first step loses no circle", () => {
  const sim = new Simulation(null, { seed: 1 });
  for (const preset of ["bounce", "cradle", "gas", "ball-pit", "pile"]) {
    sim.resize(1200, 800);
    sim.preset(preset);
    const count = sim.bodyCount;
    sim.resize(200, 150);
    assert.equal(sim.bodyCount, count, preset);
  }
});

test("in SI the whole API counts in metres, kilograms and seconds, with y up", () => {
  const sim = new Simulation(null);
  sim.load('{ "units": "si", "walls": false, "gravity": "moon" }');
  const cart = sim.addCircle({ mass: 2, x: 1, y: 2, vx: 3 });
  const other = sim.spawn(3, 2, 0, 0, 1);
  sim.step(60);
  const { y, vx, vy } = sim.circle(other);
  assert.deepEqual(
    [sim.units, vx, y.toFixed(9), vy.toFixed(9)],
    ["si", 4, "1.190000000", "-1.620000000"],
  );
  const { circles, before, after } = sim.lastCollision();
  assert.deepEqual([circles[cart].after.vx, before.px, after.px], [1, 6, 6]);
  assert.match(sim.csv(), /^frame,seconds \(s\),kinetic \(J\),.*,A vx \(m\/s\),/);
  assert.deepEqual(sim.unitSystem().limits.mass, [0.001, 1e6]);
});

test("in pixels the CSV of a program keeps the API's names", () => {
  const names =
    "frame,seconds,kinetic,potential,total,lost,added,momentumX,momentumY,initial,error";
  assert.equal(new Simulation(null).csv().split("\r\n")[0], names);
});
