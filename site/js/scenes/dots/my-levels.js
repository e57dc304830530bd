// My scenes in Dots. On the page each level that is played or edited has an entry, with its wells,
// hints and misses. That of a stock or daily level is not listed, because it has a card already.
// An element keeps only the player's own levels, so that its author's open as they were written.

/** @import { AnyLevel } from "#wasm/dots.js" */
/** @import { Entry, Released } from "../../page/my-scenes/store.js" */
/** @import { DotsUi } from "./table.js" */
import { MyScenes } from "../../page/my-scenes/keeper.js";
import { myScenesList } from "../../page/my-scenes/list.js";
import { commitTyping, whenLeaving } from "../../page/sessions.js";
import { stored } from "../../page/storage.js";
import { h } from "../../runtime/dom.js";
import { shownIf } from "../../workbench/widgets.js";
import { card } from "./card.js";
import { tableOf } from "./table.js";
import { named, thumbnail } from "./widgets.js";
import { nameOf } from "./words.js";

/** @type {(a: unknown, b: unknown) => boolean} */
const equal = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {AnyLevel} level */
const looks = ({ levelNumber, title, targetPosition, walls, wellMasses }) => [
  levelNumber,
  title,
  targetPosition,
  walls,
  wellMasses,
];

/**
 * Whether `kept` is the level that is `shown`. A link to a level of the player's own has no id.
 * @type {(kept: AnyLevel, shown: AnyLevel) => boolean}
 */
function isLevel(kept, shown) {
  if (kept.day || shown.day) return kept.day === shown.day;
  if (shown.own !== undefined) return kept.own === shown.own;
  return equal(looks(kept), looks(shown)) && (kept.own !== undefined || kept.par === shown.par);
}

/**
 * Version 0.2 kept each of the player's own levels under a key of its own in `localStorage`.
 * @type {(ui: DotsUi) => Released}
 */
const releasedLevels = ({ sim }) => ({
  prefix: "gravity-dots.v1.level.",
  read(value) {
    const { edited, won, level } = JSON.parse(value);
    const text = JSON.stringify(level);
    // It throws if the level is damaged, or of a later version.
    sim.level(text);
    return { edited, won, text };
  },
});

/** @param {DotsUi} ui */
export function keepLevels(ui) {
  const { sim, t } = ui;
  const table = tableOf(ui);
  const roundInPlay = () => sim.rounds().at(-1) ?? "";
  /** @param {AnyLevel | undefined} level */
  const isForKeeping = (level) => ui.isPage || level?.own !== undefined;
  const scenes = new MyScenes(ui, {
    keeps: () => isForKeeping(sim.level()),
    save: roundInPlay,
    open(text) {
      sim.load(text);
      sim.clearUndo();
      sim.paused = false;
    },
    label: () => ({ title: "", won: sim.status().verdict.wells !== null }),
    retitle(text, title) {
      const round = JSON.parse(text);
      return round.own === undefined ? undefined : JSON.stringify({ ...round, title });
    },
    released: releasedLevels(ui),
  });
  const { store } = scenes;

  /** @type {Map<string, AnyLevel | undefined>} */
  const levels = new Map();
  /** @param {Entry} entry */
  function levelOf({ key, text = "" }) {
    const id = ui.language() + key;
    // The game would make each day's level to check it, and a player may have years of them.
    const read = () => (JSON.parse(text).day ? JSON.parse(text) : sim.level(text));
    if (!levels.has(id)) levels.set(id, stored(read));
    return levels.get(id);
  }

  /** @param {AnyLevel} shown */
  const latestOf = (shown) =>
    store.entries.find((entry) => {
      const kept = levelOf(entry);
      return kept && isLevel(kept, shown);
    });

  /** However the player comes to a level, it is as they last left it, unless it brings other wells. */
  function catchUp() {
    if (ui.signal.aborted) return;
    const level = sim.level();
    const latest = level && isForKeeping(level) && !scenes.shown() && latestOf(level);
    if (!latest) return;
    const [kept, shown] = [latest.text ?? "", roundInPlay()].map((text) => JSON.parse(text));
    const bringsWells = sim.status().advice === "given" && !equal(kept.wells, shown.wells);
    if (!bringsWells && !scenes.isChanged()) scenes.open(latest);
    else if (kept.own === shown.own) scenes.resume({ keys: [latest.key] });
  }
  ui.on("level", catchUp);
  store.ready.then(catchUp);
  ui.on("verdict", () => scenes.shown() && scenes.touch());

  table.kept = {
    has: (level) => !!latestOf(level),
    isAtRisk: () => store.isRefused(scenes.shown()?.key ?? ""),
  };
  /** @type {DotsUi["watch"]} */
  const watch = (update) => ui.watch(() => table.status().mode === "select" && update());
  const list = myScenesList({ ...ui, watch }, scenes, {
    isListed(entry) {
      const level = levelOf(entry);
      if (level?.day || !isForKeeping(level)) return false;
      return !level?.levelNumber || latestOf(level) !== entry;
    },
    titleOf(entry) {
      const level = levelOf(entry);
      return level && nameOf(ui, level);
    },
    factsOf(entry) {
      const level = levelOf(entry);
      if (!level || level.levelNumber) return;
      if (level.own === undefined) return `${t("received")} · ${t("par", level.par)}`;
      return entry.won ? t("par", level.par) : t("unwon");
    },
    opener(ui, face, entry) {
      const level = levelOf(entry);
      const picture = level ? thumbnail(table.rules, level) : h("span", { class: "gd-thumbnail" });
      return card(ui, { picture, ...face });
    },
  });
  const offered = shownIf(ui, () => table.offers("editor"), h("div", {}, named("custom", list)));
  ui.root.querySelector(".gd-extras")?.before(offered);
  return scenes;
}

/**
 * An element touches no database until it offers the editor.
 * @param {DotsUi} ui
 */
export function keepLevelsAsGuest(ui) {
  const { root, sim, signal } = ui;
  const table = tableOf(ui);
  function begin() {
    const scenes = keepLevels(ui);
    function leave() {
      commitTyping(root);
      scenes.keep();
    }
    whenLeaving(signal, leave);
    // The element is being removed, or has crashed and has nothing to give.
    signal.addEventListener("abort", () => stored(leave));
    // Another game on the same page raises no storage event.
    const read = () => sim.level() || scenes.store.read();
    ui.on("level", read);
    for (const type of ["focusin", "pointerenter"]) root.addEventListener(type, read, { signal });
  }
  ui.watch(() => !table.kept && table.offers("editor") && begin());
}
