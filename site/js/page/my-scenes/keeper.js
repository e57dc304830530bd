// My scenes: watches a simulation, and keeps each scene that its user changes.

/** @import { AnyUi } from "../../runtime/controls.js" */
/** @import { Entry, Released } from "./store.js" */
import { titleOf } from "../../runtime/strings.js";
import { stored } from "../storage.js";
import { Store } from "./store.js";

/** A scene is kept once its user has left it alone for this long. */
const PAUSE_MS = 250;
const INPUT = ["pointerdown", "pointermove", "wheel", "keydown"];
const OPENERS = /^(preset|reseed|open|load|restore|undo|redo|(load|resume|new|edit|show)Levels?)$/;

/**
 * Whether another scene may be shown after this method of a simulation.
 * @param {string} method
 */
export const opensScene = (method) => OPENERS.test(method);

/**
 * @typedef {object} KeepOptions
 * @property {() => boolean} [keeps] Whether the scene shown is one to keep. Default: each is.
 * @property {() => string} [save] Default: a session.
 * @property {(text: string) => void} [open] Opens what `save` gave.
 * @property {() => Pick<Entry, "title" | "won">} [label] What the list needs to know.
 * @property {() => string | undefined} [untitled] A better name than its preset's, for a scene without a title.
 * @property {(text: string, name: string) => string | undefined} [retitle] For a scene that is
 *   renamed by its own title: its text under the new one.
 * @property {() => number} [patience] A longer pause in ms, for a scene that is slow to save.
 * @property {Released} [released]
 *
 * @typedef {object} Origin The entry that a scene goes on from.
 * @property {string[]} keys Its key, and those of its earlier versions that may still exist.
 * @property {number} version The `work().version` that the entry holds.
 */

export class MyScenes {
  /**
   * By `work().scene`, because undo can bring an earlier scene back.
   * @type {Map<number, Origin>}
   */
  #origins = new Map();
  #timer = 0;
  #hasWarned = false;
  #ui;
  #options;

