// Runs in the browser: the Lab and Rapier take the same circles through the same 300 steps.
import RAPIER from "rapier";
import init, { Simulation } from "/site/pkg/lab.js";
import { median } from "../support/median.js";
import { seededRandom } from "../support/random.js";

const [WIDTH, HEIGHT] = [1200, 800];
const STEPS = 300;
const ROUNDS = 3;
/** The two take turns, so that a busy machine slows both alike. */
const TURN = 10;
/** Rapier's tolerances are made for bodies of about a metre. */
const PIXELS_PER_METRE = 10;

/** Circles without overlap, spread over the box: x, y, vx, vy and radius. */
function layOut({ count, radii: [least, most], speed }) {
  const random = seededRandom(count);
  const columns = Math.ceil(Math.sqrt((count * WIDTH) / HEIGHT));
  const cell = [WIDTH / columns, HEIGHT / Math.ceil(count / columns)];
  return Array.from({ length: count }, (_, index) => {
    const radius = least + (most - least) * random();
    const [x, y] = [index % columns, Math.floor(index / columns)].map(
      (place, axis) => (place + 0.5) * cell[axis] + (random() - 0.5) * (cell[axis] - 2 * radius),
    );
    return [x, y, (2 * random() - 1) * speed, (2 * random() - 1) * speed, radius];
  });
}

function lab(circles, laws) {
  const sim = new Simulation(null, { width: WIDTH, height: HEIGHT, ...laws });
  for (const [x, y, vx, vy, radius] of circles) sim.spawn(x, y, vx, vy, radius ** 2);
  if (sim.bodyCount !== circles.length) throw new Error("The box refused some circles.");
  return {
    step: () => sim.step(),
    // A step that is too costly covers less time, and the rest has to be made up.
    frame: () => sim.totals().frame,
    finish() {
      const bodies = sim.bodies();
      sim.free();
      return circles.map((_, index) => [bodies[6 * index], bodies[6 * index + 1]]);
    },
  };
}

function rapier(circles, { gravity, restitution }) {
  const metres = (pixels) => pixels / PIXELS_PER_METRE;
  const world = new RAPIER.World({ x: 0, y: metres(gravity) * 60 * 60 });
  const add = (shape, body) =>
    world.createCollider(shape.setRestitution(restitution).setFriction(0), body);
  const [width, height] = [metres(WIDTH), metres(HEIGHT)];
  for (const [x, y] of [
    [-0.5, 0.5],
    [1.5, 0.5],
    [0.5, -1],
    [0.5, 2],
  ])
    add(RAPIER.ColliderDesc.cuboid(width / 2, height).setTranslation(x * width, y * height));
  const bodies = circles.map((circle) => {
    const [x, y, vx, vy, radius] = circle.map(metres);
    const moving = RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y);
    const body = world.createRigidBody(moving.setLinvel(vx * 60, vy * 60));
    add(RAPIER.ColliderDesc.ball(radius), body);
    return body;
  });
  let frame = 0;
  return {
    step() {
      world.step();
      frame++;
    },
    frame: () => frame,
    finish() {
      const places = bodies.map((body) => Object.values(body.translation()));
      world.free();
      return places.map((place) => place.map((metres) => metres * PIXELS_PER_METRE));
    },
  };
}

function deepestOverlap(places, circles) {
  const discs = places.map(([x, y], index) => ({ x, y, radius: circles[index][4] }));
  discs.sort((a, b) => a.x - a.radius - (b.x - b.radius));
  let deepest = 0;
  for (const [index, a] of discs.entries()) {
    for (let next = index + 1; next < discs.length; next++) {
      const b = discs[next];
      if (b.x - b.radius > a.x + a.radius) break;
      deepest = Math.max(deepest, a.radius + b.radius - Math.hypot(a.x - b.x, a.y - b.y));
    }
  }
  return deepest;
}

/**
 * For the Lab and then Rapier: the mean time of a simulated frame, the longest step, and the deepest overlap at
 * the end. The times are medians over the rounds, each of which is a whole run.
 */
export async function race({
  gravity = 0.3,
  restitution = 0.8,
  speed = 0,
  runs = ROUNDS,
  ...layout
}) {
  await Promise.all([init(), RAPIER.init()]);
  const circles = layOut({ speed, ...layout });
  const rounds = Array.from({ length: runs }, () => {
    const engines = [lab, rapier].map((build) => build(circles, { gravity, restitution }));
    const times = engines.map(() => []);
    for (let done = 0; done < STEPS; done += TURN) {
      for (const [side, { step, frame }] of engines.entries()) {
        while (frame() < done + TURN) {
          const start = performance.now();
          step();
          times[side].push(performance.now() - start);
        }
      }
    }
    return engines.map(({ finish }, side) => ({ times: times[side], places: finish() }));
  });
  return [0, 1].map((side) => {
    const own = rounds.map((round) => round[side]);
    return {
      ms: median(own.map(({ times }) => times.reduce((sum, ms) => sum + ms) / STEPS)),
      longest: median(own.map(({ times }) => Math.max(...times))),
      overlap: deepestOverlap(own[0].places, circles),
    };
  });
}
