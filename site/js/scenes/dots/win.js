// The card that a win brings up. It covers the buttons, so that the winning path stays in view.

/** @import { Table } from "./table.js" */
import { labelled } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { STAR_DELAY, STAR_INTERVAL } from "./sound.js";
import { namedButton, starRow, totalStars } from "./widgets.js";

/** @param {Table} table */
export function winCard({ ui, levels, status, level }) {
  const { sim, t } = ui;
  const isLast = () => level().levelNumber === levels.length;
  const finished = () => isLast() && Object.values(status().starsEarned).every(Boolean);

  const title = () => t(finished() ? "won.all" : `won.${status().rating ?? 3}`);
  function detail() {
    const { wells, attempts, rating, starsEarned } = status();
    if (finished()) return t("won.total", totalStars(starsEarned), 3 * levels.length);
    if (rating !== 3) return t("won.over", wells.length, level().par);
    return attempts === 1 ? t("won.first") : t("won.attempts", attempts);
  }

  const onward = namedButton(
    ui,
    "primary",
    () => t(isLast() ? "allLevels" : "next"),
    () => (isLast() ? sim.showLevels() : sim.loadLevel(level().levelNumber + 1)),
  );
  const element = h(
    "div",
    { class: "gd-win", part: "win", role: "group" },
    starRow(ui, () => status().rating ?? 0),
    labelled(ui, h("b"), title),
    labelled(ui, h("p"), detail),
    h(
      "div",
      { class: "gt-row" },
      namedButton(ui, "again", "again", () => sim.retry()),
      onward,
    ),
  );
  element.style.setProperty("--star-delay", `${STAR_DELAY}s`);
  element.style.setProperty("--star-interval", `${STAR_INTERVAL}s`);
  ui.watch(() => (element.ariaLabel = title()));
  return { element, first: () => onward, words: () => `${title()} ${detail()}` };
}
