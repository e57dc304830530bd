// Fetches the recorder, which is a script of its own beside the scene's, when a clip is asked for.

/** @typedef {typeof import("../recorder/index.js").recorder} Recorder */
import { h } from "./dom.js";

const script = OWN_SCRIPT;

/** @returns {Promise<Recorder>} */
export async function loadRecorder() {
  /** @type {any} */
  const shared = globalThis;
  // A module has no tag to go by, and Trusted Types forbid making one.
  if (!shared.gravityRecorder) await loadByTag().catch(() => import("../recorder/index.js"));
  return shared.gravityRecorder;
}

/** Unlike `import()`, a tag also works from disk, and from another origin without CORS. */
const loadByTag = () =>
  new Promise((onload, onerror) => {
    const { src, nonce = "" } = /** @type {HTMLScriptElement} */ (script);
    const tag = h("script", { src: `${new URL("recorder.iife.js", src)}`, nonce });
    document.head.append(Object.assign(tag, { onload, onerror }));
  });
