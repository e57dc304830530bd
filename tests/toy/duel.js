// Runs in the browser: the baseline and the Toy on the same scene, for timing and for comparing pixels.
import init, { Simulation } from "../../site/pkg/toy.js";
import { median } from "../support/median.js";
import { seededRandom } from "../support/random.js";
import { createToy } from "./baseline/inline-toy.js";

const WIDTH = 1100;
const HEIGHT = 620;

/** The orbs of one of our presets, as arguments for `spawn`. */
function presetOrbs(name, seed) {
  const sim = new Simulation(null, { seed });
  sim.preset(name);
  const bodies = [...sim.bodies()];
  sim.free();
  const orb = (_, index) => [...bodies.slice(index * 6, index * 6 + 5), name === "solar" && !index];
  return Array.from({ length: bodies.length / 6 }, orb);
}

/** Orbs on a jittered grid that flow round the centre, so that few merge while they are timed. */
function swirl(count, [lightest, heaviest], seed) {
  const random = seededRandom(seed);
  const columns = Math.ceil(Math.sqrt((count * WIDTH) / HEIGHT));
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const x = ((index % columns) + 0.4 + random() * 0.2) * (WIDTH / columns);
    const y = (Math.floor(index / columns) + 0.4 + random() * 0.2) * (HEIGHT / rows);
    const mass = lightest + random() * (heaviest - lightest);
    return [x, y, (HEIGHT / 2 - y) * 0.004, (x - WIDTH / 2) * 0.003, mass, false];
  });
}

/** A fixed sun, and orbs of about `mass` that circle it in evenly filled rings, out to the view's edge. */
function rings(count, ringCount, mass, seed) {
  const random = seededRandom(seed);
  const [sun, inner, outer] = [2000, 90, 295];
  const radiusOf = (ring) => inner + ((outer - inner) * ring) / (ringCount - 1);
  const orbs = [[WIDTH / 2, HEIGHT / 2, 0, 0, sun, true]];
  for (let ring = 0, lengthLeft = (ringCount * (inner + outer)) / 2; ring < ringCount; ring++) {
    const radius = radiusOf(ring);
    const inRing = Math.round(((count - orbs.length) * radius) / lengthLeft);
    const [speed, start] = [Math.sqrt((0.2 * sun) / radius), random()];
    for (let index = 0; index < inRing; index++) {
      const angle = 2 * Math.PI * (start + index / inRing);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const place = [WIDTH / 2 + radius * cos, HEIGHT / 2 + radius * sin];
      orbs.push([...place, -speed * sin, speed * cos, mass * (0.5 + random()), false]);
    }
    lengthLeft -= radius;
  }
  return orbs;
}

/** Each scene's orbs, the steps that fill its trails, and the frames that are then timed. */
export const SCENES = {
  "9 orbs (Solar)": (seed) => ({ orbs: presetOrbs("solar", seed), lead: 45, frames: 40 }),
  "60 orbs": (seed) => ({ orbs: swirl(60, [8, 63], seed), lead: 45, frames: 40 }),
  "Chaos mid-merge": (seed) => ({ orbs: presetOrbs("chaos", seed), lead: 130, frames: 40 }),
  "2,000 orbs": (seed) => ({ orbs: swirl(2000, [0.5, 1.5], seed), lead: 45, frames: 3 }),
  "60 in rings": (seed) => ({ orbs: rings(60, 5, 8, seed), lead: 45, frames: 40 }),
  "2,000 in rings": (seed) => ({ orbs: rings(2000, 25, 0.1, seed), lead: 45, frames: 3 }),
};

/** Both sides, each on its own canvas, as `{ load(scene), frame(), draw(), raster(), count() }`. */
export async function contestants(pixelRatio) {
  await init();
  const [theirs, ours] = [0, 1].map(() => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.width = WIDTH * pixelRatio;
    canvas.height = HEIGHT * pixelRatio;
    return canvas.getContext("2d");
  });
  theirs.scale(pixelRatio, pixelRatio);
  let toy;
  function fresh() {
    const options = { width: WIDTH, height: HEIGHT, pixelRatio, maxOrbs: 2000, seed: 1 };
    const sim = new Simulation(ours.canvas, options);
    sim.clear();
    return sim;
  }
  let sim = fresh();
  const baseline = {
    context: theirs,
    load({ orbs, lead }) {
      toy = createToy({ width: WIDTH, height: HEIGHT, maxOrbs: 2000 });
      toy.orbs.length = 0;
      for (const orb of orbs) toy.spawn(...orb);
      for (let step = 0; step < lead; step++) toy.step();
    },
    step: () => toy.step(),
    draw: () => toy.draw(theirs),
    count: () => toy.orbs.length,
  };
  const rust = {
    context: ours,
    load({ orbs, lead }) {
      // A new Toy shows its hint, as the baseline does.
      sim.free();
      sim = fresh();
      for (const orb of orbs) sim.spawn(...orb);
      sim.step(lead);
    },
    step: () => sim.step(),
    draw: () => sim.draw(),
    count: () => sim.bodyCount,
  };
  return [baseline, rust];
}

/** How far the two pictures are apart on the site's dark ground, in levels of 255, above the hint. */
export function difference([first, second]) {
  const [a, b] = [first, second].map(({ context }) => {
    const { width, height } = context.canvas;
    return context.getImageData(0, 0, width, Math.round(height * 0.93)).data;
  });
  const shown = (data, index) => 12 + ((data[index] - 12) * data[index | 3]) / 255;
  let [sum, visible] = [0, 0];
  for (let index = 0; index < a.length; index += 4) {
    const gaps = [0, 1, 2].map((channel) =>
      Math.abs(shown(a, index + channel) - shown(b, index + channel)),
    );
    sum += Math.max(...gaps);
    if (Math.max(...gaps) > 16) visible++;
  }
  return { mean: sum / (a.length / 4), visibleShare: visible / (a.length / 4) };
}

/** Mean milliseconds a frame of script alone, and with the raster that reading a pixel forces. */
function time(side, scene) {
  side.load(scene);
  // The first picture of a scene is timed with its start.
  side.draw();
  side.context.getImageData(0, 0, 1, 1);
  let script = 0;
  const start = performance.now();
  for (let frame = 0; frame < scene.frames; frame++) {
    const before = performance.now();
    side.step();
    side.draw();
    script += performance.now() - before;
    side.context.getImageData(0, 0, 1, 1);
  }
  return { script: script / scene.frames, whole: (performance.now() - start) / scene.frames };
}

/** The sides take turns on fresh seeds. Medians leave out warm-up and other programs' noise. */
export async function race(name, pixelRatio, rounds) {
  const sides = await contestants(pixelRatio);
  const results = [];
  for (let round = 0; round < rounds; round++) {
    const scene = SCENES[name](100 + round);
    results.push(sides.map((side) => ({ ...time(side, scene), orbs: side.count() })));
    await new Promise((done) => setTimeout(done));
  }
  const typical = (side, key) => median(results.map((result) => result[side][key]));
  const [baseline, ours] = [0, 1].map((side) => ({
    script: typical(side, "script"),
    whole: typical(side, "whole"),
  }));
  return { baseline, ours, orbs: typical(1, "orbs"), ...difference(sides) };
}
