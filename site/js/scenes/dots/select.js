// The level select: the stock levels, the daily ones, and the way into the editor.

/** @import { AnyLevel } from "#wasm/dots.js" */
/** @import { Table } from "./table.js" */
import { labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { icon } from "../../workbench/icons.js";
import { openButton } from "../../workbench/open.js";
import { shownIf } from "../../workbench/widgets.js";
import { card } from "./card.js";
import { dailyLevels } from "./daily.js";
import { today } from "./days.js";
import { unkeptLevels } from "./unkept.js";
import { named, starRow, thumbnail, totalStars } from "./widgets.js";
import { nameOf } from "./words.js";

/** @param {Table} table */
export function levelSelect(table) {
  const { ui, levels, rules, status, offers, diary } = table;
  const { sim, t } = ui;
  const cards = levels.map((level) => {
    const number = level.levelNumber;
    const element = card(ui, {
      picture: thumbnail(rules, level),
      name: () => nameOf(ui, level),
      facts: () => `${t(level.difficulty)} · ${t("par", level.par)}`,
      open: () => sim.resumeLevel(number),
    });
    element.value = `${number}`;
    element.append(starRow(ui, () => status().starsEarned[number]));
    return element;
  });
  const make = card(ui, {
    picture: h("span", { class: "gd-thumbnail" }, icon(ui, "add")),
    name: "make",
    facts: "make.text",
    open: () => sim.newLevel(),
  });

  const daily = dailyLevels(table);
  const under = (/** @type {number} */ stars) =>
    cards.find((card) => status().starsEarned[Number(card.value)] < stars);
  const isNewcomer = () => diary.isEmpty() && !!under(1);

  /** Today's level for a regular, then the first not yet won, then the first with a star to gain. */
  function suggested() {
    if (!isNewcomer() && !diary.resultOf(today())) return daily.todays;
    return under(1) ?? under(rules.maxStars);
  }

  const total = () => `${totalStars(status().starsEarned)} / ${rules.maxStars * levels.length}`;
  const heading = h(
    "div",
    { class: "gd-heading" },
    labelled(ui, h("b"), "choose"),
    h("span", { class: "gd-total" }, h("i", { class: "gd-lit" }), labelled(ui, h("span"), total)),
  );
  const stock = h(
    "div",
    { class: "gd-cards" },
    ...cards,
    named(
      "make",
      shownIf(ui, () => offers("editor"), make),
    ),
  );
  const element = h(
    "div",
    { class: "gd-select", part: "levels", role: "group" },
    heading,
    stock,
    daily.element,
    unkeptLevels(table),
    shownIf(ui, () => offers("editor"), named("extras", openButton(ui))),
  );
  ui.watch(() => {
    setAttribute(element, "aria-label", t("choose"));
    const [upper, lower] = isNewcomer() ? [stock, daily.element] : [daily.element, stock];
    if (upper.nextSibling !== lower) lower.before(upper);
    const next = suggested() ?? make;
    for (const card of [...cards, make, daily.todays])
      card.classList.toggle("gd-suggested", card === next);
  });
  /**
   * The card that gets the focus. Back from a custom level, its own may be below the fold.
   * @param {AnyLevel} left
   */
  function first({ levelNumber, day }) {
    if (day) return daily.cardOf(day);
    const own = !levelNumber && element.querySelector(".gd-custom:not([hidden]) .gd-card");
    return /** @type {HTMLElement | null | false} */ (own) || (suggested() ?? cards[0]);
  }
  return { element, first };
}
