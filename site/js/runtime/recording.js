// Fetches the recorder, which is a script of its own beside the scene's, when a clip is asked for.

/** @typedef {typeof import("../recorder/index.js").recorder} Recorder */
import { h } from "./dom.js";

const script = OWN_SCRIPT;

/** @returns {Promise<Recorder>} */
export async function loadRecorder() {
  /** @type {{ gravityRecorder?: Recorder }} */
  const shared = /** @type {any} */ (globalThis);
  if (!shared.gravityRecorder)
    await (script?.src ? loadBeside(script) : import("../recorder/index.js"));
  return /** @type {Recorder} */ (shared.gravityRecorder);
}

/**
 * Unlike `import()`, a tag also works from disk, and from another origin without CORS.
 * @param {HTMLScriptElement} script
 */
const loadBeside = ({ src, nonce = "" }) =>
  new Promise((done, fail) => {
    const tag = h("script", { src: new URL("recorder.iife.js", src).href, nonce });
    tag.onload = done;
    tag.onerror = () => fail(new Error(`${tag.src} did not load`));
    document.head.append(tag);
  });
