// What the parts of the interface read, fetched from the game once a refresh.

/** @import { AnyLevel, DotsGame, GameStatus, Level, Rules } from "#wasm/dots.js" */
/** @import { Ui } from "../../runtime/types.js" */
import { isOffered } from "../../runtime/controls.js";
import { isOn } from "../../runtime/settings.js";
import { shownIf } from "../../workbench/widgets.js";
import { Diary } from "./diary.js";

/**
 * @typedef {Ui<DotsGame>} DotsUi
 * @typedef {object} Table
 * @property {DotsUi} ui
 * @property {Level[]} levels
 * @property {Rules} rules
 * @property {Diary} diary
 * @property {() => GameStatus} status
 * @property {() => AnyLevel} level The one in play; the first at the level select.
 * @property {<E extends HTMLElement>(modes: GameStatus["mode"][], element: E) => E} shownIn
 *   Cheaper than a class on the root, which restyles everything in the frame of a win.
 * @property {(name: "editor" | "share") => boolean} offers Whether `controls` asks for it.
 * @property {Kept} [kept] An element has it once it offers the editor.
 *
 * @typedef {object} Kept
 * @property {(level: AnyLevel) => boolean} has Whether My scenes has this level.
 * @property {() => boolean} isAtRisk Whether the browser has refused the level in play.
 */

/** @type {WeakMap<DotsUi, Table>} */
const tables = new WeakMap();

/** @param {DotsUi} ui */
export function tableOf(ui) {
  const table = tables.get(ui) ?? follow(ui);
  tables.set(ui, table);
  return table;
}

/**
 * @param {DotsUi} ui
 * @returns {Table}
 */
function follow(ui) {
  const { sim } = ui;
  const levels = sim.levels();
  let status = sim.status();
  let level = sim.level();
  ui.watch(() => {
    status = sim.status();
    // Its title follows the language.
    if (sim.title !== (level?.title ?? "")) level = sim.level();
  });
  for (const type of ["level", "edit", "verdict"]) ui.on(type, () => (level = sim.level()));
  return {
    ui,
    levels,
    rules: sim.rules(),
    diary: new Diary(ui),
    status: () => status,
    level: () => level ?? levels[0],
    shownIn: (modes, element) => shownIf(ui, () => modes.includes(status.mode), element),
    offers: (name) => isOn(ui.setting("controls")) && isOffered(ui, name, name === "editor"),
  };
}
