// The benchmark's measurements. This module runs in the page.
import init, { Simulation } from "../../site/pkg/galaxy.js";
import { median } from "../support/median.js";
import { errors, simulationOf } from "./scenes.js";

const THETA = 0.3;
const STAGE = { width: 1100, height: 620 };
const STEPS_TIMED = 6;
const TURNS = 3;
/** The mesh takes some steps to fit its cells to new bodies. */
const SETTLING_STEPS = 32;
const { memory } = await init();
let peer;

export async function loadPeer(bytes) {
  peer = (await WebAssembly.instantiate(new Uint8Array(bytes))).instance.exports;
}

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const repeat = (runs, work) => Array.from({ length: runs }, () => time(work));

const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;

/** The throw of that `turn`, of mass 80, from the rim of a stage of 1100 × 620 and past its middle. */
function throwIn(sim, turn) {
  const angle = 2.4 * turn + 0.5;
  const [x, y] = [550 + 260 * Math.cos(angle), 310 + 260 * Math.sin(angle)];
  sim.pointer("down", 1, x, y, 0);
  sim.pointer("up", 1, x - 90 * Math.cos(angle + 0.5), y - 90 * Math.sin(angle + 0.5), 1200);
}

/** A preset after `steps`, with so many `throws` at its start, or else a layout. */
function scene({ name, count, steps = 5, throws = 0 }, canvas = null, options = STAGE) {
  const sim = simulationOf(Simulation, name, count, canvas, options);
  for (let turn = 0; turn < throws; turn++) throwIn(sim, turn);
  sim.step(steps);
  return sim;
}

/** Gives the peer the bodies of `sim`, in our order. Returns its times for `runs`, and its answer. */
function runPeer(sim, runs, bruteForce) {
  const bodies = sim.bodies();
  const softeningLength = bodies[5];
  peer.clear();
  for (let at = 0; at < bodies.length; at += 6)
    peer.add(bodies[at], bodies[at + 1], bodies[at + 4]);
  let address;
  const times = repeat(runs, () => {
    address = bruteForce
      ? peer.brute_force(softeningLength)
      : peer.barnes_hut(THETA, softeningLength);
  });
  return {
    times,
    bodies,
    answer: new Float32Array(peer.memory.buffer, address, bodies.length / 3),
  };
}

/** Steps differ in which short ranges they sum, so it takes several to time one. */
const stepMs = (sim) => time(() => sim.step(STEPS_TIMED)) / STEPS_TIMED;

/** Bodies at rest could wait for their short range all the time, so there every force is timed. */
const everyForceMs = (sim) => mean(repeat(STEPS_TIMED, () => sim.accelerations()));

/** Our whole step against the peer's accelerations alone, in turn and with as many `runs` each. */
function raceOf(sim, { runs = 1, bruteForce, atRest } = {}) {
  const ourMs = atRest ? everyForceMs : stepMs;
  const [ourTimes, peerTimes] = [[], []];
  let found;
  for (let turn = 0; turn < TURNS; turn++) {
    const { times, bodies, answer } = runPeer(sim, runs, bruteForce);
    found ??= errors(bodies, sim.accelerations(), answer);
    peerTimes.push(...times);
    ourTimes.push(...times.map(() => ourMs(sim)));
  }
  return { stepMs: median(ourTimes), peerMs: median(peerTimes), ours: found[0], theirs: found[1] };
}

export function race(which) {
  const sim = scene(which);
  const result = raceOf(sim, which);
  sim.free();
  return result;
}

/** The bodies after the slowest second of the first minute. From the third second, each has a throw. */
function slowestSecond({ throws = 0, ...which }) {
  const sim = scene(which);
  let slowest = { ms: 0 };
  for (let second = 1; second <= 60; second++) {
    if (second >= 3 && second < 3 + throws) throwIn(sim, second - 3);
    const ms = mean(repeat(60, () => sim.step()));
    if (ms > slowest.ms) slowest = { ms, second, bodies: sim.bodies() };
  }
  sim.free();
  return slowest;
}

/**
 * Finds the slowest second of a minute. The machine's own pace drifts in that time, so its bodies are
 * then timed again, in turn with the start, and raced.
 */
