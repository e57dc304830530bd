// Runs the benchmarks of the scenes named on the command line, or all, and prints Markdown tables.
import { cpus } from "node:os";
import { launch, SCENES } from "../support/browser.js";
import clips from "./clips.js";
import interfaces from "./interfaces.js";

/** Prints rows of equal keys. Numbers get three significant digits. */
function table(title, rows) {
  const cell = (value) =>
    typeof value === "number"
      ? Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 })
      : value;
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const columns = Object.keys(rows[0]);
  const body = rows.map((row) => line(columns.map((column) => cell(row[column]))));
  console.log(
    [`\n### ${title}\n`, line(columns), line(columns.map(() => "---")), ...body].join("\n"),
  );
}

// Cross-origin isolation gives performance.now() a resolution of 5 µs instead of 100.
const running = await launch({
  headers: {
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  },
});
try {
  console.log(
    `Chromium ${running.browser.version()}, software raster, ${cpus().length} × ${cpus()[0].model}`,
  );
  const scenes = process.argv.length > 2 ? process.argv.slice(2) : SCENES;
  for (const scene of scenes) {
    const { default: benchmark } = await import(`../${scene}/bench.js`);
    await benchmark({ ...running, table });
    for (const context of running.browser.contexts()) await context.close();
  }
  await clips({ ...running, table }, scenes);
  await interfaces({ ...running, table }, scenes);
} finally {
  await running.close();
}
