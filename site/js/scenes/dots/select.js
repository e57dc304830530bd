// The level select.

/** @import { Level } from "#wasm/dots.js" */
/** @import { Table } from "./table.js" */
import { labelled } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { starRow, svg, totalStars } from "./widgets.js";

/** @param {Level} level */
function thumbnail({ walls, targetPosition: { x, y } }) {
  return svg(
    "svg",
    { viewBox: "0 0 1200 800", "aria-hidden": "true" },
    ...walls.map((wall) => svg("rect", { ...wall })),
    svg("path", { class: "gd-aim", d: "M150 400h200" }),
    svg("circle", { class: "gd-dot", cx: 70, cy: 400, r: 24 }),
    svg("circle", { class: "gd-goal", cx: x, cy: y, r: 46 }),
    svg("circle", { class: "gd-eye", cx: x, cy: y, r: 16 }),
  );
}

/** @param {Table} table */
export function levelSelect({ ui, levels, status }) {
  const cards = levels.map((level) => {
    const number = level.levelNumber;
    const card = h(
      "button",
      { class: "gd-card", part: "level", type: "button", value: number },
      thumbnail(level),
      labelled(ui, h("b"), () => `${number}. ${ui.t(`name.${number}`)}`),
      labelled(ui, h("small"), () => `${ui.t(level.difficulty)} · ${ui.t("par", level.par)}`),
      starRow(ui, () => status().starsEarned[number]),
    );
    card.addEventListener("click", () => {
      // Safari does not focus a button that is clicked, and the focus has to follow into the level.
      card.focus();
      ui.sim.loadLevel(number);
    });
    return card;
  });

  /** The first level not yet won, or else the first with a star to gain. */
  function suggested() {
    const under = (/** @type {number} */ stars) =>
      cards.find((card) => status().starsEarned[Number(card.value)] < stars);
    return under(1) ?? under(3);
  }

  const total = () => `${totalStars(status().starsEarned)} / ${3 * levels.length}`;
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
    ...cards,
  );
  ui.watch(() => {
    element.ariaLabel = ui.t("choose");
    const next = suggested();
    for (const card of cards) card.classList.toggle("gd-suggested", card === next);
  });
  return { element, first: () => suggested() ?? cards[0] };
}
