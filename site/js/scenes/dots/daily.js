// The daily level's part of the level select: today's card, and a week of days.

/** @import { AnyLevel } from "#wasm/dots.js" */
/** @import { Table } from "./table.js" */
import { labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { iconButton } from "../../workbench/icons.js";
import { card } from "./card.js";
import { addDays, dayInWords, daysSince, mondayOf, nameOfDay, openDay, today } from "./days.js";
import { named, starRow, thumbnail } from "./widgets.js";
import { streakOf } from "./words.js";

/** @param {Table} table */
function todaysCard(table) {
  const { ui, rules, status, diary } = table;
  const { sim, t } = ui;
  /** @type {AnyLevel | undefined} */
  let level;
  /** @type {Element} */
  let picture = h("span", { class: "gd-thumbnail" });
  const element = card(ui, {
    picture,
    name: "daily",
    facts: () => [nameOfDay(ui, today()), level && t("par", level.par)].filter(Boolean).join(" · "),
    open: () => openDay(sim),
  });
  element.append(
    labelled(ui, h("small", { class: "gd-streak" }), () => streakOf(table)),
    starRow(ui, () => diary.resultOf(today())?.stars ?? 0),
  );

  const isStale = () => !ui.signal.aborted && status().mode === "select" && level?.day !== today();
  function makeLevel() {
    if (!isStale()) return;
    level = /** @type {AnyLevel} */ (sim.level(sim.dailyLevel(today())));
    const former = picture;
    picture = thumbnail(rules, level);
    former.replaceWith(picture);
  }
  // Afterwards, so that the other cards do not wait for it.
  ui.watch(() => isStale() && setTimeout(makeLevel));
  return named("today", element);
}

/** @type {(table: Table, day: () => string) => HTMLElement} */
function dayButton({ ui, diary }, day) {
  const stars = () => diary.resultOf(day())?.stars ?? 0;
  const element = h(
    "button",
    { class: "gd-day", part: "day", type: "button" },
    labelled(ui, h("small"), () => dayInWords(ui, day(), "weekday")),
    labelled(ui, h("b"), () => `${Number(day().slice(-2))}`),
    starRow(ui, stars),
  );
  element.addEventListener("click", () => {
    element.focus();
    openDay(ui.sim, day());
  });
  ui.watch(() => {
    element.disabled = day() > today();
    setAttribute(element, "title", dayInWords(ui, day(), "full"));
    setAttribute(element, "aria-current", day() === today() && "date");
  });
  return element;
}

/** @param {Table} table */
function week(table) {
  const { ui } = table;
  let weeksAgo = 0;
  const dayAt = (/** @type {number} */ place) => addDays(mondayOf(today()), place - 7 * weeksAgo);
  /** @param {number} weeks */
  function goBack(weeks) {
    weeksAgo = Math.max(0, weeksAgo + weeks);
    ui.refresh();
  }
  // However the player came to a past day, they return to its week.
  function follow() {
    const day = ui.sim.level()?.day;
    if (day) weeksAgo = Math.max(0, Math.floor(daysSince(mondayOf(day)) / 7));
  }
  ui.on("level", follow);
  const earlier = iconButton(ui, "stepBack", "daily.earlier", () => goBack(1));
  const later = iconButton(ui, "stepForward", "daily.later", () => goBack(-1));
  // Not `disabled`: that would drop the focus on the way back to this week.
  ui.watch(() => setAttribute(later, "aria-disabled", weeksAgo === 0));
  const months = () => [...new Set([0, 6].map((place) => dayInWords(ui, dayAt(place), "month")))];
  const caption = labelled(ui, h("small", { "aria-live": "polite" }), () => months().join(" – "));
  const days = Array.from({ length: 7 }, (_, place) => dayButton(table, () => dayAt(place)));
  return {
    element: h("div", { class: "gd-week" }, earlier, caption, h("div", {}, ...days), later),
    /** @param {string} day */
    buttonOf: (day) => days.find((_, place) => dayAt(place) === day),
  };
}

/** @param {Table} table */
export function dailyLevels(table) {
  const { status, ui } = table;
  // A flight has no time for dates.
  /** @type {Table["ui"]["watch"]} */
  const watch = (update) => ui.watch(() => status().mode === "select" && update());
  const idle = { ...table, ui: { ...ui, watch } };
  // A tab that is looked at again may have been away for a night.
  document.addEventListener("visibilitychange", () => ui.refresh(), { signal: ui.signal });
  const todays = todaysCard(idle);
  const { element, buttonOf } = week(idle);
  return {
    todays,
    element: h("div", { class: "gd-daily", part: "daily" }, todays, element),
    /** @param {string} day */
    cardOf: (day) => (day < today() && buttonOf(day)) || todays,
  };
}
