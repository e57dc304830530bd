// The Laws tab: what is drawn on the chosen body's orbit, the frame, and the third law's table.

/** @import { OrbitsUi, Overlay } from "./types.js" */
import { button, labelled, toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { otherControls, sliderFor } from "../../workbench/property-controls.js";
import { downloadCsv } from "../../workbench/share.js";
import { closeTab } from "../../workbench/tabs.js";
import { keyedList, note, section, select, shownIf } from "../../workbench/widgets.js";
import { cardChoice } from "./card.js";
import { bodyList, chosenBody, targetList } from "./choosing.js";
import * as format from "./format.js";

/** The overlays that are drawn on one orbit. @type {Overlay[]} */
const OF_ONE_ORBIT = ["ellipse", "areas"];
const MAX_ROWS = 12;
/** A turning view reaches this many times the distance between its pair. */
const PAIR_MARGIN = 1.35;
/** The marks that only an author turns off, for a figure. */
const FOR_AUTHORS = ["names", "paths", "clock", "bodyCard", "signposts", "scaleBar"];

/**
 * The widest orbit that is in view, or else the narrowest.
 * @param {OrbitsUi} ui
 */
function plainestOrbit({ sim }) {
  const { ids, semiMajorAxes } = sim.thirdLaw(null, MAX_ROWS) ?? { ids: [], semiMajorAxes: [] };
  return ids[Math.max(0, [...semiMajorAxes].filter((axis) => axis < sim.viewRadius).length - 1)];
}

/** @param {OrbitsUi} ui */
export const showsOrbit = ({ sim }) => sim.show.some((name) => OF_ONE_ORBIT.includes(name));

/**
 * @param {OrbitsUi} ui
 * @param {Overlay} name
 */
function overlayToggle(ui, name) {
  const { sim } = ui;
  /** @param {boolean} on */
  function set(on) {
    const isFirst = on && OF_ONE_ORBIT.includes(name) && !showsOrbit(ui);
    sim.show = on ? [...sim.show, name] : sim.show.filter((other) => other !== name);
    const id = chosenBody(ui)?.primary === undefined ? plainestOrbit(ui) : sim.selected;
    if (isFirst && id !== undefined) sim.showOrbit(id);
    // Where there is no room for both, the sheet would hide the graph.
    if (on && name === "energy" && ui.root.dataset.shape !== "wide") closeTab(ui);
  }
  return toggle(ui, `show.${name}`, () => sim.show.includes(name), set);
}

/**
 * The overlays' figures in words, which also serves those who cannot see the stage.
 * @param {OrbitsUi} ui
 */
export function lawsInWords(ui) {
  const { sim, t } = ui;
  const body = chosenBody(ui);
  if (!showsOrbit(ui)) return "";
  if (body?.periapsisDistance === undefined) return t(body ? "laws.noOrbit" : "laws.choose");
  const { periapsisDistance: near, apoapsisDistance: far, semiMajorAxis = 0 } = body;
  if (far === undefined) return t("laws.open", format.length(ui, near));
  const [first] = sim.show.includes("areas") ? sim.sweptAreas(body.id) : [];
  const lengths = [near, far, semiMajorAxis].map((length) => format.length(ui, length));
  return [
    sim.show.includes("ellipse") ? t("laws.ellipse", ...lengths) : "",
    first
      ? t("laws.areas", format.duration(ui, first.duration, 3), format.area(ui, first.area, 3))
      : "",
  ]
    .join(" ")
    .trim();
}

/** @param {OrbitsUi} ui */
function frameList(ui) {
  const { sim, t } = ui;
  /** @returns {[string, string][]} */
  function options() {
    const bodies = [...sim.featured()].map((id) => sim.describe(id));
    const pairs = bodies.flatMap(({ id, primary, mass }) =>
      primary !== undefined && mass > 0 && sim.describe(primary).mass >= mass
        ? [[primary, id]]
        : [],
    );
    const frames = [[], ...bodies.map(({ id }) => [id]), ...pairs, [...sim.frame]];
    const named = frames.map(
      (ids) =>
        /** @type {const} */ ([
          ids.join(),
          t(`frame.${ids.length}`, ...ids.map((id) => sim.nameOf(id))),
        ]),
    );
    return [...new Map(named)];
  }
  /** @param {string} key */
  function set(key) {
    const [first, second] = key ? key.split(",").map(Number) : [];
    const [{ selected }, [old]] = [sim, sim.frame];
    sim.setFrame(first, second);
    if (second !== undefined)
      sim.viewRadius = PAIR_MARGIN * (sim.describe(second).distance || sim.viewRadius);
    // Or the view would still move with that body, as if nothing had changed.
    else if (first === undefined && old !== undefined)
      sim.glideTo(sim.describe(old).primary ?? old);
    sim.select(selected ?? null);
  }
  return section(
    ui,
    "frame",
    select(ui, "frame.choose", options, () => sim.frame.join(), set),
  );
}

/** @param {OrbitsUi} ui */
function table(ui) {
  const { sim } = ui;
  /** @type {Map<number, string[]>} */
  let rows = new Map();
  const isShown = () => sim.show.includes("periods");
  let headings = ["", "", "", ""];
  ui.watch(() => {
    const law = isShown() ? sim.thirdLaw(null, MAX_ROWS) : undefined;
    const [[length, a], [time, T]] = law?.units.map(
      ([size, key]) => /** @type {const} */ ([size, key && ui.t(key)]),
    ) ?? [
      [1, ""],
      [1, ""],
    ];
    headings = ["", a ? `a (${a})` : "a", T ? `T (${T})` : "T", "T²/a³"];
    const cells = (/** @type {number} */ id, /** @type {number} */ index) => {
      const [axis, period] = [
        (law?.semiMajorAxes[index] ?? 0) / length,
        (law?.periods[index] ?? 0) / time,
      ];
      const numbers = [axis, period, period ** 2 / axis ** 3];
      return /** @type {const} */ ([
        id,
        [
          sim.nameOf(id),
          ...numbers.map((number) => sim.format(number, { figures: 3, zeros: true })),
        ],
      ]);
    };
    rows = new Map([...(law?.ids ?? [])].map(cells).map(([id, words]) => [id, [...words]]));
  });
  const columns = [0, 1, 2, 3];
  const heading = (/** @type {number} */ column) =>
    labelled(ui, h("th", { scope: "col" }), () => headings[column] || ui.t("page.body"));
  const body = keyedList(
    ui,
    h("tbody"),
    () => rows.keys(),
    (ui, id) =>
      h(
        "tr",
        {},
        ...columns.map((column) => labelled(ui, h("td"), () => rows.get(id)?.[column] ?? "")),
      ),
  );
  const head = h("thead", {}, h("tr", {}, ...columns.map(heading)));
  const save = button(ui, "laws.csv", () =>
    downloadCsv("kepler-3.csv", sim.thirdLawCsv(ui.language())),
  );
  const element = h("table", { class: "gt-table", part: "table" }, head, body);
  return shownIf(ui, isShown, h("div", { class: "gt-section" }, element, save));
}

/** @param {OrbitsUi} ui */
export function lawsTab(ui) {
  const { sim } = ui;
  const list = bodyList(ui, (id) => (showsOrbit(ui) ? sim.showOrbit(id) : sim.select(id)));
  /** @type {(names: Overlay[], layout: string) => HTMLElement} */
  const toggles = (names, layout) =>
    h("div", { class: `gt-pairs ${layout}` }, ...names.map((name) => overlayToggle(ui, name)));
  const sectors = sliderFor(ui, "sectors", { step: 1 });
  const words = shownIf(
    ui,
    () => showsOrbit(ui),
    note(ui, () => lawsInWords(ui)),
  );
  const tip = shownIf(
    ui,
    () => sim.show.includes("velocity") && !sim.locked,
    note(ui, "laws.drag"),
  );
  return [
    list,
    section(
      ui,
      "laws",
      toggles(["ellipse", "areas", "periods"], "gt-threes"),
      shownIf(ui, () => sim.show.includes("areas"), sectors),
      ...otherControls(ui, "Marks", ["sectors", ...FOR_AUTHORS]),
      words,
      table(ui),
    ),
    section(ui, "arrows", toggles(["velocity", "force"], ""), tip),
    section(ui, "measure", toggles(["energy"], ""), targetList(ui, "card.target"), cardChoice(ui)),
    frameList(ui),
  ];
}
