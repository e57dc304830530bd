/**
 * The `init()` of a scene. Its wasm travels gzipped inside the script, which costs a quarter less
 * than leaving base64 for the server to compress.
 * @param {(source: { module_or_path: ArrayBuffer }) => Promise<{ memory: WebAssembly.Memory }>} instantiate
 * @param {Uint8Array<ArrayBuffer>} gzipped
 * @returns {() => Promise<{ memory: WebAssembly.Memory }>}
 */
export function loader(instantiate, gzipped) {
  /** @type {ReturnType<typeof instantiate> | undefined} */
  let loading;
  async function load() {
    const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return instantiate({ module_or_path: await new Response(stream).arrayBuffer() });
  }
  return () => (loading ??= load());
}
