// What lies over the stage: the clock, the chosen body's card, a hint and the zoom buttons.

/** @import { OrbitsUi } from "./types.js" */
import { button, isOffered, labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { shownIf } from "../../workbench/widgets.js";
import { card } from "./card.js";
import * as format from "./format.js";
import { verdict } from "./goal.js";
import { tableInWords } from "./opening.js";
import { backToSpace, isLookingUp, skyNews, zoneSwitch } from "./sky/controls.js";
import { calendarNote, day } from "./sky/dates.js";
import { localTitle } from "./sky/facts.js";

/** @param {OrbitsUi} ui */
function clock(ui) {
  const { sim } = ui;
  const date = labelled(ui, h("p", { class: "gt-date" }), () => format.moment(ui));
  const pace = labelled(ui, h("span"), () => {
    const { destination, progress = 0, paused } = sim;
    if (destination !== undefined)
      return ui.t("travelling", ui.number(progress, { style: "percent" }));
    const searched = sim.searching && sim.found()?.date;
    if (searched) return ui.t("events.reach", day(ui, searched));
    if (paused) return ui.t("still");
    // The bar's list has the speed, but not that it is real time, backwards or falling short.
    const isListed = ui.setting("controls") !== null && isOffered(ui, "speed");
    const isPlain = sim.warp > 0 && sim.warp !== 1 && sim.warp === sim.actualWarp;
    return isListed && isPlain ? "" : format.warp(ui);
  });
  const stop = shownIf(
    ui,
    () => sim.progress !== undefined,
    button(ui, "stop", () => sim.stop()),
  );
  const news = labelled(
    ui,
    h("p", { class: "gt-news" }),
    () => verdict(ui) || skyNews(ui) || eclipseInWords(ui) || tableInWords(ui),
  );
  const calendar = labelled(ui, h("p"), () => calendarNote(ui));
  const lines = [date, calendar, h("p", {}, pace, zoneSwitch(ui)), news, stop];
  return h("div", { class: "gt-clock", part: "clock" }, ...lines);
}

/**
 * The eclipse that is under way. At speed it would only flash by.
 * @param {OrbitsUi} ui
 */
export function eclipseInWords(ui) {
  const { sim, t } = ui;
  const isSlow =
    sim.destination === undefined && (sim.paused || Math.abs(sim.warp) < format.DAY / 2);
  if (isSlow && isLookingUp(ui) && sim.observer) {
    const { localEclipse: here, date } = sim;
    return here && date && here.begins < date && date < here.ends ? localTitle(ui, here) : "";
  }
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
    () =>
      isNew && ui.setting("controls") !== null && ui.sim.selected === undefined && !ui.sim.lookUp,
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
    backToSpace(ui),
    zoom("−", "zoomOut", 1 / 2.5),
    zoom("+", "zoomIn", 2.5),
  );
}

/**
 * A label that is neither asked for nor refused shows unless the scene is bare.
 * @type {(label: HTMLElement, isWanted: boolean | null) => void}
 */
function showAsAsked(label, isWanted) {
  label.classList.toggle("gt-asked-for", isWanted === true);
  label.classList.toggle("gt-withheld", isWanted === false);
}

/** @param {OrbitsUi} ui */
export function addOverlay(ui) {
  const parts = [clock(ui), hint(ui), zoomButtons(ui)];
  ui.overlay.append(...parts);
  parts.push(card(ui));
  ui.watch(() => {
    showAsAsked(parts[0], ui.sim.clock);
    showAsAsked(parts[3], ui.sim.bodyCard);
  });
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
