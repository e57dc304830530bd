// Dutch and English for a page. The language is `?lang=`, else the stored choice, else Dutch.
(() => {
  const STORAGE_KEY = "lang";
  /** Marks whose value is a key, and the attribute that each fills; `data-i18n` fills the text. */
  const ATTRIBUTES = {
    "data-i18n-label": "aria-label",
    "data-i18n-alt": "alt",
    "data-i18n-content": "content",
  };

  /**
   * Storage and history can be blocked, and the page works without them.
   * @template T
   * @param {() => T} use
   */
  function ifAllowed(use) {
    try {
      return use();
    } catch {
      return undefined;
    }
  }

  /**
   * Where the choice cannot be stored, the links to the site's other pages take it along.
   * @param {string} lang
   */
  function carryInLinks(lang) {
    for (const link of document.querySelectorAll("a")) {
      if (link.origin !== location.origin || link.pathname === location.pathname) continue;
      const query = new URLSearchParams(link.search);
      query.set("lang", lang);
      link.search = `${query}`;
    }
  }

  /**
   * Applies `strings`, wires the `data-lang` buttons, and fires `languagechange` on the window,
   * with `detail.lang`, now and on every change.
   * @param {Record<string, Record<string, string>>} strings By language, then by key.
   */
  function initLanguage(strings) {
    const toggles = document.querySelectorAll("[data-lang]");

    /** @param {string} lang */
    function apply(lang) {
      /** @type {(mark: string, write: (element: Element, text: string) => void) => void} */
      const fill = (mark, write) => {
        for (const element of document.querySelectorAll(`[${mark}]`)) {
          const text = strings[lang][element.getAttribute(mark) ?? ""];
          if (text !== undefined) write(element, text);
        }
      };
      document.documentElement.lang = lang;
      fill("data-i18n", (element, text) => element.replaceChildren(text));
      for (const [mark, name] of Object.entries(ATTRIBUTES)) {
        fill(mark, (element, text) => element.setAttribute(name, text));
      }
      for (const toggle of toggles) {
        toggle.setAttribute("aria-pressed", `${toggle.getAttribute("data-lang") === lang}`);
      }
      const isStored = ifAllowed(() => localStorage.setItem(STORAGE_KEY, lang) ?? true);
      if (!isStored) carryInLinks(lang);
      const url = new URL(location.href);
      // Otherwise a reload would undo the choice.
      if ((url.searchParams.get("lang") ?? (isStored ? lang : "nl")) !== lang) {
        url.searchParams.set("lang", lang);
        ifAllowed(() => history.replaceState(history.state, "", url));
      }
      window.dispatchEvent(new CustomEvent("languagechange", { detail: { lang } }));
    }

    for (const toggle of toggles) {
      toggle.addEventListener("click", () => apply(toggle.getAttribute("data-lang") ?? "nl"));
    }

    /** @param {boolean} isReturn An address in the history is older than the stored choice. */
    function choose(isReturn) {
      const asked = new URLSearchParams(location.search).get("lang")?.toLowerCase();
      const stored = ifAllowed(() => localStorage.getItem(STORAGE_KEY));
      const choices = isReturn ? [stored, asked] : [asked, stored];
      apply(choices.find((lang) => lang && Object.hasOwn(strings, lang)) ?? "nl");
    }

    const [arrival] = performance.getEntriesByType("navigation");
    choose(Reflect.get(arrival ?? {}, "type") === "back_forward");
    addEventListener("pageshow", ({ persisted }) => persisted && choose(true));
    addEventListener("popstate", () => ifAllowed(() => localStorage.length) && choose(true));
  }

  Object.assign(window, { initLanguage });
})();
