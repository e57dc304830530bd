/** @import { Scene } from "../../runtime/types.js" */
import { DotsGame, initSync } from "#wasm/dots.js";
import wasm from "#wasm/dots.wasm.gz";
import listCss from "../../page/my-scenes/list.css";
import { offered, togglePause } from "../../runtime/controls.js";
import { ownPresets } from "../../runtime/own-presets.js";
import { toNumber } from "../../runtime/settings.js";
import { fromGzip, loader } from "../../runtime/wasm.js";
import { withWidgets } from "../../workbench/index.js";
import { takeDroppedFiles } from "../../workbench/open.js";
import { holdBackSwipes } from "../../workbench/scrolling.js";
import barsCss from "./bars.css";
import cardsCss from "./cards.css";
import dailyCss from "./daily.css";
import { openDay } from "./days.js";
import { layOut } from "./layout.js";
import { keepLevelsAsGuest } from "./my-levels.js";
import { narrate, summaryOf } from "./narration.js";
import { countDoubleClicksOnce } from "./once.js";
import { askHint, launchOrRetry } from "./play.js";
import { keepProgress } from "./progress.js";
import { shareSheet } from "./share.js";
import { playSounds } from "./sound.js";
import { strings } from "./strings.js";
import { tableOf } from "./table.js";
import wideCss from "./wide.css";
import winCss from "./win.css";

/** @type {Scene<DotsGame>} */
export const scene = withWidgets({
  name: "dots",
  init: loader(initSync, fromGzip(wasm), DotsGame),
  create: (canvas, options) => new DotsGame(canvas, options),
  strings,
  css: listCss + barsCss + cardsCss + dailyCss + winCss + wideCss,
  waitsForUser: true,
  settings: {},
  openers: {
    level(sim, value) {
      if (value === null) sim.showLevels();
      else if (value === "daily") openDay(sim);
      else if (/^\d+-/.test(value)) openDay(sim, value);
      else sim.loadLevel(toNumber(value));
    },
  },
  shortcuts: {
    " ": { run: launchOrRetry },
    r: { run: ({ sim }) => sim.resetLevel(), edits: true },
    h: { run: (ui) => askHint(tableOf(ui)), edits: true },
    e: { run: ({ sim }) => sim.level()?.own !== undefined && sim.editLevel(), edits: true },
    m: { run: ({ sim }) => (sim.audioMuted = !sim.audioMuted) },
    p: { run: togglePause },
  },

  start(ui) {
    const { sim, on, t } = ui;
    const table = tableOf(ui);
    keepProgress(ui);
    playSounds(ui);
    layOut(table);
    if (!ui.isPage) keepLevelsAsGuest(ui);
    countDoubleClicksOnce(ui);
    on("refused", () => ui.toast(t("full")));
    narrate(table);
    // In an element a swipe scrolls the host page, unless it starts on a well or in the editor.
    holdBackSwipes(ui, ({ offsetX, offsetY }) => !sim.locked && sim.wouldDrag(offsetX, offsetY));
  },

  // The game cannot be played without its buttons, so only sharing is in the optional panel.
  controls(ui) {
    takeDroppedFiles(ui, ui.open);
    ui.root.append(offered(ui, "presets", ownPresets(ui), { edits: true }));
    return shareSheet(tableOf(ui));
  },

  clip: {
    copy(sim, canvas, options) {
      const copy = new DotsGame(canvas, options);
      copy.restore(sim.save("session"));
      Object.assign(copy, { theme: sim.theme, paused: false });
      if (copy.status().mode === "select") copy.loadLevel(1);
      if (copy.status().mode === "editing") copy.tryLevel();
      copy.retry();
      copy.launchParticle();
      return copy;
    },
  },

  summary: (ui) => summaryOf(tableOf(ui)),
});
