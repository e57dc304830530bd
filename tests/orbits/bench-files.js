// Opening files, and the third law's table, through the page, the element and the class.
import { median } from "../support/median.js";

const RUNS = 3;
const FILES = [
  ["horizonsTable", "Horizons rows", [10, 90_000]],
  ["asteroidLines", "MPC asteroids, carried 14 months", [10, 45_000]],
  ["spreadsheet", "spreadsheet rows", [30_000]],
  ["universe", "universe rows", [30_000]],
];

/** Runs in the page: from a drop, or from `open` on a bare canvas, until all bodies are drawn. */
async function timeOpening([kind, count]) {
  const text = (await import("/tests/orbits/files.js"))[kind](count);
  const { sim, canvas, frame } = await (await import("/tests/bench/workloads.js")).player("orbits");
  sim.load('{"preset": "solar-system", "date": "2027-01-01"}');
  sim.paused = true;
  await new Promise((done) => setTimeout(done, 100));
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "file.txt"));
  const start = performance.now();
  if (canvas.closest(".gt"))
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  else sim.open(text);
  const isUntouched = () => sim.bodyCount === 10 && sim.presetName && sim.progress === undefined;
  while (isUntouched()) await new Promise((done) => setTimeout(done));
  do await frame();
  while (sim.progress !== undefined);
  canvas.getContext("2d").getImageData(0, 0, 1, 1);
  const opened = performance.now();
  sim.thirdLawCsv("nl");
  return [opened - start, performance.now() - opened];
}

export default async function ({ open, pageWith, table }) {
  const interfaces = {
    Page: "visuals-gravity-orbits.html",
    Element: pageWith(
      '<script src="pkg/orbits.iife.js"></script><gravity-orbits controls style="width:1100px"></gravity-orbits>',
    ),
    API: pageWith(""),
  };
  const rows = [];
  for (const [kind, what, counts] of FILES) {
    for (const count of counts) {
      const [row, tables] = [{ File: `${count.toLocaleString("en")} ${what}` }, []];
      for (const [name, path] of Object.entries(interfaces)) {
        const page = await open(path, { manualFrames: true });
        const runs = [];
        for (let run = 0; run < RUNS; run++)
          runs.push(await page.evaluate(timeOpening, [kind, count]));
        await page.context().close();
        row[`${name} (ms)`] = median(runs.map(([opening]) => opening));
        tables.push(...runs.map(([, csv]) => csv));
      }
      rows.push({ ...row, "T² against a³ as CSV (ms)": median(tables) });
    }
  }
  table(`Orbits: from a file to its picture, medians of ${RUNS} runs`, rows);
}
