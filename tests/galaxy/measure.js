// The benchmark's measurements. This module runs in the page.
import init, { Simulation } from "../../site/pkg/galaxy.js";
import { median } from "../support/median.js";
import { errors, simulationOf } from "./scenes.js";

const THETA = 0.3;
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

/** A preset after `steps`, with three heavy throws if it is `thrownAt`, or else a layout. */
function scene({ name, count, steps = 5, thrownAt }, canvas = null, options = {}) {
  const sim = simulationOf(Simulation, name, count, canvas, options);
  for (const x of thrownAt ? [500, 550, 600] : []) {
    sim.pointer("down", 1, x, 300, 0);
    sim.pointer("up", 1, x + 5, 305, 2500);
  }
  sim.step(steps);
  return sim;
}

/**
 * Our whole step against the peer's accelerations alone. They take turns, and in each the peer gets
 * our bodies as they are then, in our order.
 */
export function race({ turns = 5, runs = 1, bruteForce, ...which }) {
  const sim = scene(which);
  const [ourTimes, peerTimes] = [[], []];
  let found;
  for (let turn = 0; turn < turns; turn++) {
    const bodies = sim.bodies();
    const softeningLength = bodies[5];
    peer.clear();
    for (let at = 0; at < bodies.length; at += 6)
      peer.add(bodies[at], bodies[at + 1], bodies[at + 4]);
    let address;
    const solve = () => {
      address = bruteForce
        ? peer.brute_force(softeningLength)
        : peer.barnes_hut(THETA, softeningLength);
    };
    peerTimes.push(...repeat(runs, solve));
    const answer = new Float32Array(peer.memory.buffer, address, bodies.length / 3);
    found ??= errors(bodies, sim.accelerations(), answer);
    ourTimes.push(...repeat(runs, () => sim.step()));
  }
  sim.free();
  return { stepMs: median(ourTimes), peerMs: median(peerTimes), ours: found[0], theirs: found[1] };
}

/** All the memory that the module takes to step and draw a scene. */
export function bytes(which) {
  const sim = scene(which, document.createElement("canvas"), { width: 1100, height: 620 });
  sim.draw();
  sim.free();
  return memory.buffer.byteLength;
}

/** Times the script that draws, and that with the raster, which reading a pixel back forces. */
export function drawing({ pixelRatio = 1, tilt = 0, colour = "origin", ...which }) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const sim = scene(which, canvas, { width: 1100, height: 620, pixelRatio });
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
  const sim = scene({ name: "spiral", count, steps: 120, thrownAt: true });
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
 * Sees the first 30 s, as a reader who scrolls down does, and then times going to each of 100 moments
 * in them, until its picture is drawn. The slowest are done again by frames of 11 ms.
 */
export function rewinding(which) {
  const canvas = document.createElement("canvas");
  const stage = { width: 1100, height: 620, pixelRatio: 2 };
  const sim = scene({ ...which, count: 50_000, steps: 0 }, canvas, stage);
  const show = (step) => {
    sim.currentTime = step / 60;
    sim.step(0);
    sim.draw();
  };
  /** So that the copies which a rewind leaves near its goal are of no help. */
  const comeFromAfar = (step) => {
    for (const away of [931, 915, 899]) show((step + away) % 1800);
  };
  sim.paused = true;
  for (let step = 0; step <= 1800; step += 30) show(step);
  const backs = Array.from({ length: 100 }, (_, index) => {
    const step = (index * 997) % 1800;
    // The better of two, because the worst of hundreds would otherwise time the machine's other work.
    const tries = [0, 1].map(() => comeFromAfar(step) ?? time(() => show(step)));
    return { step, ms: Math.min(...tries) };
  }).sort((a, b) => b.ms - a.ms);
  const frames = backs.slice(0, 5).map(({ step }) => {
    comeFromAfar(step);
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
