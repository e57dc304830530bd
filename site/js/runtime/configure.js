// Which setting outranks which: a document or else the openers choose the scene, and all other
// settings apply on top of it.

/** @import { Engine, Scene, SceneError, Setting } from "./types.js" */
import { isRefusal } from "./strings.js";

/** Where a document can come from, the strongest first. Each has its text by the time it is here. */
export const SOURCES = ["scene", "src", "script"];

/**
 * Keeps a simulation in step with the `wanted` settings.
 * @template {Engine} S
 * @param {S} sim
 * @param {Scene<S>} scene
 * @param {Record<string, Setting<S>>} settings The scene's own and the common ones.
 * @param {Record<string, string | null | undefined>} wanted
 * @param {(name: string, error: SceneError) => void} report
 */
export function configure(sim, scene, settings, wanted, report) {
  /** @type {typeof wanted} */
  const all = {};
  /** The setting that is being changed; none while the first scene opens. */
  let changing = "";

  /**
   * A value that is refused is reported, and the default takes its place.
   * @param {string} name
   * @param {Setting<S>} setting
   * @param {boolean} opening
   */
  function apply(name, setting, opening) {
    const context = { all, opening, first: !changing };
    all[name] = wanted[name];
    try {
      setting(sim, wanted[name] ?? null, context);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      all[name] = null;
      setting(sim, null, context);
      // A body to follow may not be in the next scene, which is no news.
      if (!changing || changing === name || SOURCES.includes(name)) report(name, error);
      return false;
    }
  }

  /** @type {Setting<S>} */
  const load = (_, text) => text === null || sim.load(text);

  function applyAll() {
    for (const name in settings) if (wanted[name] != null) apply(name, settings[name], true);
  }

  function open() {
    const source = SOURCES.find((name) => wanted[name]);
    const loaded = source && apply(source, load, true);
    // A bad document leaves a running scene as it is.
    if (source && !loaded && changing) return;
    Object.assign(all, wanted);
    if (!loaded) for (const name in scene.openers) apply(name, scene.openers[name], true);
    applyAll();
    // What the page chose is no action of its reader's.
    sim.clearUndo?.();
  }

  open();

  /**
   * Acts on a change to one setting, and says whether that opened a scene. The name `preset-button`
   * says that the reader has opened one of the page's own.
   */
  return (/** @type {string} */ name) => {
    changing = name;
    if (name === "preset-button") applyAll();
    const opens =
      SOURCES.includes(name) ||
      (name in scene.openers && !SOURCES.some((source) => wanted[source]));
    if (opens) open();
    else if (Object.hasOwn(settings, name)) apply(name, settings[name], false);
    return opens;
  };
}
