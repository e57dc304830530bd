// The built module, headless in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Simulation } from "../../site/pkg/galaxy.js";
import { errors, simulationOf } from "./scenes.js";

const { memory } = await init();

// First, because wasm memory never shrinks.
test("a million bodies take under 180 bytes each, whatever is done with them", () => {
  const sim = new Simulation(null, { count: 1_000_000, seed: 1 });
  sim.step(2);
  for (let round = 0; round < 2; round++) {
    sim.spawn(100, 0, 0, 1, 100);
    sim.step(2);
    sim.picture(1100, 620);
    sim.undo();
    sim.step(1);
  }
  sim.free();
  // So little softening leaves the work to the tree.
  const sparse = new Simulation(null, { count: 1_000_000, seed: 1, softening: 1e-4 });
  sparse.step(2);
  sparse.free();
  assert.ok(memory.buffer.byteLength < 180e6, `${memory.buffer.byteLength}`);
});

test("a bad argument throws an Error that names it, and changes nothing", () => {
  const sim = new Simulation(null, { count: 300, seed: 1 });
  const state = () => [sim.save(), sim.bodies(), sim.view];
  const before = state();
  const calls = [
    [/^x /, () => sim.spawn(Number.NaN, 0, 0, 0, 1)],
    [/^vy /, () => sim.spawn(0, 0, 0, 1e13, 1)],
    [/^mass /, () => sim.spawn(0, 0, 0, 0, 0)],
    [/^form.kind .* galaxy/, () => sim.spawn(0, 0, 0, 0, 1, { kind: "comet" })],
    [/^form.share /, () => sim.spawn(0, 0, 0, 0, 1, { kind: "galaxy", share: 2 })],
    [/preset "bar".* spiral/, () => sim.preset("bar")],
    [/^count .* 1000000/, () => Object.assign(sim, { count: 1_000_001 })],
    [/^count /, () => Object.assign(sim, { count: "500" })],
    [/^colour .* speed/, () => Object.assign(sim, { colour: "red" })],
    [/^tilt .* 80/, () => Object.assign(sim, { tilt: 81 })],
    [/^zoom /, () => sim.setFraming({ zoom: 0 })],
    [/^scale /, () => sim.lookAt(5, 5, 0)],
    [/^width /, () => sim.picture(0, 10)],
    [/^width × height /, () => sim.picture(8000, 8000)],
    [/^count /, () => new Simulation(null, { count: 1e9 })],
    [/^count /, () => new Simulation(null, { count: 2.5 })],
    [/^G /, () => new Simulation(null, { G: -1 })],
    [/^softening /, () => new Simulation(null, { softening: 0 })],
    [/^dt /, () => new Simulation(null, { dt: Number.NaN })],
    [/option "theta"/, () => new Simulation(null, { theta: 0.3 })],
  ];
  for (const [message, call] of calls) assert.throws(call, { name: "Error", message });
  assert.deepEqual(state(), before);
});

test("the options reach the law and the step", () => {
  const sim = new Simulation(null, { count: 0, G: 2, softening: 9, dt: 0.5 });
  assert.deepEqual([sim.spawn(0, 0, 0, 0, 125), sim.spawn(4, 0, 0, 0, 250)], [0, 1]);
  const rounded = (numbers) => [...numbers].map((number) => Math.round(number * 1e4) / 1e4);
  // d² + softening = 5², so a unit mass pulls with 2 × 4 / 125.
  assert.deepEqual(rounded(sim.accelerations()), [16, 0, -8, 0]);
  sim.step();
  assert.deepEqual(rounded(sim.bodies()), [2, 0, 8, 0, 125, 3, 3, 0, -4, 0, 250, 3]);
});

test("a document plays up to its moment by ticks, or at once for a call that needs the bodies", () => {
  const sim = new Simulation(null, { count: 500, seed: 1 });
  sim.step(10);
  sim.spawn(100, 0, 0, 1, 50);
  sim.step(10);
  assert.deepEqual(sim.takeEvents(), [
    { type: "launch", id: 500, x: 100, y: 0, vx: 0, vy: 1, mass: 50 },
  ]);
  for (const finish of [(copy) => copy.tick(0), (copy) => copy.bodies()]) {
    const copy = new Simulation(null);
    copy.load(sim.document());
    assert.deepEqual([copy.replay.step, copy.replay.lastStep, copy.bodyCount], [0, 20, 501]);
    finish(copy);
    assert.deepEqual([copy.replay, copy.steps, copy.bodies()], [undefined, 20, sim.bodies()]);
  }
});

test("100,000 added bodies can be saved and opened, and with one more saving says why not", () => {
  const sim = simulationOf(Simulation, "discs", 100_000);
  const copy = new Simulation(null);
  copy.restore(sim.save());
  assert.ok(Buffer.from(copy.bodies().buffer).equals(Buffer.from(sim.bodies().buffer)));
  assert.equal(sim.spawn(0, 0, 0, 0, 1), 100_000);
  for (const write of [() => sim.save(), () => sim.document()])
    assert.throws(write, { code: "save-bodies", message: /more than 100000 bodies/ });
  sim.free();
  copy.free();
});

const SCENES = {
  discs: 20_000,
  clumps: 20_000,
  uniform: 20_000,
  outliers: 20_000,
  spiral: 60_000,
  collapse: 60_000,
};
for (const [layout, count] of Object.entries(SCENES)) {
  test(`accelerations follow the order of bodies() and are accurate: ${layout}`, () => {
    const sim = simulationOf(Simulation, layout, count);
    for (const when of ["before a step", "after one"]) {
      const [{ median, worst }] = errors(sim.bodies(), sim.accelerations());
      assert.ok(median <= 0.2 && worst <= 1, `${when}: ${median}%, ${worst}%`);
      sim.step();
    }
    sim.free();
  });
}
