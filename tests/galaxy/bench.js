// The Galaxy against the particular crate, both in WebAssembly in one page.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { simulationReady } from "../support/browser.js";

const PRESETS = ["spiral", "collision", "collapse", "ring"];

/** Each takes as long as a minute's steps, so a million stars get only the worst case. */
const MINUTES = [
  ...PRESETS.map((name) => ({ name, count: 200_000 })),
  ...[3, 12].map((throws) => ({ name: "spiral", count: 200_000, throws })),
  { name: "spiral", count: 1_000_000, throws: 12 },
];

const RACES = [
  ...PRESETS.map((name) => ({ name, count: 1_000_000 })),
  ...["discs", "clumps", "uniform", "outliers"].map((name) => ({ name, count: 100_000 })),
  ...["spiral", "uniform"].map((name) => ({ name, count: 10_000, runs: 5 })),
  ...["discs", "clumps"].map((name) => ({ name, count: 1000, runs: 50, bruteForce: true })),
].map((race) => ({ ...race, atRest: !PRESETS.includes(race.name) }));

const DRAWINGS = [
  { name: "spiral", count: 100_000 },
  { name: "spiral", count: 400_000 },
  { name: "spiral", count: 400_000, pixelRatio: 2 },
  { name: "spiral", count: 1_000_000 },
  { name: "spiral", count: 1_000_000, tilt: 60 },
  { name: "spiral", count: 1_000_000, colour: "speed" },
  { name: "collision", count: 1_000_000 },
];

const PAGE = "visuals-gravity-galaxy.html";
const BACKDROP = `<script src="pkg/galaxy.iife.js"></script>
  <gravity-galaxy backdrop style="width: 1300px; height: 360px"></gravity-galaxy>`;

function buildPeer() {
  const cwd = fileURLToPath(new URL("peer", import.meta.url));
  const target = "wasm32-unknown-unknown";
  const options = [
    "--quiet",
    "--locked",
    "--release",
    "--target",
    target,
    "--target-dir",
    "target",
  ];
  execFileSync("cargo", ["build", ...options], { cwd, stdio: "inherit" });
  return readFileSync(`${cwd}/target/${target}/release/galaxy_peer.wasm`);
}

const percent = ({ median, worst }) => `${median.toFixed(3)} / ${worst.toFixed(2)}`;

