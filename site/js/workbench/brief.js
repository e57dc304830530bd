// What a document says to its reader: the words above the stage, the tab that it opens, and whether
// it waits. Lessons are documents, so nothing here knows one by name.

/** @import { AnyUi } from "../runtime/controls.js" */
import { labelled, oncePerDoubleClick, row, toggle } from "../runtime/controls.js";
import { h, setText } from "../runtime/dom.js";
import { textInput } from "./number-field.js";
import { closeTab, openTab } from "./tabs.js";
import { section, shownIf, titled } from "./widgets.js";

/** The count of characters shows from this part of the limit on. */
const NEAR_LIMIT = 0.8;

/**
 * The question, and an answer that stays hidden until it is asked for.
 * @param {AnyUi} ui
 */
export function question(ui) {
  const { sim } = ui;
  let answeredScene = -1;
  const isAnswered = () => answeredScene === sim.work().scene;
  const reveal = toggle(
    ui,
    "answer",
    isAnswered,
    (on) => (answeredScene = on ? sim.work().scene : -1),
  );
  const answer = labelled(ui, h("b", { part: "answer", "aria-live": "polite" }), () =>
    isAnswered() ? sim.brief().answer : "",
  );
  const text = labelled(ui, h("span"), () => sim.brief().question);
  const words = [text, " ", shownIf(ui, () => !!sim.brief().answer, reveal), " ", answer];
  const line = h("p", { class: "gt-question", part: "question" }, ...words);
  return shownIf(ui, () => !!(sim.brief().question || sim.brief().answer), line);
}

/**
 * Stops the clock at the start of each scene that waits.
 * @param {AnyUi} ui
 */
export function waitAtStart(ui) {
  const { sim } = ui;
  let [scene, hadBegun] = [-1, false];
  // Watchers rest for some frames while time runs.
  ui.everyFrame(() => (hadBegun ||= sim.currentTime > 0));
  ui.watch(() => {
    const [isNew, hasBegun] = [scene !== sim.work().scene, sim.currentTime > 0];
    if (!hasBegun && (isNew || hadBegun) && sim.brief().waits) sim.paused = true;
    [scene, hadBegun] = [sim.work().scene, hasBegun];
  });
}

/**
 * Does that, and opens the tab of each scene that has one. Where a tab takes the stage's room, it
 * opens only if the scene waits for the reader.
 * @param {AnyUi} ui
 */
export function followBrief(ui) {
  const { sim, root } = ui;
  let scene = -1;
  waitAtStart(ui);
  ui.watch(() => {
    if (scene === sim.work().scene) return;
    scene = sim.work().scene;
    const { tab, waits, question } = sim.brief();
    const opens = tab && (waits || root.dataset.shape === "wide");
    // Afterwards, because a watcher may not start the others.
    if (tab || question) queueMicrotask(() => (opens ? openTab(ui, tab) : closeTab(ui)));
  });
}

/**
 * A button for each lesson, with its title.
 * @param {AnyUi} ui
 * @param {(name: string) => unknown} [open]
 */
export function lessonChoice(ui, open = (name) => ui.sim.preset(name)) {
  const { sim } = ui;
  /** @param {string} name */
  function button(name) {
    const isOpen = () => sim.presetName === name;
    /** @type {Record<string, string>} By language, because each takes a reading of the lesson. */
    const titles = {};
    const element = toggle(
      ui,
      () => (titles[ui.language()] ??= sim.brief(name).title),
      isOpen,
      () => open(name),
    );
    element.value = name;
    return element;
  }
  const element = row(ui, "lessons", ...sim.lessons().map(button));
  element.classList.add("gt-choice");
  return oncePerDoubleClick(element);
}

/**
 * For the Share tab: the words that the reader sees above the stage.
 * @param {AnyUi} ui
 */
export function wording(ui) {
  const { sim } = ui;
  const fields = ["title", "question", "answer"].map((key) => {
    const label = `wording.${key}`;
    const set = (/** @type {string} */ text) => sim.setWording({ [key]: text });
    const input = textInput(ui, { label, get: () => sim.brief()[key], set });
    const count = h("span", { class: "gt-value", "aria-live": "polite" });
    const limit = sim.brief().limits[key];
    input.maxLength = limit;
    input.addEventListener("input", () => {
      const { length } = input.value;
      setText(count, length < NEAR_LIMIT * limit ? "" : ui.t("wording.count", length, limit));
    });
    return titled(ui, label, count, input);
  });
  return shownIf(ui, () => !sim.locked, section(ui, "wording", ...fields));
}
