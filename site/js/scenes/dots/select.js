// The level select: the stock levels, and the way into the editor.

/** @import { Table } from "./table.js" */
import { labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { icon } from "../../workbench/icons.js";
import { openButton } from "../../workbench/open.js";
import { shownIf } from "../../workbench/widgets.js";
import { card } from "./card.js";
import { unkeptLevels } from "./unkept.js";
import { named, starRow, thumbnail, totalStars } from "./widgets.js";
import { nameOf } from "./words.js";

/** @param {Table} table */
export function levelSelect(table) {
  const { ui, levels, rules, status, offers } = table;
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

  /** The first level not yet won, or else the first with a star to gain. */
  function suggested() {
    const under = (/** @type {number} */ stars) =>
      cards.find((card) => status().starsEarned[Number(card.value)] < stars);
    return under(1) ?? under(rules.maxStars);
  }

  const total = () => `${totalStars(status().starsEarned)} / ${rules.maxStars * levels.length}`;
  const heading = h(
    "div",
    { class: "gd-heading" },
    labelled(ui, h("b"), "choose"),
    h("span", { class: "gd-total" }, h("i", { class: "gd-lit" }), labelled(ui, h("span"), total)),
  );
  const element = h(
    "div",
    { class: "gd-select", part: "levels", role: "group" },
    heading,
    h(
      "div",
      { class: "gd-cards" },
      ...cards,
      named(
        "make",
        shownIf(ui, () => offers("editor"), make),
      ),
    ),
    unkeptLevels(table),
    shownIf(ui, () => offers("editor"), named("extras", openButton(ui))),
  );
  ui.watch(() => {
    setAttribute(element, "aria-label", t("choose"));
    const next = suggested() ?? make;
    for (const card of [...cards, make]) card.classList.toggle("gd-suggested", card === next);
  });
  /** Back from a custom level, its card may be below the fold. */
  const first = (/** @type {boolean} */ wasCustom) =>
    /** @type {HTMLElement | null | false} */ (
      wasCustom && element.querySelector(".gd-custom:not([hidden]) .gd-card")
    ) ||
    (suggested() ?? cards[0]);
  return { element, first };
}
