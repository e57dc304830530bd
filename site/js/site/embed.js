// embed.html, for iframes: one element that fills the window. Its attributes are in the query and its
// scene in the fragment, as in `embed.html?element=lab&controls&locked#scene=…`.

/** @import { CommonAttributes, SceneElement } from "../runtime/public-types.js" */
import { h } from "../runtime/dom.js";
import { explain, languageOf } from "../runtime/strings.js";
import { errorStrings } from "../workbench/error-strings.js";

const query = new URLSearchParams(location.search);
const name = query.get("element") ?? "toy";
const language = languageOf(query.get("lang")) ?? "en";
const alertLine = /** @type {HTMLElement} */ (document.querySelector("[role=alert]"));

/** @param {string} tag */
async function show(tag) {
  const definition = await customElements.whenDefined(tag);
  const element = /** @type {SceneElement<any> & CommonAttributes & HTMLElement} */ (
    document.createElement(tag)
  );
  // Only the element's own attributes, so no handlers or styles, and not the one that fetches.
  for (const attribute of Reflect.get(definition, "observedAttributes")) {
    const value = query.get(attribute);
    if (value !== null && attribute !== "src") element.setAttribute(attribute, value);
  }
  element.style.setProperty("--gravity-palette", query.get("palette"));
  // Otherwise an address that was cut short would pass for the default scene.
  element.addEventListener("error", ({ detail: { error, fatal } }) => {
    if (!fatal) alertLine.textContent = explain(error, errorStrings[language]);
  });
  function openFragment() {
    alertLine.textContent = "";
    element.scene = new URLSearchParams(location.hash.slice(1)).get("scene");
  }
  addEventListener("hashchange", openFragment);
  openFragment();
  document.body.append(element);
}

document.documentElement.lang = language;
if (SCENES.includes(name)) {
  document.head.append(h("script", { src: `pkg/${name}.iife.js` }));
  show(`gravity-${name}`);
} else {
  alertLine.textContent = `The element must be one of: ${SCENES.join(", ")}.`;
}
