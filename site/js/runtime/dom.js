/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Writes only on a change, so that a steady readout causes no layout.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Writes only on a change.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/**
 * Offers a file for download.
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  // The browser reads the blob after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The texts of the JSON scripts that are children of `element`.
 * @param {Element} element
 */
export const documentsIn = (element) =>
  [...element.querySelectorAll(':scope > script[type="application/json"]')].map(
    (script) => script.textContent,
  );

/**
 * A sheet serves only the document that it was made for.
 * @type {WeakMap<Document, Record<string, CSSStyleSheet>>}
 */
const sheets = new WeakMap();

/**
 * Adds styles to the document or shadow root that holds `element`, if any does. A constructed sheet
 * is parsed once for all instances, and needs no `style-src` in a Content-Security-Policy.
 * @param {Element} element
 * @param {string} css
 */
export function adoptStyles(element, css) {
  const { ownerDocument } = element;
  const { adoptedStyleSheets } = /** @type {Document} */ (element.getRootNode());
  if (!adoptedStyleSheets || !ownerDocument.defaultView) return;
  const known = sheets.get(ownerDocument) ?? {};
  sheets.set(ownerDocument, known);
  if (!known[css]) {
    known[css] = new ownerDocument.defaultView.CSSStyleSheet();
    known[css].replaceSync(css);
  }
  if (!adoptedStyleSheets.includes(known[css])) adoptedStyleSheets.push(known[css]);
}
