// What lies over the stage: the clock, the chosen body's card, a hint and the zoom buttons.

/** @import { BodyFacts, OrbitsUi } from "./types.js" */
import { button, labelled } from "../../runtime/controls.js";
import { h, setAttribute, setText } from "../../runtime/dom.js";
import { shownIf } from "../../workbench/widgets.js";
import { chosenBody } from "./choosing.js";
import * as format from "./format.js";

/** A period that swings by more than this part of itself is said to be momentary. */
const MOMENTARY = 2e-3;
const MOST_DIGITS = 5;
/** A stage of this many pixels holds the card and the plot. */
const ROOM_FOR_BOTH = 386;

/**
 * The period's label and value, with no more digits than hold still.
 * @param {OrbitsUi} ui
 * @param {BodyFacts} body
 */
function periodRow(ui, { period, eccentricity, wobble = 0 }) {
  const { t } = ui;
  if (!period) return [t("period"), t(eccentricity === undefined ? "disturbed" : "unbound")];
  const digits = Math.min(MOST_DIGITS, Math.max(2, Math.floor(1 - Math.log10(wobble))));
  const words = format.duration(ui, period, digits);
  return wobble > MOMENTARY ? [t("period.now"), `≈ ${words}`] : [t("period"), words];
}

/**
 * The chosen body's name, and its figures as pairs of label and value.
 * @param {OrbitsUi} ui
 */
export function chosenFacts(ui) {
  const { sim, t } = ui;
  const body = chosenBody(ui);
  if (!body) return undefined;
  const { primary, distance = 0, eccentricity, inclination } = body;
  const speed = [t("speed"), format.speed(ui, body.speed)];
  const shape =
    eccentricity === undefined ? "–" : ui.number(eccentricity, { minimumFractionDigits: 3 });
  const rows =
    primary === undefined
      ? [[t("mass"), format.mass(ui, body.mass)], speed]
      : [
          [t("distance", sim.nameOf(primary)), format.length(ui, distance, distance < 1e8 ? 5 : 4)],
          speed,
          periodRow(ui, body),
          [t("eccentricity"), shape],
        ];
  if (inclination)
    rows.push([t("inclination"), `${ui.number(inclination, { maximumFractionDigits: 1 })}°`]);
  return { name: sim.nameOf(body.id), rows };
}

/** @param {OrbitsUi} ui */
function card(ui) {
  const title = h("p", { class: "gt-card-title" });
  const lines = [0, 1, 2, 3, 4].map(() =>
    h("p", { class: "gt-field" }, h("span"), h("span", { class: "gt-value" })),
  );
  const element = h("div", { class: "gt-card", part: "card" }, title, ...lines);
  ui.watch(() => {
    const facts = chosenFacts(ui);
    const { sim, canvas } = ui;
    // The plot needs the room.
    const isCramped =
      sim.show.includes("periods") &&
      Math.min(canvas.offsetHeight, 0.75 * canvas.offsetWidth) < ROOM_FOR_BOTH;
    element.hidden = !facts || sim.flying || isCramped;
    setText(title, facts?.name ?? "");
    lines.forEach((line, index) => {
      const row = facts?.rows[index];
      line.hidden = !row;
      for (const column of [0, 1]) setText(line.children[column], row?.[column] ?? "");
    });
  });
  return element;
}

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
    () => goalInWords(ui) || eclipseInWords(ui),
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
  const parts = [clock(ui), card(ui), hint(ui), zoomButtons(ui)];
  ui.overlay.append(...parts);
  const observer = new ResizeObserver(() => {
    const boxes = parts.map(
      ({ offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height }) => ({
        x,
        y,
        width,
        height,
      }),
    );
    ui.sim.keepClear(boxes);
  });
  for (const element of [ui.overlay, ...parts]) observer.observe(element);
  ui.signal.addEventListener("abort", () => observer.disconnect());
}
