// The built module, headless in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Simulation } from "../../site/pkg/galaxy.js";
import { errors, simulationOf } from "./scenes.js";

const { memory } = await init();

// First, because wasm memory never shrinks.
test("a million bodies take under 250 bytes each, and further steps take no more", () => {
  const sim = new Simulation(null, { count: 1_000_000, seed: 1 });
  sim.step(2);
  const bytes = memory.buffer.byteLength;
  sim.picture(1100, 620);
  sim.reset();
  sim.step(2);
  assert.ok(memory.buffer.byteLength < Math.min(250e6, 1.2 * bytes), `${memory.buffer.byteLength}`);
  sim.free();
});

test("a bad argument throws an Error that names it, and changes nothing", () => {
  const sim = new Simulation(null, { count: 300, seed: 1 });
  const state = () => [sim.save(), sim.bodies(), sim.view];
  const before = state();
  const calls = [
    [/^x /, () => sim.spawn(Number.NaN, 0, 0, 0, 1)],
    [/^vy /, () => sim.spawn(0, 0, 0, 1e13, 1)],
    [/^mass /, () => sim.spawn(0, 0, 0, 0, 0)],
    [/preset "bar".* spiral/, () => sim.preset("bar")],
    [/^count .* 1000000/, () => Object.assign(sim, { count: 1_000_001 })],
    [/^count /, () => Object.assign(sim, { count: "500" })],
    [/colour "red".* speed/, () => Object.assign(sim, { colour: "red" })],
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

for (const layout of ["discs", "clumps", "uniform", "outliers"]) {
  test(`accelerations follow the order of bodies() and are accurate: ${layout}`, () => {
    const sim = simulationOf(Simulation, layout, 20_000);
    for (const when of ["before a step", "after one"]) {
      const [{ median, worst }] = errors(sim.bodies(), sim.accelerations());
      assert.ok(median <= 0.2 && worst <= 1, `${when}: ${median}%, ${worst}%`);
      sim.step();
    }
    sim.free();
  });
}
