// Runs the studio's code as a blank page would, in a shadow root that keeps our own styles out.

/** @import { ToySimulation } from "#wasm/toy.js" */
import { h } from "../../runtime/dom.js";

/** @typedef {{ preset: string, paused: boolean }} Pressed What the Toy's own buttons can change. */

/** @param {ParentNode} parent */
const elementsIn = (parent) => [...parent.querySelectorAll("*")];

/** An iframe that is only given another address would add to the browser's history. */
const shapeOf = (/** @type {ParentNode} */ parent) =>
  `${elementsIn(parent).map((element) => element.localName + (element.getAttribute("src") ?? ""))}`;

/**
 * Gives `shown` the attributes and the text of `wanted`.
 * @type {(shown: Element, wanted: Element) => void}
 */
function match(shown, wanted) {
  for (const name of shown.getAttributeNames())
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  if (!wanted.children.length && shown.textContent !== wanted.textContent)
    shown.textContent = wanted.textContent;
}

/** @type {(page: ParentNode) => ToySimulation | undefined} */
const simulationIn = (page) => Reflect.get(page.querySelector("gravity-toy") ?? {}, "simulation");

/**
 * @param {ParentNode} page
 * @param {(changes: Partial<Pressed>) => void} onPress
 */
function hearButtons(page, onPress) {
  function listen() {
    const sim = simulationIn(page);
    if (!sim) return;
    const { presetName, paused } = sim;
    setTimeout(() => {
      if (sim !== simulationIn(page)) return;
      if (sim.paused !== paused) onPress({ paused: sim.paused });
      if (sim.presetName !== presetName) onPress({ preset: sim.presetName });
    });
  }
  for (const type of ["click", "keydown"]) page.addEventListener(type, listen, true);
}

/**
 * Gives the function that shows a piece of code.
 * @param {HTMLElement} host
 * @param {(changes: Partial<Pressed>) => void} onPress Hears what was changed inside the preview.
 */
export function preview(host, onPress) {
  const page = host.attachShadow({ mode: "open" });
  hearButtons(page, onPress);
  /** @param {Event} event From disk, an iframe is of another origin, and has no `contentDocument`. */
  function hearFrame({ target }) {
    const inside = /** @type {HTMLIFrameElement} */ (target).contentDocument;
    if (inside) hearButtons(inside, onPress);
  }
  page.addEventListener("load", hearFrame, true);

  return (/** @type {string} */ code) => {
    // A script that arrives this way does not run. The studio has loaded the very same one.
    const { content } = Object.assign(h("template"), { innerHTML: code });
    if (shapeOf(page) !== shapeOf(content)) return page.replaceChildren(content);
    // The scene plays on while a slider is dragged.
    const shown = elementsIn(page);
    for (const [index, wanted] of elementsIn(content).entries()) match(shown[index], wanted);
    simulationIn(page)?.draw();
  };
}
