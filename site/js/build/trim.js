// Run by build.sh for the Toy, whose download has a budget. It rewrites wasm-bindgen's output in
// place, without what nobody reads: the wording of panics.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** The standard library's functions that end in a panic. The Toy has no hook that would show one. */
const PANICS = /^<?(core|alloc|std)\b.*(panic|_fail|handle_(alloc_)?error|capacity_overflow)/;
/** Those that only word one, as long as nothing uses `format!`. */
const WORDING = /\bcore\S*::fmt::(write$|Formatter>|Write>|Display>|Debug>)/;
const FORMAT = /\balloc\S*::fmt::format/;

const source = process.argv[2];
const module = binaryen.readBinary(readFileSync(`${source}_bg.wasm`));

const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
  module.getFunctionByIndex(index),
);

/** A panic still stops the scene, at once. */
function trapInPlaceOfPanics() {
  for (const each of functions) {
    const { name } = binaryen.getFunctionInfo(each);
    if (FORMAT.test(name)) throw new Error("the Toy has no room for format!; use `joined`");
    if (PANICS.test(name) || WORDING.test(name))
      // @ts-expect-error: the package's types lack it.
      binaryen.Function.setBody(each, module.unreachable());
  }
}

/**
 * Blanks the paths of source files, which only a panic would have read.
 * @param {Uint8Array} wasm
 */
function withoutPaths(wasm) {
  const text = Buffer.from(wasm).toString("latin1");
  const blanked = text.replace(/(\/rustc|src)\/[\w/]+\.rs(?=\0)/g, (path) =>
    "\0".repeat(path.length),
  );
  return Buffer.from(blanked, "latin1");
}

trapInPlaceOfPanics();
writeFileSync(`${source}_bg.wasm`, withoutPaths(module.emitBinary()));
