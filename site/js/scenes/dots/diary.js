// The best result of each daily level, and the streak that follows from those.
//
// Each day has a key of its own, so a win never overwrites another day. Two results of one day
// merge to the same in either order, so tabs agree whichever of them writes last.

/** @import { DotsGame } from "#wasm/dots.js" */
/** @import { Ui } from "../../runtime/types.js" */
import { stored, storedUnder } from "../../page/storage.js";
import { addDays, dayInUtc, today } from "./days.js";

/** The version is in the key, so that no other version's data is ever read or overwritten. */
const PREFIX = "gravity-dots.v1.day.";
/** A level that was begun before midnight may be finished after it. */
const GRACE_MS = 3_600_000;

/**
 * @typedef {object} Result
 * @property {number} stars
 * @property {number} wells
 * @property {number} tries The misses before the win, and the win itself.
 * @property {boolean} inTime Whether any win came before the day was over.
 */

/**
 * Gives nothing for a value that is missing or damaged.
 * @param {string | null | undefined} text
 * @returns {Result | undefined}
 */
function parse(text) {
  const { stars, wells, tries, inTime } = stored(() => JSON.parse(text ?? "")) ?? {};
  const isCount = (/** @type {number} */ count) => Number.isInteger(count) && count > 0;
  if ([stars, wells, tries].every(isCount) && stars <= 3)
    return { stars, wells, tries, inTime: inTime === true };
}

/** @type {(a: Result, b: Result) => Result} */
function merged(a, b) {
  const lead = a.stars - b.stars || b.wells - a.wells || b.tries - a.tries;
  return { ...(lead > 0 ? a : b), inTime: a.inTime || b.inTime };
}

export class Diary {
  /** @type {Map<string, Result>} */
  #results = new Map();

  /** @param {Ui<DotsGame>} ui */
  constructor({ sim, on, signal, refresh, toast, t }) {
    const readAll = () => {
      for (const [key, text] of storedUnder(PREFIX)) this.#raise(key, parse(text));
    };
    readAll();
    // Another game on the same page raises no storage event.
    on("level", () => sim.level() || readAll());
    on("daily", ({ date, stars, wells, tries }) => {
      const day = dayInUtc(date);
      const inTime = day >= today(Date.now() - GRACE_MS);
      if (!this.#keep(PREFIX + day, { stars, wells, tries, inTime })) toast(t("unkept.stars"));
    });
    /** @param {StorageEvent} event A tab that was overwritten hears of it, and writes again. */
    const follow = ({ key, newValue }) => {
      const result = key?.startsWith(PREFIX) && parse(newValue);
      if (!result) return;
      this.#keep(key ?? "", result);
      refresh();
    };
    window.addEventListener("storage", follow, { signal });
  }

  /** Whether no daily level has been won yet. */
  isEmpty() {
    return this.#results.size === 0;
  }

  /** @param {string | undefined} day */
  resultOf(day) {
    return this.#results.get(PREFIX + day);
  }

  /** The days in a row that were won in time. Today does not break it until it is over. */
  streak() {
    const counts = (/** @type {string} */ day) => this.resultOf(day)?.inTime;
    const last = counts(today()) ? today() : addDays(today(), -1);
    let length = 0;
    while (counts(addDays(last, -length))) length++;
    return length;
  }

  /** @type {(key: string, result: Result | undefined) => void} */
  #raise(key, result) {
    if (result) this.#results.set(key, merged(result, this.#results.get(key) ?? result));
  }

  /**
   * Merges `result` with what this game and storage have. Says whether storage now has the outcome.
   * @param {string} key
   * @param {Result} result
   */
  #keep(key, result) {
    this.#raise(key, result);
    this.#raise(key, parse(stored(() => localStorage.getItem(key))));
    // Writing what is there already raises no event, so the tabs come to rest.
    return stored(() => localStorage.setItem(key, JSON.stringify(this.#results.get(key))) ?? true);
  }
}
