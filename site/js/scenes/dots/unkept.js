// The cards of other people's levels that My scenes does not have: on the page those that were only
// looked at, and in an element all of them.

/** @import { AnyLevel } from "#wasm/dots.js" */
/** @import { DotsUi, Table } from "./table.js" */
import { h } from "../../runtime/dom.js";
import { keyedList, section, shownIf } from "../../workbench/widgets.js";
import { card } from "./card.js";
import { named, thumbnail } from "./widgets.js";
import { nameOf } from "./words.js";

/** @param {Table} table */
export function unkeptLevels(table) {
  const { ui, rules, status } = table;
  const { sim, t } = ui;
  const levelIn = (/** @type {string} */ text) => /** @type {AnyLevel} */ (sim.level(text));

  /** @param {string} text */
  function isOffered(text) {
    const { levelNumber, day, own, wells, launches } = JSON.parse(text);
    if (levelNumber || day || own !== undefined) return false;
    // On the page, one that was played and is not in My scenes has been deleted there.
    return !ui.isPage || (!wells && !launches && !table.kept?.has(levelIn(text)));
  }

  const documents = () =>
    status().mode === "select" ? sim.rounds().reverse().filter(isOffered) : [];

  /** @type {(ui: DotsUi, text: string) => Element} */
  function build(ui, text) {
    const level = () => levelIn(text);
    const { par } = level();
    return card(ui, {
      picture: thumbnail(rules, level()),
      name: () => nameOf(ui, level()),
      facts: () => `${t("received")} · ${t("par", par)}`,
      open: () => sim.resumeLevel(text),
    });
  }

  const cards = keyedList(ui, h("div", { class: "gd-cards" }), documents, build);
  const element = named("custom", section(ui, "visit", cards));
  return shownIf(ui, () => !!cards.firstChild, element);
}
