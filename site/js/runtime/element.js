/** @import { ClipOptions } from "./public-types.js" */
/** @import { Engine, Scene, SceneEvent, Strings } from "./types.js" */
import { documentsIn, h } from "./dom.js";
import { COMMON, mount } from "./mount.js";
import { isOn, settingText } from "./settings.js";
import { languageOf } from "./strings.js";

/** @param {string} attribute */
const camelCase = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * The nearest `lang` above `node`, through shadow roots too.
 * @param {any} node
 * @returns {string | undefined}
 */
function inheritedLang(node) {
  const parent = node.parentNode ?? (node.nodeType === Node.DOCUMENT_FRAGMENT_NODE && node.host);
  return parent ? parent.getAttribute?.("lang") || inheritedLang(parent) : undefined;
}

/**
 * Whether the parser may still add children to `node`.
 * @param {Node | null} node
 * @returns {boolean}
 */
const isOpen = (node) =>
  document.readyState === "loading" && (!node || (!node.nextSibling && isOpen(node.parentNode)));

/**
 * Defines `<gravity-name>`. It does nothing on a server, or when that is defined already.
 * @template {Engine} S
 * @param {Scene<S>} scene
 */
export function defineElement(scene) {
  const tag = `gravity-${scene.name}`;
  if (!globalThis.customElements || customElements.get(tag)) return;
  const settings = [
    ...new Set([...Object.keys({ ...scene.openers, ...scene.settings }), ...COMMON]),
  ];
  const properties = [...settings, ...settings.map(camelCase)];
  /** @type {Record<string, boolean>} */
  const flags = { paused: false, locked: false, backdrop: false, bare: false, ...scene.flags };

  class SceneElement extends HTMLElement {
    static observedAttributes = [...settings, "lang"];
    #shadow = this.attachShadow({ mode: "open" });
    #surroundings = new MutationObserver(() => this.#look());
    /** @type {ReturnType<typeof mount<S>> | undefined} */
    #mounted;
    /** @type {PromiseWithResolvers<S | undefined>} */
    #ready = Promise.withResolvers();
    /** @type {Strings} */
    #strings = {};
    /** @type {string[]} */
    #documents = [];

    static {
      for (const name of settings) {
        const key = camelCase(name);
        /** @type {PropertyDescriptor & ThisType<any>} */
        const accessors = {
          get() {
            const text = this.getAttribute(name);
            if (key === "currentTime") return this.simulation?.[key] ?? Number(text);
            if (name === "controls") return isOn(text) && (text || true);
            if (!(name in flags)) return text;
            return this.simulation?.[key] ?? (text === null ? flags[name] : isOn(text));
          },
          set(value) {
            const before = this.getAttribute(name);
            if (value == null || (value === false && !flags[name])) this.removeAttribute(name);
            else this.setAttribute(name, settingText(value));
            const text = this.getAttribute(name);
            // The visitor may have changed what the attribute still says. But React hands over an
            // equal object at each render, which must not start the scene again.
            if ((text === before && !(value instanceof Object)) || name in flags)
              this.#mounted?.set(name, name in flags && value != null ? isOn(text) : text);
          },
        };
        Object.defineProperties(SceneElement.prototype, { [name]: accessors, [key]: accessors });
      }
    }

    connectedCallback() {
      // What a script set before this class was defined would hide its accessors.
      for (const name of [...properties, "strings"]) {
        if (!Object.hasOwn(this, name)) continue;
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#surroundings.observe(this.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
      const inside = {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ["type"],
      };
      this.#surroundings.observe(this, inside);
      this.#mounted ??= mount(this.#shadow, scene, {
        guest: true,
        settings: Object.fromEntries(settings.map((name) => [name, this.getAttribute(name)])),
        onEvent: (event) => this.#report(event),
        presets: () => this.#documents,
        waitFor: async () => {
          if (isOpen(this)) await new Promise((done) => addEventListener("DOMContentLoaded", done));
          this.#look();
        },
      });
      this.#ready.resolve(this.#mounted.ready);
      this.#look();
    }

    disconnectedCallback() {
      // Moving an element removes it first; that should not restart its scene.
      queueMicrotask(() => {
        if (this.isConnected || !this.#mounted) return;
        this.#surroundings.disconnect();
        this.#mounted.destroy();
        this.#mounted = undefined;
        this.#documents = [];
        this.#ready = Promise.withResolvers();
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
        this.#look();
        if (this.simulation) this.#checkLang();
      } else if (value !== before || name === "paused") {
        this.#mounted?.set(name, value);
      }
    }

    get simulation() {
      return this.isConnected ? this.#mounted?.simulation : undefined;
    }

    get ready() {
      return this.#ready.promise;
    }

    get strings() {
      return this.#strings;
    }

    set strings(strings) {
      const entries = Object.entries(strings ?? {});
      this.#strings = Object.fromEntries(entries.map(([key, text]) => [key, `${text}`]));
      this.#look();
    }

    /** @param {ClipOptions} [options] */
    async record(options) {
      if (!this.#mounted) throw new Error(`<${tag}> is not on a page`);
      return this.#mounted.record(options);
    }

    /** Follows the language round it and the documents in it. */
    #look() {
      const [before, documents] = [this.#documents, documentsIn(this)];
      if (this.#mounted && `${documents}` !== `${before}`) this.#documents = documents;
      if (documents[0] !== before[0]) this.#mounted?.set("script", documents[0]);
      this.#mounted?.setLanguage(
        languageOf(this.lang) ?? inheritedLang(this) ?? "en",
        this.#strings,
      );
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
      /** @param {Node} node */
      const shows = (node) =>
        node.nodeName === "#text" ? node.textContent?.trim() : !/^(#|SCRIPT)/.test(node.nodeName);
      if (detail.fatal && [...this.childNodes].some(shows)) this.#shadow.replaceChildren(h("slot"));
      this.dispatchEvent(new CustomEvent(type, { detail }));
    }
  }

  customElements.define(tag, SceneElement);
}
