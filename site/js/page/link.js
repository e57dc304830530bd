// How a scene travels in an address.

export const FRAGMENT = "#scene=";
/** In a page's query, this lets its reader play and look, but not change the scene. */
export const LOCKED = "locked";
/** Discord cuts a message here. */
export const CHAT_LINK = 2000;
/** Outlook fails on links of 11,000 characters. */
const LONGEST_LINK = 8000;

/**
 * The page's address with a save in it, unless that is too long to send.
 * @param {string} save
 * @param {string} [query] Default: the page's own.
 */
export function addressOf(save, query = location.search) {
  const { href } = new URL(query + FRAGMENT + save, location.href);
  return href.length <= LONGEST_LINK ? href : undefined;
}
