// The card that a win brings up. It takes the place of the buttons, so that the winning path stays in view.

/** @import { Table } from "./table.js" */
import { labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { shownIf } from "../../workbench/widgets.js";
import { toggleSharing } from "./share.js";
import { STAR_DELAY, STAR_INTERVAL } from "./sound.js";
import { named, namedButton, starRow, totalStars } from "./widgets.js";
import { streakOf } from "./words.js";

/** @param {Table} table */
export function winCard(table) {
  const { ui, levels, rules, status, level, offers, diary } = table;
  const { sim, t } = ui;
  const title = () => t(status().ending ? "won.all" : `won.${status().rating ?? rules.maxStars}`);
  function score() {
    const { wells, launches, misses, rating, starsEarned, ending } = status();
    if (ending) return t("won.total", totalStars(starsEarned), rules.maxStars * levels.length);
    if (rating !== rules.maxStars) return t("won.over", wells.length, level().par);
    const tries = level().day ? misses + 1 : launches;
    return tries === 1 ? t("won.first") : t("won.attempts", tries);
  }
  function detail() {
    const streak = status().rating && diary.resultOf(level().day)?.inTime && streakOf(table);
    return streak ? `${score()} ${streak}.` : score();
  }

  /** @returns {[string, () => unknown]} */
  function next() {
    const { levelNumber = levels.length, own } = level();
    if (own !== undefined) return ["editLevel", () => sim.editLevel()];
    if (status().ending || levelNumber === levels.length) return ["allLevels", sim.showLevels];
    return ["next", () => sim.resumeLevel(levelNumber + 1)];
  }
  const onward = namedButton(
    ui,
    "primary",
    () => t(next()[0]),
    () => next()[1](),
  );
  const again = namedButton(ui, "again", "again", () => sim.retry());
  const share = namedButton(ui, "dare", "tab.share", () => toggleSharing(ui));
  const element = h(
    "div",
    { class: "gd-win", part: "win", role: "group" },
    starRow(ui, () => status().rating ?? 0),
    labelled(ui, h("b"), title),
    labelled(ui, h("p"), detail),
    h(
      "div",
      { class: "gd-actions" },
      shownIf(ui, () => offers("share"), share),
      again,
      named("edits", onward),
    ),
  );
  element.style.setProperty("--star-delay", `${STAR_DELAY}s`);
  element.style.setProperty("--star-interval", `${STAR_INTERVAL}s`);
  ui.watch(() => setAttribute(element, "aria-label", title()));
  const first = () => (sim.locked ? again : onward);
  return { element, first, words: () => `${title()} ${detail()}` };
}
