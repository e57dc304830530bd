/**
 * What `use` gives, or `undefined` where storage or history is blocked or full, or a scene is
 * too large to save.
 * @template T
 * @param {() => T} use
 */
export function stored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * The keys in `localStorage` that start with `prefix`, with their values.
 * @param {string} prefix
 * @returns {[string, string][]}
 */
export function storedUnder(prefix) {
  const keys = stored(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => [key, localStorage[key]]);
}
