// What lies over the stage: the clock, the chosen body's card, a hint and the zoom buttons.

/** @import { OrbitsUi } from "./types.js" */
import { button, labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { shownIf } from "../../workbench/widgets.js";
import { card } from "./card.js";
import * as format from "./format.js";
import { tableInWords } from "./opening.js";

/** @param {OrbitsUi} ui */
function clock(ui) {
  const { sim } = ui;
  const date = labelled(ui, h("p", { class: "gt-date" }), () => format.moment(ui));
  const pace = labelled(ui, h("p"), () => {
    const { destination, progress = 0, paused } = sim;
    if (destination !== undefined)
      return ui.t("travelling", ui.number(progress, { style: "percent" }));
    return paused ? ui.t("still") : format.warp(ui);
  });
  const stop = shownIf(
    ui,
    () => sim.progress !== undefined,
    button(ui, "stop", () => sim.stop()),
  );
  const news = labelled(
    ui,
    h("p", { class: "gt-news" }),
    () => goalInWords(ui) || eclipseInWords(ui) || tableInWords(ui),
  );
  return h("div", { class: "gt-clock", part: "clock" }, date, pace, news, stop);
}

/**
 * That the scene's goal has been reached, if it has.
 * @param {OrbitsUi} ui
 */
export const goalInWords = ({ sim, t }) => (sim.goal?.reached ? t("goal.reached") : "");

/**
 * The eclipse that is under way. At speed it would only flash by.
 * @param {OrbitsUi} ui
 */
export function eclipseInWords({ sim, t }) {
  const isSlow =
    sim.destination === undefined && (sim.paused || Math.abs(sim.warp) < format.DAY / 2);
  const eclipse = isSlow && sim.eclipse;
  return eclipse ? t(`eclipse.${eclipse.of}.${eclipse.kind}`) : "";
}

/**
 * Says what a drag does, until the reader has touched the scene.
 * @param {OrbitsUi} ui
 */
function hint(ui) {
  let isNew = true;
  function touched() {
    isNew = false;
    ui.refresh();
  }
  for (const type of ["pointerdown", "keydown"])
    ui.root.addEventListener(type, touched, { once: true, capture: true });
  const text = labelled(
    ui,
    h("p", { class: "gt-hint", part: "hint", "aria-hidden": "true" }),
    "hint",
  );
  return shownIf(
    ui,
    () => isNew && ui.setting("controls") !== null && ui.sim.selected === undefined,
    text,
  );
}

/** @param {OrbitsUi} ui */
function zoomButtons(ui) {
  const { sim, canvas } = ui;
  /** @type {(sign: string, label: string, factor: number) => HTMLElement} */
  const zoom = (sign, label, factor) => {
    const act = () => sim.zoomAt(canvas.offsetWidth / 2, canvas.offsetHeight / 2, factor);
    const element = button(ui, () => sign, act);
    ui.watch(() => setAttribute(element, "aria-label", ui.t(label)));
    return element;
  };
  return h(
    "div",
    { class: "gt-zoom", part: "zoom" },
    zoom("−", "zoomOut", 1 / 2.5),
    zoom("+", "zoomIn", 2.5),
  );
}

/** @param {OrbitsUi} ui */
export function addOverlay(ui) {
  const parts = [clock(ui), hint(ui), zoomButtons(ui)];
  ui.overlay.append(...parts);
  parts.push(card(ui));
  const observer = new ResizeObserver(() => {
    const boxes = parts
      .filter((part) => part.parentNode === ui.overlay)
      .map(({ offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height }) => ({
        x,
        y,
        width,
        height,
      }));
    ui.sim.keepClear(boxes);
  });
  for (const element of [ui.overlay, ...parts]) observer.observe(element);
  ui.signal.addEventListener("abort", () => observer.disconnect());
}
