// The list of what happened. A click on an entry goes there, and a collision opens its table.

/** @import { Collision, Dimension, Happening, HappeningFigure, Motion } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */
import { h, setAttribute } from "../../runtime/dom.js";
import { keyedList, note, shownIf } from "../../workbench/widgets.js";
import { isFlat, showCollision } from "./collision.js";
import { hasForces, isSi, nameOf, withoutNoise } from "./words.js";

/** So many entries around the moment shown are listed. */
const MOST = 40;
const FIGURES = 4;
/** A drop has no range, and a turn on the level no height. */
const SAYS_NOTHING_AT_ZERO = ["range", "height"];

/** @type {Partial<Record<HappeningFigure, Dimension>>} In the order in which they are told. */
const DIMENSIONS = {
  period: "duration",
  range: "length",
  distance: "length",
  extension: "length",
  height: "length",
  flightTime: "duration",
  duration: "duration",
  speed: "velocity",
  speedAfter: "velocity",
  angle: "angle",
  tension: "force",
};

/** @type {(ui: LabUi, value: number, dimension: Dimension) => string} */
const measure = ({ sim }, value, dimension) =>
  sim.format(withoutNoise(value) ?? 0, { dimension, figures: FIGURES });

/**
 * Where each ball went, for a collision that is not along a line.
 * @type {(ui: LabUi, collision: Collision) => string[][]}
 */
function anglesOf(ui, collision) {
  if (isFlat(collision) || !isSi(ui)) return [];
  const course = (/** @type {Motion} */ { speed, angle }) =>
    measure(ui, speed, "velocity") +
    (withoutNoise(speed) ? ` ∠ ${measure(ui, angle, "angle")}` : "");
  const { circles, parting } = collision;
  const figures = circles.map(({ id, before, after }) => [
    nameOf(ui, id),
    `${course(before)} → ${course(after)}`,
  ]);
  return parting === undefined
    ? figures
    : [[ui.t("figure.parting"), measure(ui, parting, "angle")], ...figures];
}

/**
 * Its heading, and its figures with their names.
 * @param {LabUi} ui
 * @param {Happening} happening
 */
function inWords(ui, happening) {
  const { kind, id, circles = [], seconds, surface } = happening;
  const names = (id === undefined ? circles.map(({ id }) => id) : [id]).map((id) => nameOf(ui, id));
  const figures = kind === "collision" ? anglesOf(ui, /** @type {Collision} */ (happening)) : [];
  for (const [key, dimension] of Object.entries(DIMENSIONS)) {
    const value = happening[/** @type {HappeningFigure} */ (key)];
    const isTold = SAYS_NOTHING_AT_ZERO.includes(key) ? withoutNoise(value) : true;
    if (value !== undefined && isTold)
      figures.push([ui.t(`figure.${key}`), measure(ui, value, dimension)]);
  }
  return {
    time: measure(ui, seconds, "duration"),
    what: ui.t(`happening.${kind === "impact" ? surface : kind}`, names.join(", ")),
    figures,
  };
}

/**
 * The playground keeps only its last collision, and so does a scene that has lost its past.
 * @param {LabUi} ui
 * @returns {Happening[]}
 */
function listed({ sim }) {
  const [all, last] = [sim.happenings(MOST), sim.lastCollision()];
  return all.length > 0 || !last
    ? all
    : [{ ...last, kind: "collision", step: Math.ceil(60 * last.seconds) }];
}

/** @param {LabUi} ui */
export function happenings(ui) {
  const { sim } = ui;
  const list = h("div", { class: "lab-happenings" });
  /** @type {Map<string, Happening>} By all that is shown of each. */
  let entries = new Map();
  let width = 0;
  let [clicked, current, opened] = ["", "", ""];

  function keys() {
    const terms = JSON.stringify([sim.named(), ui.t("before")]);
    entries = new Map(listed(ui).map((one) => [JSON.stringify(one) + terms, one]));
    const { position } = sim.timeline();
    const past = [...entries].filter(([key, { step }]) => step <= position || key === clicked);
    if (entries.get(clicked)?.step !== position) clicked = "";
    const latest = clicked || (past.at(-1)?.[0] ?? "");
    const hasTable = (/** @type {string} */ key) => entries.get(key)?.kind === "collision";
    opened = hasTable(clicked)
      ? clicked
      : (past.findLast(([key, { step }]) => step <= position && hasTable(key))?.[0] ?? "");
    if (latest !== current && !clicked) queueMicrotask(follow);
    current = latest;
    return entries.keys();
  }

  /** Only the list scrolls, and never the page. */
  function follow() {
    const entry = list.querySelector('[aria-current="true"]')?.parentElement;
    if (!entry) return;
    const [top, bottom] = [entry.offsetTop, entry.offsetTop + entry.offsetHeight];
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, bottom - list.clientHeight));
  }

  /** @type {(ui: LabUi, key: string) => HTMLElement} */
  function entry(ui, key) {
    const happening = /** @type {Happening} */ (entries.get(key));
    const { time, what, figures } = inWords(ui, happening);
    const told = figures.map(([name, value]) =>
      h("span", {}, `${name} `, h("b", { class: "gt-value" }, value)),
    );
    const go = h(
      "button",
      { type: "button" },
      h("p", {}, h("b", { class: "gt-value" }, time), ` ${what}`),
      ...told,
    );
    go.addEventListener("click", () => {
      clicked = key;
      sim.scrub(happening.step);
    });
    const holder = h("div", { class: "lab-scroll" });
    let fitted = 0;
    ui.watch(() => {
      setAttribute(go, "aria-current", key === current);
      holder.hidden = key !== opened;
      if (holder.hidden || fitted === width) return;
      fitted = width;
      // It must be on the page to be measured.
      queueMicrotask(() => {
        showCollision(ui, /** @type {Collision} */ (happening), holder);
        if (!clicked) follow();
      });
    });
    return h("div", {}, go, holder);
  }

  keyedList(ui, list, keys, entry);
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width;
    ui.refresh();
    follow();
  });
  sizes.observe(list);
  ui.signal.addEventListener("abort", () => sizes.disconnect());
  const none = note(ui, () => ui.t(hasForces(ui) ? "happenings.none" : "collision.none"));
  return h(
    "div",
    { class: "lab-collision", part: "collision" },
    shownIf(ui, () => entries.size === 0, none),
    list,
  );
}
