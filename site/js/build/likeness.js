// Deflate looks back only 32 KB for repeats, so a wasm packs better when like functions lie together.

const CODE_SECTION = 10;
/** Functions are alike when they share runs of this many bytes. */
const RUN = 4;
/** How much of its say a function keeps each time that another is placed after it. */
const MEMORY = 0.7;

/** @type {(value: number) => number[]} */
const leb128 = (value) => (value < 128 ? [value] : [128 | (value & 127), ...leb128(value >> 7)]);
/** @type {(bytes: number[]) => number[]} */
const sized = (bytes) => [...leb128(bytes.length), ...bytes];
/** @param {string} text */
const name = (text) => sized([...Buffer.from(text)]);

/**
 * The code of each function.
 * @param {Buffer} wasm
 */
function bodiesIn(wasm) {
  let at = 8;
  /** @type {() => number} */
  const number = () => (wasm[at] < 128 ? wasm[at++] : (wasm[at++] & 127) + 128 * number());
  function take(length = number()) {
    at += length;
    return wasm.subarray(at - length, at);
  }
  while (wasm[at++] !== CODE_SECTION) take();
  number();
  return Array.from({ length: number() }, () => take());
}

/**
 * The indices of `bodies`, each followed by the one that is most like the last few.
 * @param {Buffer[]} bodies
 */
function byLikeness(bodies) {
  /** @type {Map<string, number[]>} */
  const users = new Map();
  const runs = bodies.map((body, index) => {
    const text = body.toString("latin1");
    const own = new Set(Array.from(text.slice(RUN - 1), (_, at) => text.slice(at, at + RUN)));
    for (const run of own) users.get(run)?.push(index) ?? users.set(run, [index]);
    return own;
  });
  const left = new Set(bodies.keys());
  const shared = new Float64Array(bodies.length);
  const likeness = (/** @type {number} */ index) => shared[index] / (runs[index].size + 1);
  return bodies.map(() => {
    const next = [...left].reduce((best, index) =>
      likeness(index) > likeness(best) ? index : best,
    );
    left.delete(next);
    for (const index of left) shared[index] *= MEMORY;
    for (const run of runs[next]) {
      const all = users.get(run) ?? [];
      // What nearly every function has is within reach anyway.
      for (const index of all) shared[index] += 1 / all.length;
    }
    return next;
  });
}

/**
 * `wasm` with its functions named in a good order, for wasm-opt's `--reorder-functions-by-name`.
 * @param {Buffer} wasm
 */
export function namedByLikeness(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const order = byLikeness(bodiesIn(wasm));
  const names = order.flatMap((_, index) => [
    ...leb128(first + index),
    ...name(`f${1e6 + order.indexOf(index)}`),
  ]);
  const section = [...name("name"), 1, ...sized([...leb128(order.length), ...names])];
  return Buffer.concat([wasm, Buffer.from([0, ...sized(section)])]);
}
