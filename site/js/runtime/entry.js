/** @import { Engine, Scene } from "./types.js" */
/** @import { MountOptions } from "./public-types.js" */
import { defineElement } from "./element.js";
import { mount } from "./mount.js";

/**
 * What the package exports for every scene, beside its class and `init`.
 * @template {Engine} S
 * @param {Scene<S>} scene
 */
export function entry(scene) {
  return {
    /**
     * Shows the scene in `container`, with its frame loop, input and controls.
     * @param {HTMLElement | ShadowRoot} container
     * @param {MountOptions} [options]
     */
    mount: (container, options) => mount(container, scene, options),
    /** Defines the scene's custom element. Safe to call twice, or on a server. */
    defineElement: () => defineElement(scene),
  };
}
