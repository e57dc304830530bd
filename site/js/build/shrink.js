// Turns wasm-bindgen's output into what the bundles import: site/pkg/wasm/<scene>.{js,d.ts,wasm.gz}.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";

/** Zopfli saves 4%, in seconds. That is worth it only where the download has a budget. */
const ZOPFLI_BELOW = 160_000;

const [source, scene, ...optimiserFlags] = process.argv.slice(2);
const [input, done, output] = ["_bg.wasm", ".done.wasm", ".wasm"].map((end) => source + end);
if (optimiserFlags.length === 0) {
  rmSync(done, { force: true });
  await writeFile(`${output}.gz`, gzipSync(readFileSync(input), { level: 1 }));
  // Optimising is the slow part, so it is skipped while its input stays the same.
} else if (!existsSync(done) || !readFileSync(input).equals(readFileSync(done))) {
  execFileSync("wasm-opt", [...optimiserFlags, input, "-o", output]);
  const wasm = readFileSync(output);
  const gzipped =
    wasm.length < ZOPFLI_BELOW
      ? await zopfli.gzipAsync(wasm, { numiterations: 30 })
      : gzipSync(wasm, { level: 9 });
  await writeFile(`${output}.gz`, gzipped);
  copyFileSync(input, done);
}
mkdirSync("site/pkg/wasm", { recursive: true });
for (const end of [".js", ".d.ts", ".wasm.gz"])
  copyFileSync(source + end, `site/pkg/wasm/${scene}${end}`);
