// What each entry of this tab's history showed when it was left, for a reload or Back. My scenes
// has the work; this adds the very moment, and scenes that were only looked at.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { MyScenes } from "./my-scenes/keeper.js" */
import { stored } from "./storage.js";

const PREFIX = "gravity-session:";
const LAST = "gravity-last-session";
/** A longer save would crowd out the other sessions, so it is opened from My scenes. */
const LONGEST_SAVE = 1_000_000;

/**
 * @typedef {object} Session
 * @property {string} [save]
 * @property {ReturnType<MyScenes["bookmark"]>} [bookmark]
 */

/** A key for an entry of the history, which holds it as `state.gravity`. */
export const newKey = () => Math.random().toString(36).slice(2);

/**
 * The key of the entry that the page opens on. If the address changed while a reload was under way,
 * Chromium has dropped the state, and the entry is the one that was left since that reload began.
 * @returns {string}
 */
export function firstKey() {
  const [arrival] = performance.getEntriesByType("navigation");
  const isReload = Reflect.get(arrival ?? {}, "type") === "reload";
  const last = stored(() => JSON.parse(sessionStorage.getItem(LAST) ?? ""));
  const wasJustLeft = isReload && last?.time >= performance.timeOrigin;
  return history.state?.gravity ?? (wasJustLeft ? last.key : newKey());
}

/**
 * A field commits when it loses the focus, which Back and a reload do not take.
 * @param {ParentNode} [within]
 */
export const commitTyping = (within = document) =>
  /** @type {HTMLElement | null} */ (within.querySelector("[data-typing]"))?.blur();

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
  stored(() => sessionStorage.setItem(LAST, JSON.stringify({ key, time: Date.now() })));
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
     * @param {boolean} outlastsReload
     */
    leave(key, outlastsReload) {
      scenes.keep();
      const isLarge = (scenes.shown()?.size ?? 0) > LONGEST_SAVE;
      const save = isLarge ? undefined : stored(() => ui.sim.save("session"));
      const session = { save, bookmark: scenes.bookmark() };
      left.set(key, session);
      if (outlastsReload || session.bookmark.keys.length) store(key, session);
    },

    /**
     * Drops a session that later actions have outdated.
     * @param {string} key
     */
    forget(key) {
      left.delete(key);
      stored(() => sessionStorage.removeItem(PREFIX + key));
    },

    /**
     * Shows again what `leave` kept, and says whether there was anything.
     * @param {string} key
     */
    reopen(key) {
      /** @type {Session | undefined} */
      const session =
        left.get(key) ?? stored(() => JSON.parse(sessionStorage.getItem(PREFIX + key) ?? ""));
      if (!session) return false;
      const { save, bookmark = { keys: [], isKept: true } } = session;
      if (!save) openKept(bookmark.keys);
      else if (ui.attempt(() => ui.open(save))) scenes.resume(bookmark);
      return true;
    },
  };
}
