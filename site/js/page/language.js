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
 * The page's texts. The Dutch is read from the markup, where it has to be anyway.
 * @param {Strings} english
 */
function pageStrings(english) {
  /** @type {Record<Language, Strings>} */
  const strings = { nl: {}, en: { ...siteEnglish, ...english } };
  for (const [mark, attribute] of Object.entries(MARKS)) {
    for (const element of document.querySelectorAll(`[${mark}]`)) {
      const dutch = attribute ? element.getAttribute(attribute) : element.textContent;
      strings.nl[element.getAttribute(mark) ?? ""] = (dutch ?? "").replace(/[ \n]+/g, " ").trim();
    }
  }
  return strings;
}

/**
 * Translates one of our pages through `i18n.js`, with the English in its `#english` script. A page
 * without that has texts of its owner's, who translates them; its language is only followed.
 * @param {(language: Language) => void} [onChange]
 * @returns {Language} The language that it starts in.
 */
export function translatePage(onChange) {
  /** @param {Event} [event] The browser fires a `languagechange` too, without `detail`. */
  const current = (event) =>
    languageOf(event instanceof CustomEvent ? event.detail?.lang : undefined) ??
    languageOf(document.documentElement.lang) ??
    "nl";

  const english = document.getElementById("english")?.textContent;
  const init = Reflect.get(window, "initLanguage");
  if (english) init?.(pageStrings(JSON.parse(english)));
  else if (!document.querySelector("[data-i18n]")) init?.({ nl: {}, en: {} });
  // Capturing hears the event whether a host's i18n.js fires it on the window or the document.
  window.addEventListener("languagechange", (event) => onChange?.(current(event)), true);
  return current();
}
