// The HTML that puts a scene on somebody's page: an element with its script, or an iframe.

/** @typedef {Record<string, string | boolean | null | undefined>} Attributes Those that are off are left out. */

/** @param {string} text */
const inQuotes = (text) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

/**
 * Those that are on, each as `name` or as `name=value`.
 * @param {Attributes} attributes
 * @param {(value: string) => string} written
 */
const listed = (attributes, written) =>
  Object.entries(attributes).flatMap(([name, value]) =>
    value ? [value === true ? name : `${name}=${written(value)}`] : [],
  );

/** @type {(tag: string, attributes: Attributes, html?: string) => string} */
export const markup = (tag, attributes, html = "") =>
  `<${[tag, ...listed(attributes, inQuotes)].join(" ")}>${html}</${tag}>`;

/**
 * The script that defines a scene's element, by an address that holds on any page.
 * @param {string} scene
 */
export const scriptCode = (scene) =>
  markup("script", { src: new URL(`pkg/${scene}.iife.js`, location.href).href });

/**
 * @param {string} scene
 * @param {Attributes} attributes
 * @param {string} [json] A document.
 */
export function elementCode(scene, attributes, json) {
  // In JSON a < can only be inside a string, where it could end the script.
  const text = json?.replaceAll("<", "\\u003c");
  const child = text && `\n${markup("script", { type: "application/json" }, `\n${text}\n`)}\n`;
  return markup(`gravity-${scene}`, attributes, child);
}

/**
 * An iframe of embed.html, which shows that same element.
 * @param {string} scene
 * @param {Attributes} attributes The element's. Its `scene` goes in the fragment, which no server gets.
 * @param {Attributes} frame The iframe's own.
 */
export function frameCode(scene, { scene: text, ...attributes }, frame) {
  const url = new URL("embed.html", location.href);
  url.search = listed({ element: scene, ...attributes }, encodeURIComponent).join("&");
  url.hash = listed({ scene: text }, encodeURIComponent).join("");
  // Its & stays as it is, so that the address also works where only that is pasted.
  return `<iframe src="${url}" ${listed(frame, inQuotes).join(" ")}></iframe>`;
}
