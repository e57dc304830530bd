// Turns wasm-bindgen's output into what the bundles import: site/pkg/wasm/<scene>.{js,d.ts,wasm.gz}.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import zopfli from "@gfx/zopfli";

/**
 * Imports are named by random hashes, which no compressor can shorten. Numbering them, in the wasm
 * and in its glue, saves 2 KB. Each name keeps its length, so the wasm stays valid.
 * @param {string} glue
 * @returns {(text: string) => string}
 */
function importRenamer(glue) {
  const names = new Set(glue.match(/__wbg_\w+_[0-9a-f]{16}\b/g));
  const pattern = new RegExp([...names].join("|"), "g");
  const number = (/** @type {string} */ name) => `${[...names].indexOf(name)}`;
  return (text) => text.replace(pattern, (name) => number(name).padStart(name.length, "_"));
}

/**
 * @param {string} source wasm-bindgen's output, without extension.
 * @param {string} scene
 * @param {string[]} flags For wasm-opt.
 */
async function shrink(source, scene, flags) {
  const target = `site/pkg/wasm/${scene}`;
  const glue = readFileSync(`${source}.js`, "utf8");
  const rename = importRenamer(glue);
  const input = Buffer.from(rename(readFileSync(`${source}_bg.wasm`, "latin1")), "latin1");
  // Optimising is the slow part, so it is skipped while its input stays the same.
  const done = `${source}.done.wasm`;
  if (!existsSync(done) || !input.equals(readFileSync(done))) {
    writeFileSync(`${source}.in.wasm`, input);
    execFileSync("wasm-opt", [...flags, `${source}.in.wasm`, "-o", `${source}.wasm`]);
    const gzipped = await zopfli.gzipAsync(readFileSync(`${source}.wasm`), { numiterations: 10 });
    writeFileSync(`${source}.wasm.gz`, gzipped);
    writeFileSync(done, input);
  }
  mkdirSync("site/pkg/wasm", { recursive: true });
  writeFileSync(`${target}.js`, rename(glue));
  for (const extension of [".d.ts", ".wasm.gz"])
    copyFileSync(source + extension, target + extension);
}

const [source, scene, ...flags] = process.argv.slice(2);
await shrink(source, scene, flags);
