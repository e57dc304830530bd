/** @import { Language } from "../../runtime/types.js" */
import { toNumber } from "../../runtime/settings.js";

/** Thousands, as each language groups them. */
const GROUPED = {
  en: /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/,
  nl: /^-?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/,
};

/**
 * A number as people type it: with a decimal comma or point, or grouped the way the page prints it.
 * @param {string} text
 * @param {Language} language
 */
export function typedNumber(text, language) {
  const typed = text.trim().replace("−", "-");
  const plain = GROUPED[language].test(typed)
    ? typed.replaceAll(language === "nl" ? "." : ",", "")
    : typed;
  return toNumber(plain.replace(",", "."));
}
