/** @import { Engine, Scene, Ui } from "../runtime/types.js" */
/** @import { AddressOptions } from "./address.js" */

import { addSending } from "../workbench/share.js";
import { addToTab } from "../workbench/tabs.js";
import { keepAddress } from "./address.js";
import { LOCKED } from "./link.js";
import { MyScenes } from "./my-scenes/keeper.js";
import listCss from "./my-scenes/list.css";
import { myScenesList } from "./my-scenes/list.js";
import { myScenesStrings } from "./my-scenes/strings.js";
import { sending } from "./sending.js";
import { sendingStrings } from "./sending-strings.js";
import { startPage } from "./start.js";
import { followTheme } from "./theme.js";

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
 * follows the site's theme.
 * @template {Engine} S
 * @param {Scene<S>} scene
 * @param {AddressOptions<S> & { keep?: (ui: Ui<S>) => MyScenes }} [options] `keep` is for a scene
 *   that lists My scenes in its own way.
 */
export function startWorkbenchPage(scene, options = {}) {
  /** @type {Scene<S>["start"]} */
  const start = (ui) => {
    addSending(ui, (ui, options) => sending(ui, scene, options));
    scene.start?.(ui);
    const scenes = options.keep?.(ui) ?? keepOnWorkbench(ui, options);
    keepAddress(ui, scenes, Object.keys(scene.openers).at(-1) ?? "", options);
  };
  const strings = {
    en: { ...myScenesStrings.en, ...sendingStrings.en, ...scene.strings.en },
    nl: { ...myScenesStrings.nl, ...sendingStrings.nl, ...scene.strings.nl },
  };
  const css = listCss + (scene.css ?? "");
  const locked = new URLSearchParams(location.search).get(LOCKED);
  const page = startPage({ ...scene, start, strings, css }, { settings: { locked } });
  followTheme((theme) => page.set("theme", theme));
  return page;
}
