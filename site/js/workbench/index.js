// The layout of Galaxy, Orbits and Lab: a stage, one bar of time controls, the read-out in use, and
// the rest behind a few tabs.

/** @import { Engine, Scene, Ui } from "../runtime/types.js" */
/** @import { Tab } from "./tabs.js" */
import { labelled, offered } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { ownPresets } from "../runtime/own-presets.js";
import { titleOf } from "../runtime/strings.js";
import { timeBar } from "./bar.js";
import { followBrief, question } from "./brief.js";
import { errorStrings } from "./error-strings.js";
import { takeDroppedFiles } from "./open.js";
import { followFullScreen } from "./screen.js";
import { holdBackSwipes, zoomByWheel } from "./scrolling.js";
import { workbenchStrings } from "./strings.js";
import { tabs } from "./tabs.js";
import { undoByKeys } from "./undo.js";
import widgetsCss from "./widgets.css";
import { shownIf } from "./widgets.js";
import workbenchCss from "./workbench.css";

/**
 * What a scene puts on the workbench.
 * @template {Engine} S
 * @typedef {object} Bench
 * @property {Tab<S>[]} tabs At most five, so that a dozen controls show at first.
 * @property {Node[]} [bar] Its own time controls, such as a speed.
 * @property {Node[]} [readout] What stays in view beside or below the stage, such as a chart.
 * @property {() => boolean} [hasReadout] Whether that is wanted now. Default: always.
 * @property {Node[]} [caption] Under the title and the question.
 * @property {() => number | undefined} [aspect] The shape that the stage should have on a phone held upright.
 * @property {(text: string) => unknown} [open] Takes a dropped file's text. Default: `ui.open`.
 */

/**
 * A scene with the workbench's widgets, words and undo keys, but a layout of its own.
 * @template {Engine} S
 * @param {Scene<S>} scene
 * @returns {Scene<S>}
 */
export function withWidgets(scene) {
  /** @param {"nl" | "en"} language */
  const strings = (language) => ({
    ...workbenchStrings[language],
    ...errorStrings[language],
    ...scene.strings[language],
  });
  return {
    ...scene,
    strings: { en: strings("en"), nl: strings("nl") },
    css: widgetsCss + (scene.css ?? ""),
    start(ui) {
      undoByKeys(ui);
      scene.start?.(ui);
    },
  };
}

/**
 * A scene whose controls are the workbench.
 * @template {Engine & { reset(): void }} S
 * @param {Omit<Scene<NoInfer<S>>, "controls"> & { bench: (ui: Ui<S>) => Bench<S> }} scene
 * @returns {Scene<S>}
 */
export function onWorkbench({ bench, ...scene }) {
  const css = workbenchCss + (scene.css ?? "");
  return withWidgets({
    ...scene,
    css,
    controls: (ui) => layOut(ui, bench(ui)),
    start(ui) {
      holdBackSwipes(ui);
      if (scene.zooms) zoomByWheel(ui);
      scene.start?.(ui);
    },
  });
}

/**
 * @template {Engine & { reset(): void }} S
 * @param {Ui<S>} ui
 * @param {Bench<S>} bench
 */
function layOut(ui, bench) {
  const { tabs: tabList, bar = [], readout, caption = [], aspect, open = ui.open } = bench;
  const { root, sim } = ui;
  const title = labelled(ui, h("p", { class: "gt-heading", part: "title" }), () => titleOf(sim));
  const { rail, sheets } = tabs(ui, tabList);
  const aside = h("div", { class: "gt-aside" }, ...sheets);
  if (readout) {
    const box = h("div", { class: "gt-readout", part: "readout", tabindex: 0 }, ...readout);
    aside.append(offered(ui, "readout", shownIf(ui, bench.hasReadout ?? (() => true), box)));
  }
  const times = timeBar(ui, bar);
  // Over the bar, the key help hides nothing of the scene.
  times.append(root.querySelector(".gt-keys") ?? "");
  root.classList.add("gt-bench");
  followShape(ui);
  followFullScreen(ui);
  takeDroppedFiles(ui, open);
  ui.watch(() => {
    const shape = aspect?.();
    root.classList.toggle("gt-shaped", !!shape);
    if (shape) root.style.setProperty("--stage-aspect", `${shape}`);
  });
  if ("brief" in sim) {
    followBrief(ui);
    caption.unshift(question(ui));
  }
  caption.push(offered(ui, "presets", ownPresets(ui), { edits: true }));
  return [h("div", { class: "gt-caption" }, title, ...caption), times, rail, aside];
}

/**
 * Marks the root as `tall`, `wide` or, where there is room for a tab or the read-out but not both,
 * `low`. A container query cannot ask for a height that the content may decide.
 * @param {Ui<Engine>} ui
 */
function followShape({ root, signal, refresh }) {
  /** Returns whether it changed. */
  function mark() {
    const { offsetWidth: width, offsetHeight: height } = root;
    const isWide = width >= 640 ? width >= 0.9 * height : width >= 480 && width > 1.5 * height;
    const before = root.dataset.shape;
    root.dataset.shape = !isWide ? "tall" : height < 400 ? "low" : "wide";
    return root.dataset.shape !== before;
  }
  // Afterwards, because a change of size inside an observer is reported as an error.
  const observer = new ResizeObserver(() => setTimeout(() => mark() && refresh()));
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
  mark();
}
