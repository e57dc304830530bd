// Small pieces that the level select, the bars and the win card share.

/** @import { AnyLevel, Rules } from "#wasm/dots.js" */
/** @import { Label } from "../../runtime/controls.js" */
/** @import { DotsUi } from "./table.js" */
import { button } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(rules: Rules, level: AnyLevel) => Element} */
export function thumbnail({ width, height, start }, { walls, targetPosition: { x, y } }) {
  return svg(
    "svg",
    { class: "gd-thumbnail", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    ...walls.map((wall) => svg("rect", { ...wall })),
    svg("path", { class: "gd-aim", d: `M${start.x + 120} ${start.y}h200` }),
    svg("circle", { class: "gd-dot", cx: start.x + 40, cy: start.y, r: 24 }),
    svg("circle", { class: "gd-goal", cx: x, cy: y, r: 46 }),
    svg("circle", { class: "gd-eye", cx: x, cy: y, r: 16 }),
  );
}

/**
 * Three stars, of which `count()` are lit.
 * @param {DotsUi} ui
 * @param {() => number} count
 */
export function starRow(ui, count) {
  const stars = [h("i"), h("i"), h("i")];
  const element = h("span", { class: "gd-stars", role: "img" }, ...stars);
  ui.watch(() => {
    const lit = count();
    for (const [index, star] of stars.entries()) star.classList.toggle("gd-lit", index < lit);
    setAttribute(element, "aria-label", ui.t("stars", lit));
  });
  return element;
}

/**
 * Gives `element` the class `gd-<name>`.
 * @template {Element} E
 * @param {string} name
 * @param {E} element
 */
export function named(name, element) {
  element.classList.add(`gd-${name}`);
  return element;
}

/** @type {(ui: DotsUi, name: string, label: Label, action: () => unknown) => HTMLButtonElement} */
export const namedButton = (ui, name, label, action) => named(name, button(ui, label, action));

/**
 * The line of advice, with something beside it. It grows to fit, but never during a press.
 * @param {DotsUi} ui
 * @param {HTMLElement} advice
 * @param {HTMLElement} beside
 */
export function tip({ root, signal }, advice, beside) {
  const element = h("div", { class: "gd-tip" }, advice, beside);
  let tallest = { width: 0, height: 0 };
  let isPressed = false;
  const fit = () =>
    isPressed || element.style.setProperty("--advice-height", `${tallest.height}px`);
  const observer = new ResizeObserver(([{ contentRect: now }]) => {
    if (now.width && (now.width !== tallest.width || now.height > tallest.height)) tallest = now;
    // Afterwards, because a change of size inside an observer is reported as an error.
    setTimeout(fit);
  });
  observer.observe(advice);
  signal.addEventListener("abort", () => observer.disconnect());
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    root.addEventListener(type, () => {
      isPressed = type === "pointerdown";
      setTimeout(fit);
    });
  }
  return element;
}

/**
 * The sum of the best stars.
 * @param {Record<number, number>} starsEarned
 */
export const totalStars = (starsEarned) =>
  Object.values(starsEarned).reduce((sum, stars) => sum + stars, 0);
