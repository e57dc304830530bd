// Where the entries of My scenes are kept.
//
// An entry never changes. A new version gets a new key, and the one that it replaces goes once the
// new one is safe. So a write that fails harms nothing, and two tabs that go on from one entry make two.
//
// An entry goes to `localStorage` first, because that is written at once, even by a page that is
// closing. From there it moves to the database, which has far more room.

import { stored, storedUnder } from "../storage.js";
import * as database from "./database.js";

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string[]} replaces The keys of its earlier versions.
 * @property {number} edited When, in ms since 1970.
 * @property {string} title What the scene calls itself.
 * @property {string} [name] What the user calls it.
 * @property {boolean} [won] Whether a level of Dots is known to be winnable.
 * @property {string} [text] Its save. The list has only the short ones.
 * @property {number} size The length of that.
 *
 * @typedef {object} Released How an earlier release kept entries in `localStorage`.
 * @property {string} prefix Of their keys.
 * @property {(value: string) => Pick<Entry, "edited" | "won"> & { text: string }} read May throw.
 */

/** @param {Promise<unknown>} writing */
const succeeds = (writing) =>
  writing.then(
    () => true,
    () => false,
  );

export class Store {
  /** Whether the entries have been read. */
  isRead = false;
  /** How many are damaged or of a later version. They are left as they are. */
  unreadable = 0;
  /**
   * The versions that nothing replaces, the latest first.
   * @type {Entry[]}
   */
  entries = [];
  /** @type {Map<string, Entry>} */
  #known = new Map();
  /**
   * The entries that only this page has.
   * @type {Map<string, "writing" | "refused">}
   */
  #unsafe = new Map();
  #changes = 0;
  #prefix;
  #onChange;
  #released;

  /**
   * @param {string} scene Whose entries these are.
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   * @param {Released} [released]
   */
  constructor(scene, signal, onChange, released) {
    this.#prefix = `gravity-scenes.v1.${scene}.`;
    this.#onChange = onChange;
    this.#released = released;
    // A tab that was frozen gets no storage event, and nor is there one for a very large entry.
    for (const type of ["storage", "focus", "pageshow"])
      addEventListener(type, () => this.read(), { signal });
    this.ready = this.read().then(() => {
      // What a closing page left in `localStorage` moves on.
      for (const [key] of storedUnder(this.#prefix)) this.#writeAgain(key);
    });
  }

  /** @param {string} key */
  has = (key) => this.#known.has(key);

  /** @param {string} key */
  isRefused = (key) => this.#unsafe.get(key) === "refused";

  /** Whether closing the page would lose nothing. */
  isSafe = () => !this.#unsafe.size;

  /**
   * It is empty if another tab has removed the entry.
   * @param {Entry} entry
   */
  textOf = async ({ key, text }) => text ?? database.textOf(key).catch(() => "");

  /**
   * Adds an entry. It is listed at once, and `isKept` says whether the browser took it.
   * @param {Omit<Entry, "key" | "size"> & { text: string }} fields
   */
  add(fields) {
    const key = this.#prefix + Math.random().toString(36).slice(2);
    return { key, isKept: this.#write({ ...fields, key, size: fields.text.length }) };
  }

  /** @param {string} key */
  async remove(key) {
    await this.#drop([key]);
    // There may be room now.
    for (const key of [...this.#unsafe.keys()].filter(this.isRefused)) this.#writeAgain(key);
  }

  /** Takes in what other tabs have done. */
  async read() {
    const changes = this.#changes;
    // These first: one that moves on meanwhile is then found in the database.
    const local = this.#readLocal();
    const filed = await database.list(this.#prefix).catch(() => []);
    if (changes !== this.#changes) return void (await this.read());
    const safe = [...filed, ...local.filter((entry) => !!entry)];
    const unsafe = [...this.#known].filter(([key]) => this.#unsafe.has(key));
    this.#known = new Map(unsafe);
    for (const entry of safe) this.#known.set(entry.key, entry);
    this.unreadable = local.filter((entry) => !entry).length;
    this.isRead = true;
    this.#relist();
    // A page may have closed between writing one version and removing the other.
    await this.#drop(safe.flatMap(({ replaces }) => replaces));
  }

  /** @returns {(Entry | undefined)[]} */
  #readLocal() {
    const own = storedUnder(this.#prefix).map(([key, value]) => {
      const entry = stored(() => JSON.parse(value));
      return entry?.key === key && Array.isArray(entry.replaces) ? entry : undefined;
    });
    const old = (this.#released ? storedUnder(this.#released.prefix) : []).map(([key, value]) => {
      const fields = stored(() => this.#released?.read(value));
      return fields && { ...fields, key, replaces: [], title: "", size: fields.text.length };
    });
    return [...own, ...old];
  }

  /** @param {Entry} entry */
  async #write(entry) {
    const { key, replaces } = entry;
    const isLocal = stored(() => localStorage.setItem(key, JSON.stringify(entry)) ?? true);
    if (isLocal) this.#unsafe.delete(key);
    else this.#unsafe.set(key, "writing");
    this.#known.set(key, entry);
    this.#changes++;
    this.#relist();
    const filing = succeeds(database.put(entry));
    this.#drop(isLocal ? replaces : replaces.filter(this.isRefused));
    if (await filing) {
      stored(() => localStorage.removeItem(key));
      if (this.has(key)) this.#known.set(key, database.asListed(entry));
      this.#unsafe.delete(key);
      this.#drop(replaces);
    } else if (this.#unsafe.has(key)) this.#unsafe.set(key, "refused");
    this.#changes++;
    this.#relist();
    return !this.isRefused(key);
  }

  /** @param {string} key */
  #writeAgain(key) {
    const entry = this.#known.get(key);
    if (entry?.text) this.#write(entry);
  }

  /** @param {string[]} keys */
  async #drop(keys) {
    const present = keys.filter(this.has);
    if (!present.length) return;
    for (const key of present) {
      this.#known.delete(key);
      this.#unsafe.delete(key);
      stored(() => localStorage.removeItem(key));
    }
    this.#changes++;
    this.#relist();
    await succeeds(Promise.all(present.map(database.remove)));
  }

  #relist() {
    const all = [...this.#known.values()];
    const replaced = new Set(all.flatMap(({ replaces }) => replaces));
    this.entries = all.filter(({ key }) => !replaced.has(key)).sort((a, b) => b.edited - a.edited);
    this.#onChange();
  }
}
