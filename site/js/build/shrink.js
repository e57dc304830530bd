// Turns wasm-bindgen's output into what the bundles import: site/pkg/wasm/<scene>.{js,d.ts}, and the packed wasm.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { namedByLikeness } from "./likeness.js";
import { packed, packedFile } from "./packing.js";

/** Hot loops run as fast after these as after -O3. */
const OPTIMISER_FLAGS = [
  "-Oz",
  "--low-memory-unused",
  "--zero-filled-memory",
  // These three make the wasm longer, and its gzip shorter.
  "--one-caller-inline-max-function-size=10",
  "--skip-pass=merge-similar-functions",
  "--skip-pass=local-cse",
];

/** What the bindings have for browsers older than ours, and for other callers than `loader`. */
const UNNEEDED = new RegExp(
  [
    /^if \(!\('encodeInto' in .*?^}/,
    /\(typeof FinalizationRegistry === 'undefined'\).*?\n +:/,
    / else \{\s*console\.warn\('using deprecated.*?}/,
    /if \(!\(module instanceof WebAssembly\.Module\)\) \{.*?}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gms",
);

const [source, scene] = process.argv.slice(2);
const wasm = readFileSync(`${source}_bg.wasm`);
const bindings = readFileSync(`${source}.js`, "utf8");

/**
 * The bindings with the short names that wasm-opt gave. The long ones hold hashes, which do not compress.
 * @param {{ imports: [string, string, string][], exports: [string, string][] }} names
 */
function renamed({ imports, exports }) {
  const imported = new Map(imports.map(([, long, short]) => [long, short]));
  const exported = new Map(exports);
  return bindings
    .replaceAll("return wasm;", "return { memory: wasm.memory };")
    .replace(UNNEEDED, "")
    .replace(`"${imports[0][0]}": `, "a: ")
    .replace(/\b\w+(?=: function)/g, (name) => imported.get(name) ?? name)
    .replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${exported.get(name) ?? name}`);
}

/** Optimising is the slow part, so it is skipped while its input stays the same. */
async function shrunk() {
  const [done, output, names] = [".done.wasm", ".wasm", ".names.json"].map((end) => source + end);
  const packedCopy = output + extname(packedFile(scene));
  const optimise = (/** @type {string[]} */ ...flags) =>
    execFileSync("wasm-opt", [...flags, "-o", output]);
  if (!existsSync(packedCopy) || !wasm.equals(readFileSync(done))) {
    // The last few hundred bytes take long on a large module, and only the Toy needs them.
    const isTight = scene === "toy";
    optimise(`${source}_bg.wasm`, ...OPTIMISER_FLAGS, ...(isTight ? ["--converge"] : []));
    if (isTight) writeFileSync(output, namedByLikeness(readFileSync(output)));
    const printed = optimise(
      output,
      ...(isTight ? ["--reorder-functions-by-name"] : []),
      "--minify-imports-and-exports-and-modules",
      "--strip-target-features",
    );
    writeFileSync(packedCopy, await packed(readFileSync(output), scene));
    writeFileSync(done, wasm);
    writeFileSync(names, printed);
  }
  const script = renamed(JSON.parse(readFileSync(names, "utf8")));
  return [readFileSync(output), readFileSync(packedCopy), script];
}

const [module, compressed, script] = process.env.QUICK
  ? [wasm, await packed(wasm, scene), bindings]
  : await shrunk();
const target = `site/pkg/wasm/${scene}`;
mkdirSync("site/pkg/wasm", { recursive: true });
writeFileSync(`${target}.wasm`, module);
writeFileSync(packedFile(scene), compressed);
writeFileSync(`${target}.js`, script);
// For `Symbol.dispose`. It counts only at the very top.
const reference = '/// <reference lib="esnext.disposable" />\n';
writeFileSync(`${target}.d.ts`, reference + readFileSync(`${source}.d.ts`, "utf8"));
