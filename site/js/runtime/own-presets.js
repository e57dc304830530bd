// The documents that a page offers as presets, as buttons.

/** @import { AnyUi } from "./controls.js" */
import { oncePerDoubleClick, row, toggle } from "./controls.js";
import { titleOf } from "./strings.js";

/**
 * @param {string} text
 * @returns {string | Record<string, string> | undefined}
 */
function titleIn(text) {
  try {
    return JSON.parse(text).title;
  } catch {
    // The button says what is wrong when it is pressed.
  }
}

/** @type {(ui: AnyUi, text: string) => HTMLElement} */
function presetButton(ui, text) {
  const title = titleIn(text) ?? ui.t("ownScene");
  const label = () =>
    typeof title === "string"
      ? title
      : (title[ui.language()] ?? title.en ?? Object.values(title)[0]);
  return toggle(
    ui,
    label,
    () => titleOf(ui.sim) === label(),
    () => ui.open(text, true),
  );
}

/**
 * It is empty for an element with one document, which is simply its scene.
 * @param {AnyUi} ui
 */
export function ownPresets(ui) {
  const element = oncePerDoubleClick(row(ui, "presets"));
  element.classList.add("gt-own");
  /** @type {(() => void)[]} */
  const stops = [];
  /** @param {() => void} update */
  const watch = (update) => stops[stops.push(ui.watch(update)) - 1];
  /** @type {string[]} */
  let shown;
  ui.watch(() => {
    if (shown === ui.presets()) return;
    shown = ui.presets();
    for (const stop of stops.splice(0)) stop();
    const offered = ui.guest && shown.length < 2 ? [] : shown;
    element.replaceChildren(...offered.map((text) => presetButton({ ...ui, watch }, text)));
  });
  return element;
}
