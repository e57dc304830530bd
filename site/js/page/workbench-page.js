/** @import { Engine, Scene, Ui } from "../runtime/types.js" */
/** @import { AddressOptions } from "./address.js" */
import { addToTab } from "../workbench/tabs.js";
import { keepAddress } from "./address.js";
import { MyScenes } from "./my-scenes/keeper.js";
import listCss from "./my-scenes/list.css";
import { myScenesList } from "./my-scenes/list.js";
import { myScenesStrings } from "./my-scenes/strings.js";
import { startPage } from "./start.js";
import { stored } from "./storage.js";

const THEME_KEY = "gravity-theme";
/** Saving holds the page up, so a crowd waits for a pause that is about ten times as long. */
const PATIENCE_MS_PER_BODY = 0.1;

/**
 * My scenes, listed in the Scenes tab.
 * @param {Ui<any>} ui
 * @param {AddressOptions<any>} options
 */
function keepOnWorkbench(ui, { fitsLink = () => true }) {
  const patience = () => (fitsLink(ui.sim) ? 0 : ui.sim.bodyCount * PATIENCE_MS_PER_BODY);
  const scenes = new MyScenes(ui, { patience });
  addToTab(ui, "presets", (ui) => myScenesList(ui, scenes));
  // The list may be out of sight, and the first scene that makes way for a preset seems lost.
  let hasTold = false;
  ui.beforeCall((method) => {
    if (hasTold || method !== "preset" || !scenes.shown() || !scenes.store.isSafe()) return;
    ui.toast(ui.t("mine.kept"));
    hasTold = true;
  });
  return scenes;
}

/**
 * Runs the page of a scene that can be shared: it keeps what is made and its address true, and
 * remembers the theme.
 * @template {Engine} S
 * @param {Scene<S>} scene
 * @param {AddressOptions<S> & { keep?: (ui: Ui<S>) => MyScenes }} [options] `keep` is for a scene
 *   that lists My scenes in its own way.
 */
export function startWorkbenchPage(scene, options = {}) {
  let theme = stored(() => localStorage.getItem(THEME_KEY)) === "light" ? "light" : "dark";
  /** @type {Scene<S>["start"]} */
  const start = (ui) => {
    scene.start?.(ui);
    const scenes = options.keep?.(ui) ?? keepOnWorkbench(ui, options);
    keepAddress(ui, scenes, Object.keys(scene.openers).at(-1) ?? "", options);
    ui.watch(() => {
      if (theme !== ui.sim.theme) stored(() => localStorage.setItem(THEME_KEY, ui.sim.theme));
      theme = ui.sim.theme;
    });
  };
  const strings = {
    en: { ...myScenesStrings.en, ...scene.strings.en },
    nl: { ...myScenesStrings.nl, ...scene.strings.nl },
  };
  const css = listCss + (scene.css ?? "");
  return startPage({ ...scene, start, strings, css }, { settings: { theme } });
}
