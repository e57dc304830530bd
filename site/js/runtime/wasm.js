/**
 * The `init()` of a scene. Its wasm travels gzipped inside the script, which costs a quarter less
 * than leaving base64 for the server to compress.
 * @param {(source: { module: WebAssembly.Module }) => { memory: WebAssembly.Memory }} instantiate
 * @param {Uint8Array<ArrayBuffer>} gzipped
 * @returns {() => Promise<{ memory: WebAssembly.Memory }>}
 */
export function loader(instantiate, gzipped) {
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  async function load() {
    const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
    return instantiate({ module });
  }
  return () => (loading ??= load());
}
