/** @import { Language, Strings } from "../runtime/types.js" */
import { languageOf } from "../runtime/strings.js";

/** What the header, footer, breadcrumb and pager say in English. */
const siteEnglish = {
  skip: "Skip to content",
  "nav.label": "Main",
  "nav.home": "Home",
  "nav.visuals": "Visuals",
  "nav.language": "Language",
  "nav.theme": "Light theme",
  breadcrumb: "Breadcrumb",
  pager: "More visuals",
  "pager.previous": "Previous",
  "pager.next": "Next",
  "pager.all": "All visuals",
  footer: "Rust and WebAssembly on a plain canvas. No cookies, no trackers.",
};

/** The marks that `i18n.js` translates, and where the text of each is. */
const MARKS = {
  "data-i18n": "",
  "data-i18n-label": "aria-label",
  "data-i18n-alt": "alt",
  "data-i18n-content": "content",
};

/**
 * The words of each language that the owner has added, from its `data-words` scripts. Its button is
 * in the header of every page, also of those that have no words for it yet.
 * @returns {Record<string, Strings>}
 */
function addedLanguages() {
  /** @type {Record<string, Strings>} */
  const added = {};
  for (const element of document.querySelectorAll("[data-lang], script[data-words]")) {
    const own = element.getAttribute("data-words");
    const language = own ?? element.getAttribute("data-lang") ?? "";
    if (!own && languageOf(language)) continue;
    added[language] = { language, ...added[language], ...(own && JSON.parse(element.textContent)) };
  }
  return added;
}

/**
 * The page's texts. The Dutch is read from the markup, where it has to be anyway.
 * @type {(english: Strings, added: Record<string, Strings>) => Record<string, Strings>}
 */
function pageStrings(english, added) {
  /** @type {Record<string, Strings>} */
  const strings = { nl: {}, en: { ...siteEnglish, ...english } };
  for (const [mark, attribute] of Object.entries(MARKS)) {
    for (const element of document.querySelectorAll(`[${mark}]`)) {
      const dutch = attribute ? element.getAttribute(attribute) : element.textContent;
      strings.nl[element.getAttribute(mark) ?? ""] = (dutch ?? "").replace(/[ \n]+/g, " ").trim();
    }
  }
  for (const [language, words] of Object.entries(added))
    strings[language] = { ...strings.en, ...words };
  return strings;
}

/**
 * The words of a scene: those of one of our languages, with an added language's `strings` on top.
 * @typedef {{ language: Language, strings: Strings }} Translation
 */

/**
 * Translates one of our pages through `i18n.js`, with the English in its `#english` script. A page
 * without that has texts of its owner's, who translates them; its language is only followed.
 * @param {(translation: Translation) => void} [onChange]
 * @returns {Translation} The one that it starts in.
 */
export function translatePage(onChange) {
  const added = addedLanguages();

  /**
   * @param {Event} [event] The browser fires a `languagechange` too, without `detail`.
   * @returns {Translation}
   */
  function current(event) {
    const tag =
      (event instanceof CustomEvent && event.detail?.lang) || document.documentElement.lang;
    return { language: languageOf(tag) ?? (added[tag] ? "en" : "nl"), strings: added[tag] ?? {} };
  }

  const english = document.getElementById("english")?.textContent;
  const init = Reflect.get(window, "initLanguage");
  if (english) init?.(pageStrings(JSON.parse(english), added));
  else if (!document.querySelector("[data-i18n]")) init?.({ nl: {}, en: {} });
  // Capturing hears the event whether a host's i18n.js fires it on the window or the document.
  window.addEventListener("languagechange", (event) => onChange?.(current(event)), true);
  return current();
}
