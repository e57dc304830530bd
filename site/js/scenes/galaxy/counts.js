import { GalaxySimulation } from "#wasm/galaxy.js";

/** The stops of the body-count slider. */
export const COUNTS = [
  1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 300, 500, 700, 1000,
].map((thousands) => thousands * 1000);

/** What a frame at 60 Hz has for a step, and for a step and its picture together. */
const BUDGET_MS = { step: 10.5, frame: 14 };
/** Drawing this many pixels takes as long as stepping one body. */
const PIXELS_AS_BODY = 50;
/** The most that a live picture has, as in drawing.rs. */
const LIVE = { pixels: 1.5e6, ratio: 2 };
/** A small canvas gains nothing from more than one body to this many CSS pixels. */
const AREA_PER_BODY = 3;
const START = { least: 5000, most: 100_000 };
const PROBE_COUNT = 5000;
/** Browsers start on unoptimised code, and need about this long to replace it. */
const PROBE_MS = 110;
/** Some browsers' clocks count whole milliseconds. */
const WINDOW_MS = 2;
/** Ends the probe where the clock stands still, as under a test's fake timers. */
const WINDOW_STEPS = 20;

/** The best that this device was seen to manage. */
let bodiesPerMs = 0;
let settled = false;

/**
 * Times a small galaxy until the device is seen to be fast `enough`, or time is up.
 * @param {() => boolean} enough
 */
function probe(enough) {
  const sim = new GalaxySimulation(null, { count: PROBE_COUNT, seed: 1 });
  sim.step();
  const end = performance.now() + PROBE_MS;
  while (!enough() && !settled) {
    const start = performance.now();
    let steps = 0;
    for (; steps < WINDOW_STEPS && performance.now() - start < WINDOW_MS; steps++) sim.step();
    const now = performance.now();
    bodiesPerMs = Math.max(bodiesPerMs, (PROBE_COUNT * steps) / (now - start));
    settled = now > end;
  }
  sim.free();
}

/**
 * The largest stop that this device runs smoothly, in a view of this size.
 * @param {{ width?: number, height?: number }} size
 */
export function smoothCount({ width = 1100, height = 620 }) {
  const wanted = Math.min((width * height) / AREA_PER_BODY, START.most);
  const ratio = Math.min(devicePixelRatio, LIVE.ratio);
  const drawing = Math.min(width * height * ratio * ratio, LIVE.pixels) / PIXELS_AS_BODY;
  const smooth = () =>
    Math.min(bodiesPerMs * BUDGET_MS.step, bodiesPerMs * BUDGET_MS.frame - drawing);
  if (smooth() < wanted && !settled) probe(() => smooth() >= wanted);
  return COUNTS[stopAtOrBelow(Math.max(Math.min(smooth(), wanted), START.least))];
}

/** @param {number} count */
export const stopAtOrBelow = (count) =>
  Math.max(0, COUNTS.filter((stop) => stop <= count).length - 1);
