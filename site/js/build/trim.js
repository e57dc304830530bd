// Run by build.sh for the Toy, whose download has a budget. It rewrites wasm-bindgen's output in
// place, without what nobody reads: the wording of panics.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** The standard library's functions that end in a panic. The Toy has no hook that would show one. */
const PANICS = /^<?(core|alloc|std)\b.*(panic|_fail|handle_(alloc_)?error|capacity_overflow)/;
/** Those that only word one, as long as nothing uses `format!`. */
const WORDING = /\bcore\S*::fmt::(write$|Formatter>|Write>|Display>|Debug>)/;
const FORMAT = /\balloc\S*::fmt::format/;
const PATH = /(?<=\0)[\w/.-]+\.rs(?=\0)/g;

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
