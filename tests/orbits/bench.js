// Orbits in Chromium against native REBOUND, which is installed into the tool cache on first use.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { simulationReady } from "../support/browser.js";
import { median } from "../support/median.js";
import { seededRandom } from "../support/random.js";
import timeFiles from "./bench-files.js";
import { horizonsTable } from "./files.js";
import compareSky from "./sky/bench.js";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const reference = (name) => JSON.parse(readFileSync(here(`reference/${name}.json`), "utf8"));
const YEAR = 365.25 * 86_400;
const AU = 1.495978707e11;
/** Each side runs this often, in turn. */
const RUNS = 3;

function installPeer() {
  const cache = process.env.GRAVITY_CACHE ?? join(homedir(), ".cache/gravity-toy");
  const folder = join(cache, "rebound-5.2.5");
  const python = join(folder, "bin/python");
  if (!existsSync(python)) execFileSync("python3", ["-m", "venv", folder]);
  execFileSync(python, [
    "-m",
    "pip",
    "install",
    "-q",
    "--disable-pip-version-check",
    "rebound==5.2.5",
  ]);
  return (job) =>
    JSON.parse(execFileSync(python, [here("peer.py")], { input: JSON.stringify(job) }));
}

/** A unit mass, and `count` bodies of `mass` on orbits that reach from `inner` to 1. */
function disc(count, mass, inner) {
  const random = seededRandom(count);
  const orbiting = Array.from({ length: count }, () => {
    const [distance, angle] = [inner + (1 - inner) * random(), 2 * Math.PI * random()];
    const speed = (0.8 + 0.3 * random()) / Math.sqrt(distance);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { mass, x: distance * cos, y: distance * sin, vx: -speed * sin, vy: speed * cos };
  });
  return { G: 1, bodies: [{ mass: 1, x: 0, y: 0, vx: 0, vy: 0 }, ...orbiting] };
}

/** A document of the solar system with `count` massless asteroids. */
function withAsteroids(count) {
  const random = seededRandom(count);
  const angle = () => 360 * random();
  const bodies = Array.from({ length: count }, () => ({
    orbits: "Sun",
    a: (2.1 + 1.2 * random()) * AU,
    e: 0.3 * random(),
    i: 20 * random(),
    node: angle(),
    periapsis: angle(),
    meanAnomaly: angle(),
  }));
  return { preset: "solar-system", bodies };
}

/** Runs in the page. The bodies of a document, by their states. */
function statesOf(scene) {
  sim.load(JSON.stringify(scene));
  const { G, bodies } = JSON.parse(sim.document());
  return { G, bodies };
}

async function cases(page) {
  const { G, bodies } = reference("solar-j2000");
  const eight = reference("classic").find(({ name }) => name === "figure-eight");
  const belt = await page.evaluate(statesOf, withAsteroids(1000));
  const century = { G, bodies, span: 100 * YEAR, epsilon: 1e-4 };
  // `epsilon` loosens IAS15 about as far as the required accuracy allows, or else to ours.
  return [
    { name: "A century, ours with the small forces", ...century, preset: "solar-system" },
    { name: "A century, Newton alone", ...century },
    { name: "Figure eight, 300 turns", G: 1, bodies: eight.bodies, span: 1898, epsilon: 1e-5 },
    { name: "40 planets", ...disc(40, 1e-9, 0.3), span: 30, epsilon: 1e-5 },
    { name: "1,000 asteroids, two years", ...belt, span: 2 * YEAR, epsilon: 1e-4 },
    { name: "300 stars", ...disc(300, 1e-5, 0.1), span: 0.1, epsilon: 1e-3 },
  ];
}

/** Runs in the page. */
function timeAdvance({ preset, G, bodies, span }) {
  sim.load(JSON.stringify(preset ? { preset } : { G, bodies }));
  const start = performance.now();
  sim.advance(span);
  const ms = performance.now() - start;
  const places = JSON.parse(sim.document()).bodies.map(({ x, y, z = 0 }) => [x, y, z]);
  return { ms, places };
}

