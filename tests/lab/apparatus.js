// Runs in the browser: the time of a step with each kind of apparatus, in seeded random layouts.
import init, { Simulation } from "/site/pkg/lab.js";

const BOX = { units: "si", gravity: "earth", restitution: 0.6, box: { width: 40, height: 30 } };
const MINUTE = 3600;
const TIMED = 240;

let seed = 7;
/** A number from 0 up to `most`. */
function upTo(most) {
  seed = (seed * 16807) % 2147483647;
  return (most * seed) / 2147483647;
}

const ball = (_, index) => ({
  name: `B${index}`,
  x: 1 + 1.9 * (index % 20) + upTo(0.3),
  y: 10 + 3 * Math.floor(index / 20) + upTo(1),
  vx: upTo(6) - 3,
  mass: 0.2 + upTo(5),
  radius: 0.15 + upTo(0.2),
});
const hung = ({ x, y }, body) => ({ body, to: { x: x + upTo(1) - 0.5, y: y + 2 } });

function ramp() {
  const from = { x: upTo(36), y: 1 + upTo(7) };
  return { from, to: { x: from.x + 3, y: from.y + upTo(2) - 1 } };
}

/** Each gives the keys that it adds to a document with these balls. */
const KINDS = {
  Pendulums: (balls) => ({ ropes: balls.map(hung) }),
  Springs: (balls) => ({
    springs: balls.map(hung).map((link) => ({ ...link, stiffness: 20 + upTo(200) })),
  }),
  "Rough ramps": (balls) => ({ friction: 0.25, ramps: balls.map(ramp) }),
  "Pushes, drag and friction": (balls) => ({
    friction: 0.3,
    bodies: balls.map((ball) => ({ ...ball, drag: upTo(0.1), push: { x: upTo(20) - 10 } })),
  }),
  "Chains of ten ropes": (balls) => {
    const hook = (index) => ({ x: 2 + 4 * Math.floor(index / 10), y: 28 });
    const xOf = (index) => hook(index).x + 0.18 * (1 + (index % 10));
    return {
      bodies: balls.map(({ mass }, index) => ({ mass, x: xOf(index), y: 28, radius: 0.05 })),
      ropes: balls.map((_, body) => ({ body, to: body % 10 ? body - 1 : hook(body) })),
    };
  },
};

function timeStep(sim) {
  const start = performance.now();
  sim.step(TIMED);
  return (performance.now() - start) / TIMED;
}

/** A row for each kind. */
export async function timeAll() {
  await init();
  return Object.entries(KINDS).map(([Apparatus, keysFor]) => {
    const row = { Apparatus };
    for (const length of [10, 100]) {
      const [sim, bodies] = [new Simulation(null), Array.from({ length }, ball)];
      sim.load(JSON.stringify({ ...BOX, bodies, ...keysFor(bodies) }));
      row[`${length} balls (ms)`] = timeStep(sim);
      sim.step(MINUTE - TIMED);
      row[`${length}, a minute later (ms)`] = timeStep(sim);
      sim.free();
    }
    return row;
  });
}
