// For the pages that have only text, and perhaps a scene beside it.
import { translatePage } from "../page/language.js";
import { followTheme } from "../page/theme.js";

translatePage();
followTheme((theme) => {
  for (const element of document.querySelectorAll("[data-themed]"))
    element.setAttribute("theme", theme);
});
