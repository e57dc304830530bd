import { readFileSync } from "node:fs";
import { simulationReady } from "../support/browser.js";

const PILE = { count: 5000, radii: [4, 4] };
const CASES = {
  "1,000 of radius 4": { ...PILE, count: 1000 },
  "5,000 of radius 4": PILE,
  "5,000 at restitution 0.99": { ...PILE, restitution: 0.99 },
  "5,000 at restitution 1": { ...PILE, restitution: 1 },
  "3,000 of radius 2 to 8, moving": { count: 3000, radii: [2, 8], speed: 5 },
  "20,000 of radius 2": { count: 20000, radii: [2, 2], runs: 1 },
  "Elastic gas of 1,000": { ...PILE, count: 1000, speed: 5, gravity: 0, restitution: 1 },
};

/** Runs in the page: frames and steps a second over the next `steps` of real-time play. */
async function play(steps) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const start = await nextFrame();
  const first = sim.timeline().position;
  let [frames, now] = [0, start];
  for (; sim.timeline().position < first + steps; frames++) now = await nextFrame();
  const seconds = (now - start) / 1000;
  return { "Frames a second": frames / seconds, "Steps a second": steps / seconds };
}

/** Runs in the page: the median time of each job, over runs that are taken in turn. */
async function features(balls) {
  const { median } = await import("/tests/support/median.js");
  const bodies = Array.from({ length: balls }, (_, index) => ({
    name: `B${index}`,
    x: 0.5 + 0.5 * (index % 11),
    y: 0.3 + 0.45 * Math.floor(index / 11),
    vx: Math.sin(index + 1),
    vy: Math.cos(index),
  }));
  const text = JSON.stringify({ units: "si", bodies });
  const jobs = {
    "Open (ms)": () => sim.load(text),
    "Ten seconds of steps (ms)": () => sim.step(600),
    "Draw (ms)": () => sim.draw(),
    "Graph (ms)": () => sim.drawCharts(),
    "Go back a second (ms)": () => sim.seek(540),
    "CSV (ms)": () => sim.csv("nl"),
    "Edit and undo (ms)": () => [sim.edit(0, { mass: 2 }), sim.undo()],
  };
  const times = Object.keys(jobs).map(() => []);
  for (let run = 0; run < 9; run++) {
    for (const [index, job] of Object.values(jobs).entries()) {
      const start = performance.now();
      job();
      times[index].push(performance.now() - start);
    }
    await new Promise(requestAnimationFrame);
  }
  return Object.fromEntries(Object.keys(jobs).map((name, index) => [name, median(times[index])]));
}

export default async function benchmark({ open, pageWith, server, table }) {
  const source = readFileSync(new URL(import.meta.resolve("@dimforge/rapier2d-simd-compat")));
  const imports = { rapier: `./${server.add(source, { extension: ".js" })}` };
  const arena = pageWith(`<script type="importmap">${JSON.stringify({ imports })}</script>`);
  const rows = [];
  for (const [name, layout] of Object.entries(CASES)) {
    const page = await open(arena);
    const [ours, theirs] = await page.evaluate(
      async (layout) => (await import("/tests/lab/duel.js")).race(layout),
      layout,
    );
    await page.close();
    rows.push({
      Circles: name,
      "Our step (ms)": ours.ms,
      "Rapier's step (ms)": theirs.ms,
      "× faster": theirs.ms / ours.ms,
      "Our longest step (ms)": ours.longest,
      "Our overlap (px)": ours.overlap,
      "Rapier's overlap (px)": theirs.overlap,
    });
  }
  table("Lab against Rapier: the first 300 steps in a box of 1200 × 800", rows);

  const desk = await open(arena);
  table(
    "Lab against Rapier: problems with a closed form",
    await desk.evaluate(async () => (await import("/tests/lab/textbook.js")).compare()),
  );
  table(
    "A step with apparatus, at the start and after a minute",
    await desk.evaluate(async () => (await import("/tests/lab/apparatus.js")).timeAll()),
  );
  await desk.close();

  const page = await open("visuals-gravity-lab.html");
  await simulationReady(page);
  const circles = await page.evaluate(() => {
    sim.preset("pile");
    return sim.bodyCount;
  });
  const phases = [];
  for (const phase of ["Falling", "Settled"])
    phases.push({ Pile: phase, Circles: circles, ...(await page.evaluate(play, 300)) });
  table("The Lab's page, five simulated seconds at a time", phases);

  const problems = [];
  for (const balls of [2, 12, 64])
    problems.push({ "Named balls": balls, ...(await page.evaluate(features, balls)) });
  table("A problem in SI, on the Lab's page", problems);
}
