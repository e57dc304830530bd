/** @import { Language, Strings } from "../runtime/types.js" */
import { languageOf } from "../runtime/strings.js";

/** What the header, footer, breadcrumb and pager say in English. */
const siteEnglish = {
  skip: "Skip to content",
  "nav.label": "Main",
  "nav.home": "Home",
  "nav.visuals": "Visuals",
  "nav.language": "Language",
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
 * Translates the page through `i18n.js`. The Dutch is read from the markup, where it has to be anyway.
 * @param {Strings} english The page's own text.
 * @param {(language: Language) => void} [onChange]
 * @returns {Language} The language that it starts in.
 */
export function translatePage(english, onChange) {
  /** @type {Strings} */
  const known = { ...siteEnglish, ...english };
  /** @type {Record<Language, Strings>} */
  const strings = { nl: {}, en: {} };
  for (const [mark, attribute] of Object.entries(MARKS)) {
    for (const element of document.querySelectorAll(`[${mark}]`)) {
      const key = element.getAttribute(mark) ?? "";
      const dutch = attribute ? element.getAttribute(attribute) : element.textContent;
      strings.nl[key] = (dutch ?? "").replace(/\s+/g, " ").trim();
      strings.en[key] = known[key];
    }
  }

  /** @param {Event} [event] The browser fires a `languagechange` too, without `detail`. */
  const current = (event) =>
    languageOf(event instanceof CustomEvent ? event.detail?.lang : undefined) ??
    languageOf(document.documentElement.lang) ??
    "nl";

  Reflect.get(window, "initLanguage")(strings);
  // Capturing hears the event whether a host's i18n.js fires it on the window or the document.
  window.addEventListener("languagechange", (event) => onChange?.(current(event)), true);
  return current();
}
