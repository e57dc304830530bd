/** @import { Engine, Ui } from "../runtime/types.js" */
/** @import { IconName } from "./icons.js" */
import { isOffered, labelled, offered, row } from "../runtime/controls.js";
import { h, setAttribute } from "../runtime/dom.js";
import { icon } from "./icons.js";

/** @type {WeakMap<Element, Record<string, (ui: Ui<any>, sheet: HTMLElement) => void>>} */
const additions = new WeakMap();

/**
 * @template {Engine} S
 * @typedef {object} Tab
 * @property {string} name In the `controls` attribute. Its label is the string `tab.<name>`.
 * @property {IconName} icon
 * @property {(ui: Ui<S>) => Node[]} content Built when first opened. Its watchers rest while it is closed.
 * @property {boolean} [edits] Whether it changes the scene, and so is left out while locked.
 */

/**
 * Has `build` add what only a page has to a tab, once that holds its own content.
 * @template {Engine} S
 * @param {Ui<S>} ui
 * @param {string} name
 * @param {(ui: Ui<S>, sheet: HTMLElement) => void} build
 */
export function addToTab({ root }, name, build) {
  additions.set(root, { ...additions.get(root), [name]: build });
}

/**
 * Opens a tab, as a press on its button would.
 * @param {Ui<Engine>} ui
 * @param {string} path Its name. What follows a slash is a page of it, which is the tab's own affair.
 */
export function openTab({ root }, path) {
  const name = CSS.escape(path.split("/")[0]);
  /** @type {HTMLElement | null} */
  const closed = root.querySelector(`.gt-tab[value="${name}"][aria-expanded="false"]`);
  closed?.click();
}

/**
 * Closes the open tab, and keeps the focus on its button.
 * @param {Ui<Engine>} ui
 */
export function closeTab({ root }) {
  /** @type {HTMLElement | null} */
  const open = root.querySelector('.gt-tab[aria-expanded="true"]');
  open?.focus({ preventScroll: true });
  open?.click();
}

/**
 * A rail of buttons, each of which opens its sheet or closes it again.
 * @template {Engine} S
 * @param {Ui<S>} ui
 * @param {Tab<S>[]} list
 */
export function tabs(ui, list) {
  /** @type {Tab<S> | undefined} */
  let open;

  /** @param {Tab<S>} tab */
  function build(tab) {
    const label = `tab.${tab.name}`;
    const attributes = {
      class: "gt-button gt-tab",
      part: "button tab",
      type: "button",
      value: tab.name,
    };
    const button = h("button", attributes, icon(ui, tab.icon), labelled(ui, h("span"), label));
    const sheet = row(ui, label);
    sheet.className = "gt-sheet";
    sheet.part.add("sheet");
    /** @type {Ui<S>} */
    const whileOpen = { ...ui, watch: (update) => ui.watch(() => open === tab && update()) };
    button.addEventListener("click", () => {
      // A scene may open this tab from a button in another, which is then hidden.
      const isByKey = !!ui.root.querySelector(".gt-sheet :focus-visible");
      open = open === tab ? undefined : tab;
      if (!sheet.firstChild) {
        sheet.append(...tab.content(whileOpen));
        additions.get(ui.root)?.[tab.name]?.(whileOpen, sheet);
      }
      show();
      ui.refresh();
      // The sheet comes after all the buttons, which is too far to go by keyboard.
      if (open && (isByKey || button.matches(":focus-visible"))) sheet.focus();
    });
    sheet.tabIndex = -1;
    sheet.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.defaultPrevented) return;
      event.preventDefault();
      button.focus();
      button.click();
    });
    return { tab, sheet, button: offered(ui, tab.name, button, tab) };
  }

  const built = list.map(build);
  function show() {
    if (open && !isOffered(ui, open.name, open.edits)) open = undefined;
    for (const { tab, button, sheet } of built) {
      sheet.hidden = tab !== open;
      setAttribute(button, "aria-expanded", tab === open);
      button.part.toggle("active", tab === open);
    }
  }
  ui.watch(show);
  const rail = row(ui, "tabs", ...built.map(({ button }) => button));
  rail.className = "gt-rail";
  return { rail, sheets: built.map(({ sheet }) => sheet) };
}
