/** @type {(base64: () => string) => () => ReadableStream} */
export const fromGzip = (base64) => () => {
  // A Blob would go by way of another process, which costs a frame.
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  writer.write(bytesOf(base64()));
  writer.close();
  return readable;
};

/**
 * The `init()` of a scene. Its wasm travels compressed inside the script, which costs a quarter less
 * than leaving base64 for the server to compress.
 * @param {(source: { module: WebAssembly.Module }) => { memory: WebAssembly.Memory }} instantiate
 * @param {() => ReadableStream} unpack
 * @param {{ prototype: any }} SceneClass
 * @param {{ key: string }[]} [properties] Its property table, of which each row gets an accessor.
 * @returns {() => Promise<{ memory: WebAssembly.Memory }>}
 */
export function loader(instantiate, unpack, SceneClass, properties = []) {
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  async function load() {
    // `compile` would go by way of another thread, which costs a frame.
    const module = new WebAssembly.Module(await new Response(unpack()).arrayBuffer());
    // A method keeps its name, as Orbits' `names()` does.
    for (const { key } of properties)
      if (!(key in SceneClass.prototype)) addAccessor(SceneClass.prototype, key);
    guardFreed(SceneClass.prototype);
    return instantiate({ module });
  }
  return () => (loading ??= load());
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const { fromBase64 } = /** @type {any} */ (Uint8Array);
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** @type {(prototype: any, key: string) => void} */
const addAccessor = (prototype, key) =>
  Object.defineProperty(prototype, key, {
    get() {
      return this.getProperty(key);
    },
    set(value) {
      this.setProperty(key, value);
    },
  });

/**
 * Makes a freed object refuse in JavaScript. Each exception that wasm throws leaks some of its
 * stack, and a thousand of them would end every object in the module.
 * @param {any} prototype
 */
function guardFreed(prototype) {
  const { free } = prototype;
  const refuse = () => {
    throw Object.assign(new Error("this object has been freed"), { code: "freed" });
  };
  const freed = Object.create(prototype);
  for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    Object.defineProperty(freed, name, get ? { get: refuse, set: refuse } : { value: refuse });
  prototype.free = function () {
    free.call(this);
    Object.setPrototypeOf(this, freed);
  };
  prototype[Symbol.dispose] &&= prototype.free;
}
