/** @import { Engine, Scene, Ui } from "../runtime/types.js" */
/** @import { AddressOptions } from "./address.js" */

import { addSending } from "../workbench/share.js";
import { addToTab, openTab } from "../workbench/tabs.js";
import { keepAddress } from "./address.js";
import { LOCKED } from "./link.js";
import { MyScenes } from "./my-scenes/keeper.js";
import listCss from "./my-scenes/list.css";
import { myScenesList } from "./my-scenes/list.js";
import { myScenesStrings } from "./my-scenes/strings.js";
import { showPictures } from "./pictures.js";
import { sending } from "./sending.js";
import { sendingStrings } from "./sending-strings.js";
import { startPage } from "./start.js";
import storiesCss from "./stories.css";
import { Stories, storyStrings } from "./stories.js";
import { followTheme } from "./theme.js";

/**
 * @template {Engine} S
 * @typedef {object} Extras
 * @property {(ui: Ui<S>) => MyScenes} [keep] For a scene that lists My scenes in its own way, and has no stories.
 * @property {(ui: Ui<S>) => string} [nameOfKept] Names a scene that has no title, in My scenes.
 * @property {number} [storiesAt] The number of sections above the stories in the Scenes tab.
 * @property {(sim: S) => void} [first] Opens what a bare address shows, if that is not the element's default.
 */

/**
 * @template {Engine} S
 * @typedef {AddressOptions<S> & Extras<S>} PageOptions
 */

/** The address of the list of lessons. */
const LESSONS = "#lessons";

/** Saving holds the page up, so a crowd waits for a pause that is about ten times as long. */
const PATIENCE_MS_PER_BODY = 0.1;

/**
 * My scenes, which the Scenes tab lists, with the stories and a picture of each scene.
 * @param {Ui<any>} ui
 * @param {Stories} stories
 * @param {PageOptions<any>} options
 */
function keepOnWorkbench(ui, stories, { fitsLink = () => true, nameOfKept, storiesAt = 0 }) {
  const patience = () => (fitsLink(ui.sim) ? 0 : ui.sim.bodyCount * PATIENCE_MS_PER_BODY);
  const scenes = new MyScenes(ui, { patience, untitled: () => nameOfKept?.(ui) });
  addToTab(ui, "presets", (ui, sheet) => {
    showPictures(sheet, ui.name);
    sheet.children[storiesAt].before(stories.list(ui));
    sheet.append(myScenesList(ui, scenes));
  });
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
 * @param {PageOptions<S>} [options]
 */
export function startWorkbenchPage(scene, options = {}) {
  const opener = Object.keys(scene.openers).at(-1) ?? "";
  const { first } = options;
  const openers = { ...scene.openers };
  if (first)
    openers[opener] = (sim, name, context) =>
      name === null ? first(sim) : scene.openers[opener](sim, name, context);
  /** @type {Scene<S>["start"]} */
  const start = (ui) => {
    /** @type {(() => string | undefined) | undefined} */
    let fragment;
    addSending(ui, (ui, options) => sending(ui, scene, { fragment, ...options }));
    scene.start?.(ui);
    if (options.keep) return keepAddress(ui, options.keep(ui), opener, options);
    const stories = new Stories(ui);
    fragment = () => stories.fragment();
    const scenes = keepOnWorkbench(ui, stories, options);
    keepAddress(ui, scenes, opener, { ...options, short: stories.address });
    // Afterwards, because the tabs are yet to be laid out.
    if (location.hash === LESSONS) queueMicrotask(() => openTab(ui, "presets"));
  };
  const strings = {
    en: { ...myScenesStrings.en, ...sendingStrings.en, ...storyStrings.en, ...scene.strings.en },
    nl: { ...myScenesStrings.nl, ...sendingStrings.nl, ...storyStrings.nl, ...scene.strings.nl },
  };
  const css = listCss + storiesCss + (scene.css ?? "");
  const locked = new URLSearchParams(location.search).get(LOCKED);
  const page = startPage({ ...scene, openers, start, strings, css }, { settings: { locked } });
  followTheme((theme) => page.set("theme", theme));
  return page;
}
