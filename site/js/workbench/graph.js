// A graph against time: its canvas, its cursor and its legend. The simulation draws it, by
// `setChart` and `drawCharts`, and tells of it by `chartLegend` and `chartStep`. A scene that has one
// adds `graph.css` to its own.

/** @import { AnyUi } from "../runtime/controls.js" */
import { labelled } from "../runtime/controls.js";
import { h, setAttribute } from "../runtime/dom.js";
import { keyedList } from "./widgets.js";

/**
 * @typedef {{ subject: string, id?: number, colour: string, dashed?: boolean, hidden?: boolean, value: number }} Line
 */

/**
 * What a scene says of a graph.
 * @typedef {object} Graph
 * @property {() => string} name The one that is shown now.
 * @property {(line: Line) => string} label
 * @property {(value: number, largest: number) => string} figure A value, beside the largest one.
 * @property {(line: Line, largest: number) => boolean} [isListed]
 * @property {(id: number, isShown: boolean) => unknown} [show] Switches a line that has an `id`.
 * @property {(line: Line, unit: string) => string} [remark] What its entry says besides, such as a slope.
 * @property {(steps: number[]) => boolean} [drag] May take a drag between two steps, in place of the cursor.
 */

/** A graph of ten seconds scrolls by a pixel in about this time, so more drawing would not show. */
const FRAMES_PER_DRAWING = 3;

/**
 * Lends a canvas to the graph called `name`, while it can be seen.
 * @param {AnyUi} ui
 * @param {Graph} graph
 */
function graphCanvas(ui, { name, drag }) {
  const { sim, signal } = ui;
  const canvas = h("canvas", { class: "gt-chart", part: "chart", "aria-hidden": "true" });
  let isInSight = false;
  /** @type {string | undefined} */
  let lentTo;
  let size = [0, 0];
  let terms = "";

  function lend() {
    const magnified =
      Number(ui.root.matches(".gt-full") && ui.root.style.getPropertyValue("--magnify")) || 1;
    const wanted = isInSight && size[0] && size[1] ? name() : undefined;
    const ratio = devicePixelRatio * magnified;
    if (terms === `${[wanted, size, ratio]}`) return;
    terms = `${[wanted, size, ratio]}`;
    if (lentTo) sim.setChart(lentTo, null, 1, 1, 1);
    if (wanted) sim.setChart(wanted, canvas, size[0], size[1], ratio);
    lentTo = wanted;
    sim.drawCharts();
  }

  const sizes = new ResizeObserver(() => {
    size = [canvas.clientWidth, canvas.clientHeight];
    lend();
  });
  const sight = new IntersectionObserver((entries) => {
    isInSight = entries[entries.length - 1].isIntersecting;
    lend();
  });
  for (const observer of [sizes, sight]) {
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
  }
  ui.watch(lend);
  canvas.addEventListener("contextrestored", () => {
    terms = "";
    lend();
  });

  let pressedAt = 0;
  /** @param {PointerEvent} event */
  function moveCursor({ offsetX }) {
    if (!lentTo) return;
    const steps = [pressedAt, offsetX].map((x) => sim.chartStep(lentTo, x));
    if (!drag?.(steps)) sim.scrub(steps[1]);
  }
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressedAt = event.offsetX;
    canvas.setPointerCapture(event.pointerId);
    // A finger may be about to scroll the page.
    if (event.pointerType !== "touch") moveCursor(event);
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup"]))
    canvas.addEventListener(
      type,
      (event) => canvas.hasPointerCapture(event.pointerId) && moveCursor(event),
    );
  return canvas;
}

/**
 * Keeps all graphs drawn.
 * @param {AnyUi} ui
 * @param {() => boolean} [isClose] Whether each step would show.
 */
export function keepGraphsDrawn(ui, isClose) {
  const { sim } = ui;
  let drawnAt = 0;
  const draw = () => {
    drawnAt = sim.timeline().position;
    sim.drawCharts();
  };
  ui.watch(draw);
  ui.everyFrame(() => {
    if (Math.abs(sim.timeline().position - drawnAt) >= (isClose?.() ? 1 : FRAMES_PER_DRAWING))
      draw();
  });
}

/**
 * Each line with its value at the cursor. That of a body switches it on and off.
 * @param {AnyUi} ui
 * @param {Graph} graph
 */
function legend(ui, { name, label, figure, isListed = () => true, show, remark }) {
  const { sim } = ui;
  /** @type {Map<string, Line>} */
  let lines = new Map();
  let [largest, unit] = [0, ""];
  function keys() {
    /** @type {{ lines: Line[], unit: string }} */
    const { lines: all, unit: symbol } = sim.chartLegend(name());
    [largest, unit] = [Math.max(...all.map(({ value }) => Math.abs(value ?? 0))), symbol];
    const listed = all.filter((line) => isListed(line, largest));
    lines = new Map(listed.map((line) => [`${line.id ?? line.subject}`, line]));
    return lines.keys();
  }

  /** @type {(ui: AnyUi, key: string) => HTMLElement} */
  function entry(ui, key) {
    const first = /** @type {Line} */ (lines.get(key));
    const { id } = first;
    const line = () => lines.get(key) ?? first;
    const element = h(
      id === undefined ? "p" : "button",
      { class: "gt-series", "data-series": key },
      labelled(ui, h("span"), () => label(line())),
      labelled(ui, h("span", { class: "gt-value" }), () => figure(line().value, largest)),
      labelled(ui, h("span", { class: "gt-remark" }), () => remark?.(line(), unit) ?? ""),
    );
    if (id !== undefined) {
      element.setAttribute("type", "button");
      element.addEventListener("click", () => ui.attempt(() => show?.(id, !!line().hidden)));
    }
    ui.watch(() => {
      element.style.borderTopColor = line().colour;
      element.style.borderTopStyle = line().dashed ? "dashed" : "solid";
      if (id === undefined) return;
      setAttribute(element, "aria-pressed", !line().hidden);
      setAttribute(element, "title", ui.t("graph.toggle"));
    });
    return element;
  }
  return keyedList(ui, h("div", { class: "gt-legend" }), keys, entry);
}

/** @type {(ui: AnyUi, graph: Graph) => HTMLElement} */
export const timeGraph = (ui, graph) =>
  h("div", { class: "gt-graph" }, graphCanvas(ui, graph), legend(ui, graph));
