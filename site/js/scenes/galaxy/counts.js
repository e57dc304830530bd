import { GalaxySimulation } from "#wasm/galaxy.js";

/** The stops of the body-count slider. */
export const COUNTS = [
  1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 300, 500, 700, 1000,
].map((thousands) => thousands * 1000);

/** With drawing, a step of this length still fits a frame at 60 Hz. */
const STEP_BUDGET_MS = 10.5;
/** A small canvas gains nothing from more than one body to this many CSS pixels. */
const PIXELS_PER_BODY = 3;
const START = { least: 5000, most: 100_000 };
const PROBE_COUNT = 5000;
/** Browsers start on unoptimised code, and need about this long to replace it. */
const PROBE_MS = 110;
/** Some browsers' clocks count whole milliseconds. */
const WINDOW_MS = 2;
/** Ends the probe where the clock stands still, as under a test's fake timers. */
const WINDOW_STEPS = 20;

/** The most bodies that this device was seen to manage. */
let deviceCount = 0;
let settled = false;

/**
 * Times a small galaxy until it is clear that `wanted` bodies are smooth, or time is up.
 * @param {number} wanted
 */
function probe(wanted) {
  const sim = new GalaxySimulation(null, { count: PROBE_COUNT, seed: 1 });
  sim.step();
  const end = performance.now() + PROBE_MS;
  while (deviceCount < wanted && !settled) {
    const start = performance.now();
    let steps = 0;
    for (; steps < WINDOW_STEPS && performance.now() - start < WINDOW_MS; steps++) sim.step();
    const now = performance.now();
    deviceCount = Math.max(deviceCount, (PROBE_COUNT * steps * STEP_BUDGET_MS) / (now - start));
    settled = now > end;
  }
  sim.free();
}

/**
 * The largest stop that this device runs smoothly, in a view of this size.
 * @param {{ width?: number, height?: number }} size
 */
export function smoothCount({ width = 1100, height = 620 }) {
  const wanted = Math.min((width * height) / PIXELS_PER_BODY, START.most);
  if (deviceCount < wanted && !settled) probe(wanted);
  return COUNTS[stopAtOrBelow(Math.max(Math.min(deviceCount, wanted), START.least))];
}

/** @param {number} count */
export const stopAtOrBelow = (count) =>
  Math.max(0, COUNTS.filter((stop) => stop <= count).length - 1);
