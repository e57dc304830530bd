// The switch in the header. This runs before the page is drawn, so that a light one is never dark first.
import { stored } from "../page/storage.js";

const KEY = "gravity-theme";
const { dataset } = document.documentElement;

/** @param {boolean} isLight */
function show(isLight) {
  dataset.theme = isLight ? "light" : "dark";
  document.querySelector(".theme-switch")?.setAttribute("aria-pressed", `${isLight}`);
  document
    .querySelector("[name=theme-color]")
    ?.setAttribute("content", isLight ? "#fff" : "#060913");
}

const showChoice = () =>
  show((stored(() => localStorage.getItem(KEY)) ?? dataset.theme) === "light");

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(".theme-switch"))) return;
  show(dataset.theme !== "light");
  stored(() => localStorage.setItem(KEY, `${dataset.theme}`));
});
// The choice may have been made on a page further on, or in another tab.
for (const type of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(type, showChoice);
showChoice();