export function minute(which) {
  const { ms, second, bodies } = slowestSecond(which);
  const worst = new Simulation(null, { count: 0 });
  for (let at = 0; at < bodies.length; at += 6) worst.spawn(...bodies.subarray(at, at + 5));
  worst.step(SETTLING_STEPS);
  const start = scene({ ...which, throws: 0 });
  const turns = Array.from({ length: 7 }, () => stepMs(worst) / stepMs(start));
  const raced = raceOf(worst);
  start.free();
  worst.free();
  return { second, playedMs: ms, growth: median(turns), ...raced };
}

/** A step of the spiral, in turn with copying its bodies twice, at 48 bytes each. */
export function againstCopying(count) {
  const sim = scene({ name: "spiral", count });
  const [one, other] = [sim.bodies(), sim.bodies()];
  const copyTwice = () => one.set(other) ?? other.set(one);
  const turns = Array.from({ length: 9 }, () => [stepMs(sim), median(repeat(3, copyTwice))]);
  sim.free();
  return [0, 1].map((side) => median(turns.map((turn) => turn[side])));
}

/** All the memory that the module takes to step and draw a scene. */
export function bytes(which) {
  const sim = scene(which, document.createElement("canvas"));
  sim.draw();
  sim.free();
  return memory.buffer.byteLength;
}

/** Times the script that draws, and that with the raster, which reading a pixel back forces. */
export function drawing({ pixelRatio = 1, tilt = 0, colour = "origin", ...which }) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const sim = scene(which, canvas, { ...STAGE, pixelRatio });
  Object.assign(sim, { tilt, colour });
  const frames = Array.from({ length: 41 }, () => {
    sim.step();
    const scriptMs = time(() => sim.draw());
    return [scriptMs, scriptMs + time(() => canvas.getContext("2d").getImageData(0, 0, 1, 1))];
  });
  sim.free();
  canvas.remove();
  const [scriptMs, wholeMs] = [0, 1].map((part) => median(frames.map((frame) => frame[part])));
  return { scriptMs, wholeMs };
}

/** Times what a user waits for, in a galaxy that has been played with for two seconds. */
export function actions(count) {
  const sim = scene({ name: "spiral", count, steps: 120, throws: 3 });
  const link = sim.save("link");
  const rounds = Array.from({ length: 5 }, () => ({
    linkMs: time(() => sim.save("link")),
    throwMs: time(() => {
      sim.pointer("down", 1, 300, 200, 0);
      sim.pointer("up", 1, 400, 200, 0);
    }),
    undoMs: time(() => sim.undo() && sim.step()),
  }));
  const copy = new Simulation(null, { count: 0 });
  const openMs = time(() => copy.load(link) ?? copy.step(1));
  sim.free();
  copy.free();
  const medians = Object.keys(rounds[0]).map((key) => [key, median(rounds.map((one) => one[key]))]);
  return { ...Object.fromEntries(medians), openMs };
}

/**
 * Sees the first 30 s, as a reader who scrolls down does, and then times going to each of 50 moments
 * in them, until its picture is drawn. The slowest are done again by frames of 11 ms.
 */
export function rewinding(which) {
  const canvas = document.createElement("canvas");
  const stage = { ...STAGE, pixelRatio: 2 };
  const sim = scene({ ...which, count: 50_000, steps: 0 }, canvas, stage);
  const show = (step) => {
    sim.currentTime = step / 60;
    sim.step(0);
    sim.draw();
  };
  sim.paused = true;
  for (let step = 0; step <= 1800; step += 30) show(step);
  // Each is far from the last, so that the copies which a rewind leaves near its goal are of no help.
  const steps = Array.from({ length: 50 }, (_, index) => (index * 997) % 1800);
  // The better of two rounds, because the worst of all would otherwise time the machine's other work.
  const [first, second] = [0, 1].map(() => steps.map((step) => time(() => show(step))));
  const backs = steps
    .map((step, index) => ({ step, ms: Math.min(first[index], second[index]) }))
    .sort((a, b) => b.ms - a.ms);
  const frames = backs.slice(0, 5).map(({ step }) => {
    for (const away of [931, 915, 899]) show((step + away) % 1800);
    sim.currentTime = step / 60;
    let count = 0;
    while (sim.progress !== undefined) sim.tick(++count);
    return count;
  });
  sim.free();
  return {
    medianMs: median(backs.map(({ ms }) => ms)),
    worstMs: backs[0].ms,
    worstFrames: median(frames),
    bytes: memory.buffer.byteLength,
  };
}
