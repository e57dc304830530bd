// The cards of the custom levels that My scenes does not have: on the page those that were only
// looked at, and in an element all of them.

/** @import { AnyLevel } from "#wasm/dots.js" */
/** @import { DotsUi, Table } from "./table.js" */
import { stored, storedUnder } from "../../page/storage.js";
import { h } from "../../runtime/dom.js";
import { keyedList, section, shownIf } from "../../workbench/widgets.js";
import { card } from "./card.js";
import { releasedLevels } from "./released.js";
import { named, thumbnail } from "./widgets.js";
import { nameOf } from "./words.js";

/** @param {Table} table */
export function unkeptLevels(table) {
  const { ui, rules, status, offers } = table;
  const { sim, t } = ui;
  const { prefix, read } = releasedLevels(ui);
  /** An element no longer stores levels, but still opens those that it did. */
  const released = ui.isPage
    ? []
    : storedUnder(prefix).flatMap(([, value]) => stored(() => read(value).text) ?? []);
  const levelIn = (/** @type {string} */ text) => /** @type {AnyLevel} */ (sim.level(text));

  /** @param {string} text */
  function isOffered(text) {
    const { levelNumber, day, own, wells, launches } = JSON.parse(text);
    if (levelNumber || day) return false;
    if (!table.kept) return own === undefined || offers("editor");
    // One that was played and is not in My scenes has been deleted there.
    return own === undefined && !wells && !launches && !table.kept.has(levelIn(text));
  }

  function documents() {
    if (status().mode !== "select") return [];
    const played = sim.rounds().reverse();
    const ids = played.map((text) => JSON.parse(text).own);
    const unplayed = released.filter((text) => !ids.includes(JSON.parse(text).own));
    return [...played, ...unplayed].filter(isOffered);
  }

  /** @type {(ui: DotsUi, text: string) => Element} */
  function build(ui, text) {
    const level = () => levelIn(text);
    const { own, par } = level();
    return card(ui, {
      picture: thumbnail(rules, level()),
      name: () => nameOf(ui, level()),
      facts: () => (own === undefined ? `${t("received")} · ${t("par", par)}` : t("visit.own")),
      open: () => sim.resumeLevel(text),
    });
  }

  const cards = keyedList(ui, h("div", { class: "gd-cards" }), documents, build);
  const element = named("custom", section(ui, "visit", cards));
  return shownIf(ui, () => !!cards.firstChild, element);
}
