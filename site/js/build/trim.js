// Run by build.sh for the Toy and Orbits, whose downloads are at their limits. It rewrites
// wasm-bindgen's output in place, without the wording of panics. A quick build keeps that.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** The standard library's functions that end in a panic. */
const PANICS = /^<?(core|alloc|std)\b.*(panic|_fail|handle_(alloc_)?error|capacity_overflow)/;
/** Setting a hook is no panic, and the hook itself is no longer called. */
const SETTING_HOOK = /set_hook|panic_count/;
const HOOK = /^console_error_panic_hook\S*::hook\b/;
/** Those that only word one in the Toy, where nothing uses `format!`. */
const WORDING = /\bcore\S*::fmt::(write$|Formatter>|Write>|Display>|Debug>)/;
const FORMAT = /\balloc\S*::fmt::format/;
const PATH = /(?<=\0)[\w/.-]+\.rs(?=\0)/g;

const [source, scene] = process.argv.slice(2);
const isToy = scene === "toy";
const module = binaryen.readBinary(readFileSync(`${source}_bg.wasm`));

const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
  module.getFunctionByIndex(index),
);

/** A panic still stops the scene, at once. */
function trapInPlaceOfPanics() {
  for (const each of functions) {
    const { name } = binaryen.getFunctionInfo(each);
    if (isToy && FORMAT.test(name))
      throw new Error("the Toy has no room for format!; use `joined`");
    const isPanic = PANICS.test(name) && !SETTING_HOOK.test(name);
    if (isPanic || HOOK.test(name) || (isToy && WORDING.test(name)))
      // @ts-expect-error: the package's types lack it.
      binaryen.Function.setBody(each, module.unreachable());
  }
}

/**
 * Blanks the places in the source that only a panic would have read. Each is four numbers: the
 * address of a path, its length, a line and a column.
 * @param {Uint8Array} wasm
 */
function withoutLocations(wasm) {
  const bytes = Buffer.from(wasm);
  // @ts-expect-error: the same.
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const start = bytes.indexOf(new Uint8Array(data));
  const constants = bytes.subarray(start, start + data.byteLength);
  for (const { 0: path, index } of constants.toString("latin1").matchAll(PATH)) {
    const reference = Buffer.from(Uint32Array.of(offset + index, path.length).buffer);
    for (let at = constants.indexOf(reference); at >= 0; at = constants.indexOf(reference))
      constants.fill(0, at, at + 16);
    constants.fill(0, index, index + path.length);
  }
  return bytes;
}

trapInPlaceOfPanics();
writeFileSync(`${source}_bg.wasm`, withoutLocations(module.emitBinary()));