/** Runs in the page. Reading a pixel forces the raster. */
async function timeFrames() {
  const context = document.querySelector("canvas").getContext("2d");
  const times = [];
  for (let frame = 0; frame < 150; frame++) {
    const start = performance.now();
    await runFrames(1);
    context.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  return {
    "Median ms": times[75],
    "95th percentile ms": times[142],
    "Of the speed asked": sim.actualWarp / sim.warp,
  };
}

/** The largest miss, as a part of that body's distance from the origin or of the typical one. */
function worstMiss({ places }, truth) {
  const sizes = truth.places.map((place) => Math.hypot(...place));
  const typical = sizes.toSorted((a, b) => a - b)[sizes.length >> 1];
  const misses = truth.places.map(
    (place, i) =>
      Math.hypot(...place.map((part, axis) => part - places[i][axis])) /
      Math.max(sizes[i], typical),
  );
  return Math.max(...misses).toExponential(0);
}

async function compare(page, peer, job) {
  const [ours, standard, tuned] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push(await page.evaluate(timeAdvance, job));
    standard.push(peer({ ...job, epsilon: undefined }));
    tuned.push(peer(job));
  }
  const ms = (runs) => median(runs.map((run) => run.ms));
  return {
    Case: job.name,
    "Ours ms": ms(ours),
    "IAS15 ms": ms(standard),
    "× default": ms(standard) / ms(ours),
    "Tuned ms": ms(tuned),
    "× tuned": ms(tuned) / ms(ours),
    "Our miss": job.preset ? "another law" : worstMiss(ours[0], standard[0]),
    "Tuned miss": worstMiss(tuned[0], standard[0]),
  };
}

/** Runs in the page: the milliseconds of a forecast to Mars, and of a day through 1,440 rows. */
function timeFlight(rows) {
  const timed = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  sim.preset("mars");
  sim.advance(0);
  sim.planBurn("Probe", { prograde: 3590 });
  const forecast = timed(() => sim.forecast());
  sim.preset("solar-system");
  sim.open(rows);
  sim.advance(0);
  return [forecast, timed(() => sim.advance(86_400))];
}

async function timeFlights(page) {
  const runs = [];
  for (let run = 0; run < RUNS; run++)
    runs.push(await page.evaluate(timeFlight, horizonsTable(1441)));
  return ["The forecast to Mars", "Following 1,440 rows of a table"].map((Case, index) => ({
    Case,
    ms: median(runs.map((times) => times[index])),
  }));
}

export default async function ({ open, pageWith, table }) {
  const page = await open("visuals-gravity-orbits.html", { manualFrames: true });
  await simulationReady(page);
  const peer = installPeer();
  const rows = [];
  for (const job of await cases(page)) rows.push(await compare(page, peer, job));
  table(`Orbits in wasm against native REBOUND: medians of ${RUNS} runs in turn`, rows);

  const loading = (scene) => `sim.load(${JSON.stringify(JSON.stringify(scene))})`;
  const belt = (count) =>
    loading({ ...withAsteroids(count), warp: YEAR / 12, viewRadius: 4 * AU, tilt: 50 });
  const views = {
    "Solar system": "sim.preset('solar-system')",
    "Tilted, with the catalogue":
      "sim.tilt = 65; sim.catalogue().map((name) => sim.addFromCatalogue(name))",
    "Ten years a second": `sim.warp = ${10 * YEAR}`,
    "A solar eclipse": "sim.preset('solar-system'); sim.goToEclipse({ of: 'sun' })",
    "10,000 asteroids, a month a second": belt(10_000),
    "49,990 asteroids, a month a second": belt(49_990),
    "1,000 stars": loading(disc(1000, 1e-5, 0.1)),
  };
  const frames = [];
  for (const [name, script] of Object.entries(views)) {
    await page.evaluate(script);
    frames.push({ View: name, ...(await page.evaluate(timeFrames)) });
  }
  table("Orbits: a whole frame of the page", frames);
  table(`Orbits: flying, medians of ${RUNS} runs`, await timeFlights(page));
  await timeFiles({ open, pageWith, table });
  await compareSky({ table });
}
