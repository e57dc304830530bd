// The benchmark's measurements. This module runs in the page.
import init, { Simulation } from "../../site/pkg/galaxy.js";
import { errors, SOFTENING, simulationOf } from "./scenes.js";

const THETA = 0.3;
const ROUNDS = 4;
const { memory } = await init();
let peer;

export async function loadPeer(bytes) {
  peer = (await WebAssembly.instantiate(new Uint8Array(bytes))).instance.exports;
}

/** The shortest time that `work` takes, over at least `runs` runs and `forMs`. */
function best(work, runs, forMs = 0) {
  const end = performance.now() + forMs;
  let least = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs || performance.now() < end; run++) {
    const start = performance.now();
    work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** The peer's time for the accelerations of `bodies`, and its answer. */
function runPeer(bodies, method) {
  peer.clear();
  for (let at = 0; at < bodies.length; at += 6)
    peer.add(bodies[at], bodies[at + 1], bodies[at + 4]);
  const length = Math.sqrt(SOFTENING);
  let address;
  const solve = () => {
    address = method === "brute force" ? peer.brute_force(length) : peer.barnes_hut(THETA, length);
  };
  const ms = best(solve, 1, 150);
  return { ms, answer: new Float32Array(peer.memory.buffer, address, bodies.length / 3) };
}

/** Our whole step against the peer's accelerations alone, on the same bodies. */
export function race(layout, count, method) {
  const sim = simulationOf(Simulation, layout, count);
  const unsorted = sim.bodies();
  const [first] = errors(unsorted, sim.accelerations());
  // They take turns, so that a busy spell cannot fall on one side only.
  const rounds = Array.from({ length: ROUNDS }, () => {
    const peerMs = runPeer(unsorted, method).ms;
    const stepMs = best(() => sim.step(), 5, 400);
    // Steps sort the bodies in space. The peer does not, but gains much when it is done for it.
    const { ms: sortedPeerMs, answer } = runPeer(sim.bodies(), method);
    return { peerMs, stepMs, sortedPeerMs, answer };
  });
  const [peerMs, stepMs, sortedPeerMs] = ["peerMs", "stepMs", "sortedPeerMs"].map((key) =>
    Math.min(...rounds.map((round) => round[key])),
  );
  const [ours, theirs] = errors(sim.bodies(), sim.accelerations(), rounds.at(-1).answer);
  sim.free();
  return { stepMs, peerMs, sortedPeerMs, first, ours, theirs };
}

/** The time of a step, and all the memory that the module has taken so far. */
export function scale(source, count) {
  const isLayout = source === "discs";
  const sim = isLayout
    ? simulationOf(Simulation, source, count)
    : new Simulation(null, { count, seed: 1 });
  const stepMs = best(() => sim.step(), 8, 500);
  sim.free();
  return { stepMs, bytes: memory.buffer.byteLength };
}

/** Times a preset some way into its run. Reading a pixel back forces the picture onto the canvas. */
export function frame(preset, count, pixelRatio) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const sim = new Simulation(canvas, { width: 1100, height: 620, pixelRatio, count, seed: 2 });
  sim.preset(preset);
  // The bodies are made by the first call that needs them.
  const setUpMs = best(() => sim.recentre(), 1);
  const stepMs = best(() => sim.step(), 5, 700);
  let turn = 0;
  const draw = () => {
    // A view that has not changed would be shown from the last picture.
    sim.lookAt(++turn % 2, 0, sim.view.scale);
    sim.draw();
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
  };
  const drawMs = best(draw, 10, 500);
  sim.free();
  canvas.remove();
  return { setUpMs, stepMs, drawMs };
}
