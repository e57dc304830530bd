// Runs in the browser: inputs made from a seed, and the time of a frame on each.
import { median } from "../support/median.js";
import { seededRandom } from "../support/random.js";

const times = (count, act) => Array.from({ length: count }, (_, index) => act(index));

const orbs = (count) => (sim, random) => {
  sim.clear();
  times(count, () =>
    sim.spawn(random() * 1100, random() * 600, random() - 0.5, random() - 0.5, 2 + random() * 9),
  );
};

const stars = (count) => (sim, random) => {
  sim.count = count;
  sim.reseed(Math.floor(random() * 1e9));
  sim.preset("collision");
  sim.step(2);
};

const asteroids = (count) => (sim, random) => {
  sim.preset("solar-system");
  sim.advance(random() * 1e8);
  times(count, () => {
    const [distance, angle] = [2.4e11 + random() * 1e11, random() * 2 * Math.PI];
    const [cos, sin, speed] = [Math.cos(angle), Math.sin(angle), Math.sqrt(1.327e20 / distance)];
    sim.spawn(cos * distance, sin * distance, -sin * speed, cos * speed, 1e18);
  });
};

const studied = (count) => (sim, random) => {
  asteroids(count)(sim, random);
  sim.show = ["ellipse", "areas", "periods", "velocity", "force"];
  sim.showOrbit("Mars");
  // The Laws tab holds the table.
  const host = document.querySelector("#scene, [controls]");
  (host?.shadowRoot ?? host)?.querySelector('[value="laws"][aria-expanded="false"]')?.click();
};

const fromEarth = (sim, random) => {
  asteroids(0)(sim, random);
  sim.setFrame("Earth");
  sim.warp = 30 * 86_400;
  sim.step(2400);
};

const lookingUp = (sim, random) => {
  const observer = { latitude: 120 * random() - 60, longitude: 360 * random() - 180 };
  const view = { lookUp: true, follow: "Mars", tab: "view/events" };
  sim.load(JSON.stringify({ preset: "solar-system", date: "2027-01-01", observer, ...view }));
};

const circles = (count) => (sim, random) => {
  sim.preset("empty");
  const columns = Math.ceil(Math.sqrt(count * 1.8));
  const gap = 780 / columns;
  times(count, (index) => {
    const [x, y] = [(index % columns) + 0.5, Math.floor(index / columns) + 0.5];
    sim.spawn(
      x * gap,
      y * gap,
      random() * 4 - 2,
      random() * 4 - 2,
      (gap * (0.25 + random() * 0.1)) ** 2,
    );
  });
};

const flight = (level) => (sim, random) => {
  sim.loadLevel(level);
  for (const { x, y } of sim.solution()) sim.placeWell(x + random(), y + random());
  sim.launchParticle();
};

const draft = (count) => (sim, random) => {
  const wall = () => ({ x: 200 + random() * 700, y: random() * 700, width: 20, height: 100 });
  sim.newLevel();
  sim.changeLevel({ targetPosition: { x: 1100, y: 100 }, walls: times(count, wall) });
};

export const WORKLOADS = {
  toy: { "9 orbs": orbs(9), "60 orbs": orbs(60) },
  galaxy: { "5,000 bodies": stars(5000), "100,000 bodies": stars(100_000) },
  orbits: {
    "The solar system": asteroids(0),
    "With 1,000 asteroids": asteroids(1000),
    "Every overlay": studied(0),
    "Every overlay, 20,000 asteroids": studied(20_000),
    "Paths from Earth, at full length": fromEarth,
    "Looking up, with the list of events": lookingUp,
  },
  lab: { "30 circles": circles(30), "5,000 circles": circles(5000) },
  dots: { "Level 2": flight(2), "Level 7": flight(7), "The editor, solving 32 walls": draft(32) },
};

/** A small and a large workload to keep and open. The Galaxy's replay has a table of its own. */
export const KEPT = {
  toy: ["9 orbs", "60 orbs"],
  orbits: ["The solar system", "Every overlay, 20,000 asteroids"],
  lab: ["30 circles", "5,000 circles"],
  dots: ["The editor, solving 32 walls"],
};

/** The page's or element's scene if there is one, else a class on a bare canvas. */
export async function player(scene) {
  const host = document.querySelector("#scene, [controls]");
  if (host) {
    while (!host.simulation) await new Promise((done) => setTimeout(done, 20));
    const canvas = (host.shadowRoot ?? host).querySelector(".gt-stage canvas");
    // Observers must see the stage before the frame loop starts.
    const started = async () => {
      do await new Promise((done) => setTimeout(done, 20));
      while (!pendingFrames());
    };
    return { sim: host.simulation, canvas, started, frame: () => runFrames(1) };
  }
  const entry = await import(`../../site/pkg/${scene}.js`);
  await entry.default();
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const own = new (entry.Simulation ?? entry.DotsGame)(canvas, { width: 1100, height: 620 });
  let now = 0;
  function frame() {
    now += 1000 / 60;
    own.tick(now);
  }
  return { sim: own, canvas, started() {}, frame };
}

/** The milliseconds of `act` and of the frames after it, with layout and raster forced. */
async function timed({ canvas, frame }, frames, act) {
  const start = performance.now();
  act?.();
  for (let count = 0; count < frames; count++) {
    await frame();
    canvas.getBoundingClientRect();
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
  }
  return performance.now() - start;
}

/** Mean milliseconds a frame over 90 frames: the median of three runs. */
export async function timeFrame(scene, workload, seed) {
  const playing = await player(scene);
  const runs = [];
  for (let run = 0; run < 3; run++) {
    WORKLOADS[scene][workload](playing.sim, seededRandom(seed));
    await playing.started();
    runs.push((await timed(playing, 90)) / 90);
  }
  return median(runs);
}

/** Milliseconds from each way of keeping or opening a scene to the next picture: medians of five. */
export async function timeKeeping(scene, workload, seed) {
  const playing = await player(scene);
  const { sim } = playing;
  WORKLOADS[scene][workload](sim, seededRandom(seed));
  await playing.started();
  await timed(playing, 30);
  const kept = {};
  const jobs = {
    "document()": () => Object.assign(kept, { text: sim.document() }),
    "save()": () => Object.assign(kept, { save: sim.save() }),
    "load()": () => sim.load(kept.text),
    "restore()": () => sim.restore(kept.save),
    "undo()": sim.undo && (() => sim.undo()),
  };
  const runs = Object.entries(jobs).map(([name, job]) => ({ name, job, times: [] }));
  for (let run = 0; run < 5; run++)
    for (const { job, times } of runs) if (job) times.push(await timed(playing, 1, job));
  return Object.fromEntries(runs.map(({ name, job, times }) => [name, job ? median(times) : ""]));
}
