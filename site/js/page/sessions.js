// What each entry of this tab's history showed when it was left, for a reload or Back. My scenes
// has the work; this adds the very moment, and scenes that were only looked at.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { MyScenes } from "./my-scenes/keeper.js" */
import { stored } from "./storage.js";

const PREFIX = "gravity-session:";
/** A longer save would crowd out the other sessions, so it is opened from My scenes. */
const LONGEST_SAVE = 1_000_000;

/**
 * @typedef {object} Session
 * @property {string} hash The fragment of its address.
 * @property {string} [save]
 * @property {ReturnType<MyScenes["bookmark"]>} [bookmark]
 */

/** A key for an entry of the history, which holds it as `state.gravity`. */
export const newKey = () => Math.random().toString(36).slice(2);

/** A field commits when it loses the focus, which Back and a reload do not take. */
export const commitTyping = () =>
  /** @type {HTMLElement | null} */ (document.querySelector("[data-typing]"))?.blur();

/**
 * Calls `leave` whenever the page may be about to close. On iOS, being hidden is the only sign.
 * @param {AbortSignal} signal
 * @param {() => void} leave
 */
export function whenLeaving(signal, leave) {
  /** @param {Event} event */
  function heard({ type }) {
    if (type === "visibilitychange" && !document.hidden) return;
    commitTyping();
    leave();
  }
  for (const type of ["pagehide", "visibilitychange"])
    addEventListener(type, heard, { signal, capture: true });
}

/**
 * Other sessions give way, because their addresses and My scenes hold most of them.
 * @param {string} key
 * @param {Session} session
 */
function store(key, session) {
  const write = (/** @type {Session} */ value) =>
    stored(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value)) ?? true);
  if (write(session)) return;
  for (const other of stored(() => Object.keys(sessionStorage)) ?? [])
    if (other.startsWith(PREFIX)) sessionStorage.removeItem(other);
  if (!write(session)) write({ ...session, save: undefined });
}

/**
 * @param {AnyUi} ui
 * @param {MyScenes} scenes
 */
export function keepSessions(ui, scenes) {
  /** For Back within this page, which must also work where storage is blocked. */
  const left = /** @type {Map<string, Session>} */ (new Map());

  /** @param {string[]} keys */
  async function openKept(keys) {
    await scenes.store.ready;
    const entry = scenes.store.entries.find(({ key }) => keys.includes(key));
    if (entry) await scenes.open(entry);
    if (entry && entry.key !== keys[0]) ui.toast(ui.t("mine.behind"));
  }

  return {
    /**
     * Keeps the scene shown as that of the history's entry `key`.
     * @param {string} key
     * @param {string} hash
     * @param {boolean} outlastsReload
     */
    leave(key, hash, outlastsReload) {
      scenes.keep();
      const isLarge = (scenes.shown()?.size ?? 0) > LONGEST_SAVE;
      const save = isLarge ? undefined : stored(() => ui.sim.save("session"));
      const session = { hash, save, bookmark: scenes.bookmark() };
      left.set(key, session);
      if (outlastsReload || session.bookmark.keys.length) store(key, session);
    },

    /**
     * Shows again what `leave` kept, and says whether there was anything.
     * @param {string} key
     * @param {string} hash
     */
    reopen(key, hash) {
      /** @type {Session | undefined} */
      const session =
        left.get(key) ?? stored(() => JSON.parse(sessionStorage.getItem(PREFIX + key) ?? ""));
      if (session?.hash !== hash) return false;
      const { save, bookmark = { keys: [], isKept: true } } = session;
      if (!save) openKept(bookmark.keys);
      else if (ui.attempt(() => ui.open(save))) scenes.resume(bookmark);
      return true;
    },
  };
}
