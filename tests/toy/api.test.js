// The built module, headless in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Simulation } from "../../site/pkg/toy.js";

const { memory } = await init();

test("a bad argument throws an Error that names it, and changes nothing", () => {
  const sim = new Simulation(null, { seed: 1 });
  const before = sim.save();
  const calls = [
    [/^x /, () => sim.spawn(Number.NaN, 1, 0, 0, 5)],
    [/^y /, () => sim.spawn(1, "1", 0, 0, 5)],
    [/^vx /, () => sim.spawn(1, 1, Number.POSITIVE_INFINITY, 0, 5)],
    [/^vy /, () => sim.spawn(1, 1, 0, null, 5)],
    [/^mass /, () => sim.spawn(1, 1, 0, 0, 0)],
    [/^mass /, () => sim.spawn(1, 1, 0, 0)],
    [/^fixed /, () => sim.spawn(1, 1, 0, 0, 5, "yes")],
    [/preset "toString".* solar/, () => sim.preset("toString")],
    [/^preset /, () => sim.preset(3)],
    [/^n /, () => sim.step(-1)],
    [/^n /, () => sim.step(1.5)],
    [/^now /, () => sim.tick()],
    [/^width /, () => sim.resize(-1, 5, 1)],
    [/^height /, () => sim.resize(5, 1e9, 1)],
    [/^pixelRatio /, () => sim.resize(5, 5, 0)],
    [/^paused /, () => Object.assign(sim, { paused: "no" })],
    [/^text /, () => sim.restore(undefined)],
    [/^seed /, () => sim.reseed(-1)],
    [/^canvas /, () => new Simulation("#canvas")],
    [/^canvas /, () => new Simulation({})],
    [/^options /, () => new Simulation(null, 5)],
    [/option "colour"/, () => new Simulation(null, { colour: 1 })],
    [/^maxOrbs /, () => new Simulation(null, { maxOrbs: 2001 })],
    [/^seed /, () => new Simulation(null, { seed: 0.5 })],
    [/^literalPresets /, () => new Simulation(null, { literalPresets: 1 })],
  ];
  for (const [message, call] of calls) {
    assert.throws(
      call,
      (error) => error instanceof Error && message.test(error.message),
      `${call}`,
    );
  }
  assert.equal(sim.save(), before);
});

test("spawn gives ids until the limit, and bodies() is a copy", () => {
  const sim = new Simulation(null, { maxOrbs: 2 });
  sim.clear();
  const ids = [1, 2, 3].map((index) => sim.spawn(index * 100, 50, 1, 2, 1));
  assert.deepEqual([ids[1] - ids[0], ids[2]], [1, undefined]);
  sim.bodies().fill(0);
  assert.deepEqual(sim.bodies(), Float64Array.of(100, 50, 1, 2, 1, 1.5, 200, 50, 1, 2, 1, 1.5));
  assert.deepEqual(
    sim.takeEvents().map(({ type }) => type),
    ["launch", "launch", "refused"],
  );
});

// This comes before the other test of memory, which leaves room to grow in unseen.
test("a backdrop takes no more memory after hours than after minutes", () => {
  const sim = new Simulation(null, { seed: 1 });
  sim.setFraming({ backdrop: true });
  sim.step(10 * 3600);
  const warm = memory.buffer.byteLength;
  sim.step(5 * 60 * 3600);
  assert.equal(memory.buffer.byteLength, warm);
});

test("memory stays level over 1,000 resets and an hour of launches, once undo is full", () => {
  const sim = new Simulation(null, { seed: 1 });
  function play() {
    sim.preset("chaos");
    for (let reset = 0; reset < 1000; reset++) {
      sim.reset();
      sim.step(200);
    }
    sim.preset("solar");
    for (let second = 0; second < 3600; second++) {
      sim.spawn(second % 1100, 40, 1, 0.5, 30);
      sim.step(60);
    }
    return memory.buffer.byteLength;
  }
  const warm = play();
  assert.ok(play() <= 1.1 * warm);
});

test("currentTime and undo go back and forth", () => {
  const sim = new Simulation(null, { seed: 1 });
  sim.step(90);
  const played = sim.bodies();
  sim.clear();
  assert.ok(sim.undo());
  sim.currentTime = 0;
  assert.deepEqual(sim.timeline(), { oldest: 0, position: 0, newest: 90 });
  sim.currentTime = 1.5;
  assert.deepEqual(sim.bodies(), played);
});
