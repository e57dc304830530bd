// Small pieces that the level select, the bar and the win card share.

/** @import { DotsUi } from "./scene.js" */
import { button } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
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
    element.ariaLabel = ui.t("stars", lit);
  });
  return element;
}

/**
 * A button with a class of its own.
 * @param {DotsUi} ui
 * @param {string} name
 * @param {string | (() => string)} label
 * @param {() => unknown} action
 */
export function namedButton(ui, name, label, action) {
  const element = button(ui, label, action);
  element.classList.add(`gd-${name}`);
  return element;
}

/**
 * Whether the keyboard's focus is in this game.
 * @param {DotsUi} ui
 */
export const hasFocus = (ui) => ui.root.matches(":focus-within");

/**
 * The sum of the best stars.
 * @param {Record<number, number>} starsEarned
 */
export const totalStars = (starsEarned) =>
  Object.values(starsEarned).reduce((sum, stars) => sum + stars, 0);
