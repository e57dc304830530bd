// The list of My scenes, in which each can be opened, renamed, deleted and brought back.

/** @import { AnyUi } from "../../runtime/controls.js" */
/** @import { MyScenes } from "./keeper.js" */
/** @import { Entry } from "./store.js" */
import { button, labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { iconButton } from "../../workbench/icons.js";
import { textInput } from "../../workbench/number-field.js";
import { keyedList, note, section, shownIf } from "../../workbench/widgets.js";

/** Older entries wait behind a button. */
const FIRST_SHOWN = 8;
const MAX_NAME = 60;

/**
 * @typedef {{ name: () => string, facts: () => string, open: () => unknown }} Face
 * @typedef {object} ListOptions
 * @property {(entry: Entry) => boolean} [isListed]
 * @property {(entry: Entry) => string | undefined} [titleOf]
 * @property {(entry: Entry) => string | undefined} [factsOf] Default: when it was last changed.
 * @property {(ui: AnyUi, face: Face, entry: Entry) => HTMLElement} [opener] The button that opens it.
 */

/** @type {(ui: AnyUi, face: Face) => HTMLElement} */
function plainOpener(ui, { name, facts, open }) {
  const words = [labelled(ui, h("b"), name), labelled(ui, h("small"), facts)];
  const element = h("button", { class: "gt-button", type: "button" }, ...words);
  element.addEventListener("click", open);
  return element;
}

/** @type {(ui: AnyUi, entry: Entry) => string} */
const dateOf = (ui, { edited }) =>
  new Date(edited).toLocaleString(ui.language(), { dateStyle: "medium", timeStyle: "short" });

/**
 * It is hidden while it is empty.
 * @param {AnyUi} ui
 * @param {MyScenes} scenes
 * @param {ListOptions} [options]
 */
export function myScenesList(ui, scenes, options = {}) {
  const { isListed = () => true, titleOf, factsOf, opener = plainOpener } = options;
  const { store } = scenes;
  const { t } = ui;
  /**
   * Their rows stay as long as the page does.
   * @type {Map<string, { entry: Entry, bringBack: () => string }>}
   */
  const deleted = new Map();
  /** @type {Entry[]} */
  let listed = [];
  let showsAll = false;
  /** The row that takes the focus when it appears. */
  let awaited = "";

  function keys() {
    const gone = [...deleted.values()].map(({ entry }) => entry);
    listed = [...store.entries.filter(isListed), ...gone].sort((a, b) => b.edited - a.edited);
    return listed.slice(0, showsAll ? undefined : FIRST_SHOWN).map(({ key }) => key);
  }

  /** @param {Entry} entry */
  async function deleteOrBringBack(entry) {
    const chance = deleted.get(entry.key);
    if (chance) {
      deleted.delete(entry.key);
      awaited = chance.bringBack();
    } else {
      const bringBack = await scenes.remove(entry);
      if (bringBack) deleted.set(entry.key, { entry, bringBack });
    }
    ui.refresh();
  }

  /**
   * The field that takes the place of a row while it is renamed.
   * @type {(ui: AnyUi, entry: Entry, name: () => string) => HTMLInputElement}
   */
  function nameField(ui, entry, name) {
    const field = textInput(ui, {
      label: "mine.name",
      get: name,
      async set(text) {
        const hasFocus = field.matches(":focus");
        const key = await scenes.rename(entry, text.trim());
        if (key && hasFocus) awaited = key;
        ui.refresh();
      },
    });
    Object.assign(field, { hidden: true, maxLength: MAX_NAME });
    field.addEventListener("blur", () => (field.hidden = true));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      field.parentElement?.querySelector("button")?.focus();
    });
    return field;
  }

  /** @type {(ui: AnyUi, key: string) => HTMLElement} */
  function row(ui, key) {
    const entry = /** @type {Entry} */ (listed.find((entry) => entry.key === key));
    const isDeleted = () => deleted.has(key);
    const name = () => entry.name || titleOf?.(entry) || entry.title || t("mine.untitled");
    function facts() {
      if (isDeleted()) return t("mine.deleted");
      return store.isRefused(key) ? t("mine.atRisk") : (factsOf?.(entry) ?? dateOf(ui, entry));
    }
    const toggle = () => deleteOrBringBack(entry);
    const open = () => (isDeleted() ? toggle() : scenes.open(entry));
    const face = opener(ui, { name, facts, open }, entry);
    const field = nameField(ui, entry, name);
    function beginRenaming() {
      field.hidden = false;
      field.focus();
    }
    const rename = iconButton(ui, "edit", () => t("mine.rename", name()), beginRenaming);
    const label = () => t(isDeleted() ? "mine.bringBack" : "mine.delete", name());
    const bin = iconButton(ui, () => (isDeleted() ? "undo" : "bin"), label, toggle);
    const element = h("div", { class: "gt-entry" }, face, field, rename, bin);
    ui.watch(() => {
      rename.hidden = isDeleted();
      element.classList.toggle("gt-deleted", isDeleted());
      element.classList.toggle("gt-at-risk", store.isRefused(key));
      setAttribute(face, "aria-current", scenes.shown()?.key === key);
      if (awaited !== key) return;
      awaited = "";
      queueMicrotask(() => face.focus());
    });
    return element;
  }

  const rows = keyedList(ui, h("div", { class: "gt-entries" }), keys, row);
  const more = button(
    ui,
    () => (showsAll ? t("mine.fewer") : t("mine.all", listed.length)),
    () => (showsAll = !showsAll),
  );
  const damage = note(ui, () => t("mine.unreadable", store.unreadable));
  const element = section(
    ui,
    "mine",
    rows,
    shownIf(ui, () => listed.length > FIRST_SHOWN, more),
    shownIf(ui, () => store.unreadable > 0, damage),
  );
  element.classList.add("gt-mine");
  return shownIf(ui, () => listed.length + store.unreadable > 0, element);
}
