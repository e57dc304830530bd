// My scenes for a page on which the user makes something by filling in a form.

/** @import { AnyUi } from "../../runtime/controls.js" */
import themeCss from "../../../../src/view/theme.css";
import { adoptStyles, h, setText } from "../../runtime/dom.js";
import { fill, languageOf } from "../../runtime/strings.js";
import controlsCss from "../../runtime/widget.css";
import widgetsCss from "../../workbench/widgets.css";
import { firstKey, keepSessions, whenLeaving } from "../sessions.js";
import { stored } from "../storage.js";
import { followTheme } from "../theme.js";
import { MyScenes } from "./keeper.js";
import listCss from "./list.css";
import { myScenesList } from "./list.js";
import { myScenesStrings } from "./strings.js";

/**
 * The part of a simulation that My scenes needs.
 * @param {HTMLFormElement} form
 */
function asSimulation(form) {
  const work = { scene: 0, version: 0 };
  // The field in which an entry is renamed has no name.
  addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (field.form === form && field.name) work.version++;
  });
  return {
    work: () => work,
    save: () => JSON.stringify(Object.fromEntries(new FormData(form))),
    /** @param {string} text */
    load(text) {
      const values = JSON.parse(text);
      for (const input of /** @type {Iterable<HTMLInputElement>} */ (form.elements)) {
        const value = values[input.name];
        if (input.type === "radio")
          input.checked = value ? value === input.value : input.defaultChecked;
        else if (input.type === "checkbox") input.checked = value === input.value;
        else if (input.name) input.value = value ?? input.defaultValue;
      }
      Object.assign(work, { scene: work.scene + 1, version: 0 });
    },
  };
}

/**
 * Keeps what is filled in, and lists it under the form.
 * @param {HTMLFormElement} form Its id names its entries.
 * @param {object} page
 * @param {() => string} page.title
 * @param {() => void} page.update Shows the form's values.
 */
export function keepForm(form, { title, update }) {
  const sim = asSimulation(form);
  const message = h("p", { class: "gt-note", role: "status" });
  const root = h("div", { class: "gt" }, message);
  /** @type {Set<() => void>} */
  const watchers = new Set();
  const language = () => languageOf(document.documentElement.lang) ?? "nl";
  /** @param {string} key */
  const wordsFor = (key) => Reflect.get(myScenesStrings[language()], key);

  /** @type {Partial<AnyUi>} */
  const host = {
    ...{ sim, root, language, name: form.id, signal: new AbortController().signal },
    t: (key, ...values) => fill(wordsFor(`${key}.form`) ?? wordsFor(key), values),
    toast: (text) => setText(message, text),
    watch(watcher) {
      watchers.add(watcher);
      watcher();
      return () => watchers.delete(watcher);
    },
    refresh: () => queueMicrotask(() => watchers.forEach((watcher) => void watcher())),
    beforeCall() {},
    attempt(action) {
      action();
      ui.refresh();
      return true;
    },
    open(text) {
      scenes.keep();
      sim.load(text);
      update();
    },
  };
  const ui = /** @type {AnyUi} */ (host);
  const scenes = new MyScenes(ui, { label: () => ({ title: title() }) });
  root.append(myScenesList(ui, scenes));
  form.append(root);
  followTheme((theme) => root.classList.toggle("gt-light", theme === "light"));
  adoptStyles(root, themeCss + controlsCss + widgetsCss + listCss);
  for (const type of ["input", "languagechange"]) addEventListener(type, ui.refresh);

  const sessions = keepSessions(ui, scenes);
  const key = firstKey();
  stored(() => history.replaceState({ gravity: key }, ""));
  sessions.reopen(key);
  whenLeaving(ui.signal, () => sessions.leave(key, false));
}
