// Pictures on the buttons that open a scene. They are files beside the page, so elements go without.
import { pictureOf } from "./story-list.js";

/**
 * The browser fetches it once the element is first shown.
 * @param {HTMLElement} element
 * @param {string} folder
 * @param {string} name
 */
export function showPicture(element, folder, name) {
  element.classList.add("gt-pictured");
  element.style.setProperty("--picture", `url("${pictureOf(folder, name)}")`);
  return element;
}

/**
 * Gives each preset and lesson in `sheet` its picture.
 * @param {HTMLElement} sheet
 * @param {string} scene
 */
export function showPictures(sheet, scene) {
  for (const button of sheet.querySelectorAll("button"))
    if (button.matches(".gt-choice > [value]")) showPicture(button, scene, button.value);
}
