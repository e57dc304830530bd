/** @import { Engine, Scene, SceneEvent, Strings } from "./types.js" */
import { h } from "./dom.js";
import { mount } from "./mount.js";
import { isOn } from "./settings.js";
import { languageOf } from "./strings.js";

const FLAGS = ["paused", "controls", "backdrop"];

/**
 * @template {Engine} S
 * @typedef {HTMLElement & {
 *   readonly simulation: S | undefined,
 *   readonly ready: Promise<S | undefined>,
 *   strings: Strings,
 *   paused: boolean,
 *   controls: boolean,
 *   backdrop: boolean,
 *   preset: string | null,
 *   seed: string | number | null,
 *   scene: string | null,
 * }} SceneElement
 */

/**
 * The nearest `lang` above `node`, through shadow roots too.
 * @param {Node | null} node
 * @returns {string | undefined}
 */
function inheritedLang(node) {
  const parent = node instanceof ShadowRoot ? node.host : node?.parentNode;
  if (!parent) return undefined;
  return (parent instanceof Element && parent.getAttribute("lang")) || inheritedLang(parent);
}

/**
 * Stores a property in the attribute of the same name.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function reflect(element, name, value) {
  if ((value ?? false) === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : `${value}`);
}

/**
 * Defines `<gravity-name>`. It does nothing on a server, or when that is defined already.
 * @template {Engine} S
 * @param {Scene<S>} scene
 */
export function defineElement(scene) {
  const tag = `gravity-${scene.name}`;
  if (!globalThis.customElements || customElements.get(tag)) return;
  const settings = [...Object.keys(scene.settings), "scene", ...FLAGS];

  class SceneElement extends HTMLElement {
    static observedAttributes = [...settings, "lang"];
    #shadow = this.attachShadow({ mode: "open" });
    #pageLanguage = new MutationObserver(() => this.#translate());
    /** @type {ReturnType<typeof mount<S>> | undefined} */
    #mounted;
    /** @type {Strings} */
    #strings = {};

    connectedCallback() {
      // What a script set before this class was defined would hide its accessors.
      for (const name of [...settings, "strings"].filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#pageLanguage.observe(document, { subtree: true, attributeFilter: ["lang"] });
      this.#mounted ??= mount(this.#shadow, scene, {
        guest: true,
        settings: Object.fromEntries(settings.map((name) => [name, this.getAttribute(name)])),
        onEvent: (event) => this.#report(event),
      });
      this.#translate();
    }

    disconnectedCallback() {
      // Moving an element removes it first; that should not restart its scene.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#pageLanguage.disconnect();
        this.#mounted?.destroy();
        this.#mounted = undefined;
        this.#shadow.replaceChildren();
      });
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} value
     */
    attributeChangedCallback(name, before, value) {
      if (name === "lang") {
        this.#translate();
        if (this.simulation) this.#checkLang();
      } else if (value !== before || name === "paused") {
        this.#mounted?.set(name, value);
      }
    }

    get simulation() {
      return this.isConnected ? this.#mounted?.simulation : undefined;
    }

    get ready() {
      return this.#mounted?.ready ?? Promise.resolve(undefined);
    }

    get strings() {
      return this.#strings;
    }

    set strings(strings) {
      const entries = Object.entries(strings ?? {});
      this.#strings = Object.fromEntries(entries.map(([key, text]) => [key, `${text}`]));
      this.#translate();
    }

    get paused() {
      return this.simulation?.paused ?? isOn(this.getAttribute("paused"));
    }

    set paused(paused) {
      reflect(this, "paused", paused);
      // The user may have pressed Pause, which sets no attribute that could now be removed.
      this.#mounted?.set("paused", this.getAttribute("paused"));
    }

    #translate() {
      const language = languageOf(this.lang) ?? languageOf(inheritedLang(this));
      this.#mounted?.setLanguage(language ?? "en", this.#strings);
    }

    /** Another language is fine once its words have been given. */
    #checkLang() {
      if (!this.lang || languageOf(this.lang) || Object.keys(this.#strings).length) return;
      const error = new Error(`unknown lang "${this.lang}"; use nl or en, or set strings`);
      this.#report({ type: "error", error, setting: "lang", message: error.message });
    }

    /** @param {SceneEvent} event */
    #report({ type, ...detail }) {
      if (type === "ready") this.#checkLang();
      if (type === "error") console.error(`<${tag}> ${detail.message}`, detail.error);
      if (detail.fatal && (this.firstElementChild || this.textContent?.trim())) {
        this.#shadow.replaceChildren(h("slot"));
      }
      this.dispatchEvent(new CustomEvent(type, { detail }));
    }
  }

  for (const name of settings.filter((name) => name !== "paused")) {
    const flag = FLAGS.includes(name);
    Object.defineProperty(SceneElement.prototype, name, {
      get() {
        return flag ? isOn(this.getAttribute(name)) : this.getAttribute(name);
      },
      set(value) {
        reflect(this, name, value);
      },
    });
  }
  customElements.define(tag, SceneElement);
}