export default async function ({ open, pageWith, table }) {
  /** Calls the functions of measure.js in a new page, which has a wasm memory of its own. */
  async function measurer() {
    const page = await open(pageWith(""));
    return (...call) =>
      page.evaluate(
        async ([name, ...values]) => (await import("/tests/galaxy/measure.js"))[name](...values),
        call,
      );
  }

  const measure = await measurer();
  await measure("loadPeer", [...buildPeer()]);
  // Lets the browser optimise both modules.
  for (const count of [5000, 60_000]) await measure("race", { name: "spiral", count, runs: 3 });

  const minutes = [];
  for (const which of MINUTES) {
    const { second, playedMs, growth, stepMs, peerMs, ours } = await measure("minute", which);
    minutes.push({
      Scene: describe(which),
      Stars: which.count,
      "Slowest second": second,
      "Step as played, ms": playedMs,
      "Timed again, ms": stepMs,
      "Times the start": growth,
      "particular, ms": peerMs,
      "Times faster": peerMs / stepMs,
      "Our error": percent(ours),
    });
  }
  table("Galaxy: the worst moment of the first minute", minutes);

  const races = [];
  for (const race of RACES) {
    const { stepMs, peerMs, ours, theirs } = await measure("race", race);
    races.push({
      Scene: describe(race),
      Bodies: race.count,
      "particular's method": race.bruteForce ? "brute force" : "Barnes-Hut",
      "particular, ms": peerMs,
      "Ours, ms": stepMs,
      "Times faster": peerMs / stepMs,
      "particular's error": percent(theirs),
      "Our error": percent(ours),
    });
  }
  table("Galaxy: the start against particular 0.7, θ = 0.3 (errors: median / 99th, %)", races);

  const [stepMs, copyMs] = await measure("againstCopying", 1_000_000);
  table("Galaxy: a step of a million stars against the memory's limit", [
    { "Step, ms": stepMs, "Copying twice, ms": copyMs, "Times the limit": stepMs / copyMs },
  ]);

  const drawings = [];
  for (const drawing of DRAWINGS) {
    const { scriptMs, wholeMs } = await measure("drawing", drawing);
    drawings.push({
      Scene: describe(drawing),
      Bodies: drawing.count,
      "Pixel ratio": drawing.pixelRatio ?? 1,
      "Script, ms": scriptMs,
      "With raster, ms": wholeMs,
    });
  }
  table("Galaxy: drawing at 1100×620", drawings);

  const waits = [];
  for (const count of [10_000, 400_000, 1_000_000]) {
    const { linkMs, throwMs, undoMs, openMs } = await measure("actions", count);
    waits.push({
      Bodies: count,
      "Link, ms": linkMs,
      "Throw, ms": throwMs,
      "Undo and step, ms": undoMs,
      "Open, ms": openMs,
    });
  }
  table("Galaxy: actions after 120 steps with three throws", waits);

  const rewinds = [];
  for (const which of [...PRESETS.map((name) => ({ name })), { name: "spiral", throws: 3 }]) {
    const { medianMs, worstMs, worstFrames, bytes } = await (await measurer())("rewinding", which);
    rewinds.push({
      Scene: describe(which),
      "Median, ms": medianMs,
      "Worst, ms": worstMs,
      "The slowest, in frames": worstFrames,
      "Memory, MB": bytes / 1e6,
    });
  }
  table("Galaxy: a step back anywhere in the first 30 s of 50,000 stars", rewinds);

  const memories = [];
  for (const which of [{ name: "spiral" }, { name: "spiral", throws: 3 }, { name: "discs" }]) {
    const bytes = await (await measurer())("bytes", { ...which, count: 1_000_000 });
    memories.push({ Scene: describe(which), "Bytes a body": bytes / 1e6 });
  }
  table("Galaxy: memory for a million bodies, with the picture", memories);

  const visits = [];
  const [laptop, phone] = [
    { width: 1366, height: 650 },
    { width: 375, height: 667 },
  ];
  for (const [name, path, viewport, visit] of [
    ["The page, 1366×650, 3 throws", PAGE, laptop, { seconds: 24, throws: 3 }],
    ["The page, 375×667", PAGE, phone, { seconds: 4, throws: 0 }],
    ["A backdrop", pageWith(BACKDROP), laptop, { seconds: 4, throws: 0 }],
  ]) {
    const page = await open(path, { viewport });
    await simulationReady(page);
    visits.push({ Where: name, ...(await page.evaluate(watch, visit)) });
    await page.context().close();
  }
  table("Galaxy: what a visitor gets", visits);
}

const describe = ({ name, throws, tilt, colour }) =>
  [name, throws && `${throws} throws`, tilt && "tilted"]
    .concat(colour && `by ${colour}`)
    .filter(Boolean)
    .join(", ");

/** In the page: how it runs from its second second on, in stretches of two seconds with a throw each. */
async function watch({ seconds, throws }) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await pause(1000);
  const [engine, times, paces] = [Object.getPrototypeOf(sim), [], []];
  const { tick } = engine;
  engine.tick = function (now) {
    const start = performance.now();
    const wanted = tick.call(this, now);
    times.push(performance.now() - start);
    return wanted;
  };
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  while (paces.length < seconds / 2) {
    const [steps, start, angle] = [sim.steps, performance.now(), 2.4 * paces.length];
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    if (paces.length < throws)
      sim.spawn(230 * x, 230 * y, 0.5 * y - 0.8 * x, -0.5 * x - 0.8 * y, 80);
    await pause(2000);
    paces.push((1000 * (sim.steps - steps)) / (performance.now() - start));
  }
  return {
    Stars: sim.count,
    Seconds: seconds,
    "Steps a second": mean(paces),
    "In the worst 2 s": Math.min(...paces),
    "Script a frame, mean ms": mean(times),
  };
}
