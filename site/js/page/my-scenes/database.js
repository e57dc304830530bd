// The entries in IndexedDB, which has room for the largest scenes. Each function rejects where
// storage is blocked or full.

/** @import { Entry } from "./store.js" */

/** A longer text is stored apart from its entry, so that making the list does not read it. */
const SHORT_TEXT = 4000;
/** Chromium writes a value of over 64 KB in a second step, which a page that is closing never takes. */
const PIECE = 60_000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((done, fail) => {
    const request = indexedDB.open("gravity-scenes", 1);
    request.onupgradeneeded = () => {
      for (const name of ["entries", "pieces"]) request.result.createObjectStore(name);
    };
    request.onerror = fail;
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        connection = undefined;
      };
      done(database);
    };
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore, pieces: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>} The result of the request that `use` gives.
 */
async function transact(mode, use) {
  connection ??= connect();
  const transaction = (await connection).transaction(["entries", "pieces"], mode);
  const request = use(transaction.objectStore("entries"), transaction.objectStore("pieces"));
  // From here on the browser finishes it without the page.
  transaction.commit();
  return new Promise((done, fail) => {
    transaction.oncomplete = () => done(request.result);
    transaction.onabort = fail;
  });
}

/** @param {string} key */
const piecesOf = (key) => IDBKeyRange.bound([key, 0], [key, Infinity]);

/** @type {(entry: Entry) => Entry} */
export const asListed = (entry) =>
  entry.size > SHORT_TEXT ? { ...entry, text: undefined } : entry;

/** @type {(prefix: string) => Promise<Entry[]>} */
export const list = (prefix) =>
  transact("readonly", (entries) => entries.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));

/** @type {(key: string) => Promise<string>} */
export const textOf = async (key) =>
  (await transact("readonly", (_, pieces) => pieces.getAll(piecesOf(key)))).join("");

/** @param {Entry} entry */
export const put = (entry) =>
  transact("readwrite", (entries, pieces) => {
    const { key, text = "" } = entry;
    for (let start = 0; text.length > SHORT_TEXT && start < text.length; start += PIECE)
      pieces.put(text.slice(start, start + PIECE), [key, start]);
    return entries.put(asListed(entry), key);
  });

/** @param {string} key */
export const remove = (key) =>
  transact("readwrite", (entries, pieces) => {
    pieces.delete(piecesOf(key));
    return entries.delete(key);
  });