  /**
   * @param {AnyUi} ui
   * @param {KeepOptions} [options]
   */
  constructor(ui, options = {}) {
    const { sim, signal } = ui;
    this.#ui = ui;
    this.#options = options;
    this.store = new Store(ui.name, signal, ui.refresh, options.released);
    let seen = "";
    ui.watch(() => {
      const now = JSON.stringify([sim.work(), this.store.isRead]);
      if (seen !== now) this.#keepSoon();
      seen = now;
    });
    ui.beforeCall((method) => {
      // Undo leaves a large scene only once it has taken back all that was done in it.
      const stays = method === "undo" && options.patience?.() && sim.work().version;
      if (opensScene(method) && !stays) this.keep();
    });
    /** @param {Event} event */
    const postpone = (event) => {
      const isHovering = event instanceof PointerEvent && !event.buttons;
      if (this.#timer && !isHovering) this.#keepSoon();
    };
    for (const type of INPUT)
      addEventListener(type, postpone, { signal, capture: true, passive: true });
    // On the way to another tab or to the close button there is still time for a large scene.
    addEventListener("blur", () => this.keep(), { signal });
    document.documentElement.addEventListener("mouseleave", () => this.keep(), { signal });
  }

  /** The entry of the scene shown, if it has one. */
  shown() {
    const [key] = this.#origin().keys;
    return this.store.entries.find((entry) => entry.key === key);
  }

  /** Whether the scene shown has changes that its entry lacks. */
  isChanged() {
    return this.#origin().version !== this.#ui.sim.work().version;
  }

  /** Notes a change that `work()` does not tell of. */
  touch() {
    this.#origin().version = Number.NaN;
    this.#keepSoon();
  }

  /** Keeps the changes now, if there are any, and then gives the text that was kept. */
  keep() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.isChanged() || this.#options.keeps?.() === false) return;
    const { sim } = this.#ui;
    const { save = () => sim.save("session"), label = () => this.#usualLabel() } = this.#options;
    const [origin, former, text] = [this.#origin(), this.shown(), stored(save)];
    origin.version = sim.work().version;
    if (!text) return void this.#warnUnless(false);
    if (text === former?.text) return text;
    const replaces = origin.keys.filter((key) => !this.store.isRead || this.store.has(key));
    const key = this.#add({ ...label(), name: former?.name, text, replaces, edited: Date.now() });
    origin.keys = [key, ...replaces];
    return text;
  }

  /** What `resume` needs, to go on with the scene shown after a reload. */
  bookmark() {
    const { keys } = this.#origin();
    return { keys, isKept: !this.store.isRefused(keys[0]) };
  }

  /**
   * Takes the scene shown for the one in an entry, which its next change replaces.
   * @param {{ keys: string[], isKept?: boolean }} bookmark
   */
  resume({ keys, isKept = true }) {
    this.#origin().keys = keys;
    if (!isKept) this.touch();
  }

  /** @param {Entry} entry */
  async open(entry) {
    const ui = this.#ui;
    const { open = ui.open } = this.#options;
    // The scene shown may be this very entry, with changes that are still to be kept.
    const isShown = entry.key === this.shown()?.key;
    const text = (isShown && this.keep()) || (await this.#textOf(entry));
    const keys = isShown ? this.#origin().keys : [entry.key];
    if (!text || !ui.attempt(() => open(text))) return;
    this.resume({ keys });
    // The address follows the user's actions, and this one may have taken a while.
    ui.root.dispatchEvent(new Event("change"));
  }

  /**
   * Gives the entry's new key.
   * @param {Entry} entry
   * @param {string} name An empty one leaves the scene its title.
   */
  async rename(entry, name) {
    const text = await this.#textOf(entry);
    if (!text) return;
    const retitled = this.#options.retitle?.(text, name);
    return this.#succeed({ ...entry, name: retitled ? "" : name, text: retitled ?? text });
  }

  /**
   * Gives a function that brings the entry back, and gives its new key.
   * @param {Entry} entry
   */
  async remove(entry) {
    const text = await this.#textOf(entry);
    if (!text) return;
    this.store.remove(entry.key);
    return () => this.#succeed({ ...entry, text });
  }

  #origin() {
    const { scene } = this.#ui.sim.work();
    const origin = this.#origins.get(scene) ?? { keys: [], version: 0 };
    this.#origins.set(scene, origin);
    return origin;
  }

  #keepSoon() {
    clearTimeout(this.#timer);
    const pause = PAUSE_MS + (this.#options.patience?.() ?? 0);
    this.#timer = this.store.isRead && this.isChanged() ? setTimeout(() => this.keep(), pause) : 0;
  }

  #usualLabel() {
    const { sim, t } = this.#ui;
    const preset = `presets.${sim.presetName}`;
    const own = titleOf(sim) || this.#options.untitled?.();
    return { title: own || (t(preset) === preset ? "" : t(preset)) };
  }

  /** @param {Entry} entry */
  async #textOf(entry) {
    const text = await this.store.textOf(entry);
    if (text) return text;
    this.#ui.toast(this.#ui.t("mine.gone"));
    this.store.read();
  }

  /**
   * Adds a version of an entry, which takes its place for the scenes that are open.
   * @param {Entry & { text: string }} version
   */
  #succeed(version) {
    const key = this.#add({ ...version, replaces: [version.key, ...version.replaces] });
    for (const { keys } of this.#origins.values()) if (keys[0] === version.key) keys.unshift(key);
    return key;
  }

  /** @param {Parameters<Store["add"]>[0]} fields */
  #add(fields) {
    const { key, isKept } = this.store.add(fields);
    isKept.then((isKept) => this.#warnUnless(isKept));
    return key;
  }

  /**
   * Says it once, and again only after something was kept.
   * @param {boolean} isKept
   */
  #warnUnless(isKept) {
    if (!isKept && !this.#hasWarned) this.#ui.toast(this.#ui.t("mine.unkept"));
    this.#hasWarned = !isKept;
  }
}
