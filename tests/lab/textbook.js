// Runs in the browser: the Lab and Rapier solve two problems that have a closed form.
import RAPIER from "rapier";
import init, { Simulation } from "/site/pkg/lab.js";
import { median } from "../support/median.js";

const G = 9.81;
const RADIUS = 0.1;
const ROUNDS = 5;
/** Rapier gets each frame in one step, and then in more. */
const SUBSTEPS = [1, 10, 100];

/** Let go at 60°, with a period of 2 s. After ten swings and a quarter it is at its lowest. */
function pendulum() {
  let [a, b] = [1, Math.cos(Math.PI / 6)];
  for (let round = 0; round < 8; round++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  const length = G * (a / Math.PI) ** 2;
  const start = { x: length * Math.sin(Math.PI / 3), y: -length / 2 };
  return {
    frames: 1230,
    start,
    exact: { x: 0, y: -length },
    keys: { ropes: [{ body: 0, to: { x: 0, y: 0 }, length }] },
    rig(world, ball) {
      const [pivot, middle] = [world.createRigidBody(RAPIER.RigidBodyDesc.fixed()), { x: 0, y: 0 }];
      world.createImpulseJoint(RAPIER.JointData.rope(length, middle, middle), pivot, ball, true);
    },
  };
}

/** From rest, for 5 s down 30° with μ = 0.2. */
function slope() {
  const [friction, seconds, angle] = [0.2, 5, Math.PI / 6];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = (along, above) => ({ x: along * cos + above * sin, y: above * cos - along * sin });
  const [from, to] = [at(-1, 0), at(50, 0)];
  return {
    frames: 60 * seconds,
    start: at(0, RADIUS),
    exact: at(0.5 * G * (sin - friction * cos) * seconds ** 2, RADIUS),
    keys: { friction, ramps: [{ from, to }] },
    rig(world, ball) {
      ball.collider(0).setFriction(friction);
      world.createCollider(RAPIER.ColliderDesc.segment(from, to).setFriction(friction));
    },
  };
}

function lab({ start, keys }) {
  const sim = new Simulation(null);
  const bodies = [{ ...start, radius: RADIUS }];
  const laws = { units: "si", gravity: G, walls: false, restitution: 0 };
  sim.load(JSON.stringify({ ...laws, bodies, ...keys }));
  return { frame: () => sim.step(), place: () => sim.circle(0), free: () => sim.free() };
}

function rapier({ start, rig }, substeps) {
  const world = new RAPIER.World({ x: 0, y: -G });
  world.timestep = 1 / 60 / substeps;
  const sliding = RAPIER.RigidBodyDesc.dynamic().lockRotations().setCanSleep(false);
  const ball = world.createRigidBody(sliding.setTranslation(start.x, start.y));
  world.createCollider(RAPIER.ColliderDesc.ball(RADIUS).setMass(1), ball);
  rig(world, ball);
  return {
    frame() {
      for (let substep = 0; substep < substeps; substep++) world.step();
    },
    place: () => ball.translation(),
    free: () => world.free(),
  };
}

/** How far from its exact place the ball ends, and the median time of a frame. */
function measure(problem, build, rounds) {
  const runs = Array.from({ length: rounds }, () => {
    const { frame, place, free } = build();
    const start = performance.now();
    for (let done = 0; done < problem.frames; done++) frame();
    const [ms, { x, y }] = [performance.now() - start, place()];
    free();
    return { ms, error: Math.hypot(x - problem.exact.x, y - problem.exact.y) };
  });
  return {
    "Error (m)": runs[0].error.toExponential(1),
    "A frame (µs)": (1000 * median(runs.map(({ ms }) => ms))) / problem.frames,
  };
}

/** A row for each problem and solver. */
export async function compare() {
  await Promise.all([init(), RAPIER.init()]);
  const problems = { "Pendulum, 20.5 s": pendulum(), "Slope, 5 s": slope() };
  return Object.entries(problems).flatMap(([Problem, problem]) => [
    { Problem, Solver: "Lab", ...measure(problem, () => lab(problem), ROUNDS) },
    ...SUBSTEPS.map((substeps) => ({
      Problem,
      Solver: `Rapier, ${60 * substeps} steps a second`,
      ...measure(problem, () => rapier(problem, substeps), substeps > 10 ? 1 : ROUNDS),
    })),
  ]);
}
