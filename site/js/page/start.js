/** @import { Engine, Scene } from "../runtime/types.js" */
/** @import { Translation } from "./language.js" */
import { documentsIn } from "../runtime/dom.js";
import { mount } from "../runtime/mount.js";
import { translatePage } from "./language.js";

/**
 * Runs a scene's own page, in its `#scene` element, which gets a `simulation` property.
 * @template {Engine} S
 * @param {Scene<S>} scene
 * @param {object} [page]
 * @param {object} [page.options] For the simulation's constructor.
 * @param {Record<string, string | null>} [page.settings]
 */
export function startPage(scene, { options, settings } = {}) {
  const container = document.getElementById("scene");
  if (!container) throw new Error('This page needs an element with id="scene".');
  const documents = documentsIn(container);
  /** @type {Translation} */
  const translation = translatePage((next) => mounted.setLanguage(next.language, next.strings));
  const mounted = mount(container, scene, {
    ...{ ...translation, options, isPage: true, presets: () => documents },
    settings: { controls: "", ...settings },
    onEvent: ({ type, error }) => type === "error" && console.error(error),
  });
  Object.defineProperty(container, "simulation", { get: () => mounted.simulation });
  return mounted;
}
