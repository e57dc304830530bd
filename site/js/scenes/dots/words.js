// The game's state in words.

/** @import { AnyLevel } from "#wasm/dots.js" */
/** @import { DotsUi, Table } from "./table.js" */
import { nameOfDay } from "./days.js";

/** Most wins turn up within this share of the search. After it, the maker should not be kept waiting. */
const EASY_WINS = 0.05;

/** @param {number} mass */
export const figureOf = (mass) => (mass === 0.5 ? "½" : `${mass}`);

/** @type {(ui: DotsUi, count: number) => string} */
export const wellsIn = ({ t }, count) => t(count === 1 ? "wells.one" : "wells.many", count);

/** @type {(ui: DotsUi, level: AnyLevel) => string} */
export function nameOf(ui, { levelNumber, day, title, own }) {
  const { t } = ui;
  if (day) return nameOfDay(ui, day);
  if (levelNumber) return `${levelNumber}. ${t(`name.${levelNumber}`)}`;
  return title ?? t(own === undefined ? "name.received" : "name.own");
}

/**
 * Empty while there is none.
 * @param {Table} table
 */
export function streakOf({ ui, diary }) {
  const days = diary.streak();
  return days ? ui.t(days === 1 ? "streak.one" : "streak.many", days) : "";
}

/** @param {Table} table */
export function adviceOf({ ui: { sim, t }, rules, status, level }) {
  const { advice, hintOffered } = status();
  const { levelNumber, day, own, par } = level();
  if (sim.paused && advice !== "edit") return t("paused");
  if (advice?.startsWith("miss."))
    return `${t(advice)} ${t(hintOffered ? "miss.hint" : "miss.adjust")}`;
  if (advice === "idea" && day) return t(`idea.daily.${par}`);
  if (advice === "idea")
    return t(`idea.${levelNumber ?? (own === undefined ? "received" : "own")}`);
  if (advice === "onCourse") return t("learn.launch");
  if (advice === "hint.drag") return t("hinted");
  return advice ? t(advice, rules.maxWalls) : "";
}

/**
 * What the solver knows. It searches and proves nothing, so no level is ever called impossible.
 * @param {Table} table
 */
export function verdictOf({ ui, status, level }) {
  const { searching, wells, robust } = status().verdict;
  if (wells === null && !searching) return ui.t("verdict.none");
  if (wells === null)
    return ui.t((ui.sim.progress ?? 0) < EASY_WINS ? "verdict.looking" : "verdict.yet");
  if (wells === 0) return ui.t("verdict.straight");
  const kind = robust ? (searching ? "fewer" : "par") : searching ? "firmer" : "narrow";
  return ui.t(`verdict.${kind}`, wellsIn(ui, wells), level().par);
}
