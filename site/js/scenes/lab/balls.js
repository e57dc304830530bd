// The Balls tab: a table to type a problem into, and to read live.

/** @import { Dimension } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */
import { button, labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { making } from "../../workbench/intent.js";
import { numberField, textInput } from "../../workbench/number-field.js";
import { keyedList, note, section, shownIf } from "../../workbench/widgets.js";
import { addMenu } from "./add-menu.js";
import { cards } from "./cards.js";
import { angleOf, sizeOf } from "./geometry.js";
import { handSection } from "./hand.js";
import { listed, typeInto } from "./selection.js";
import { isSi, labelOf, nameOf, unitOf, withoutNoise } from "./words.js";

/** @typedef {"mass" | "x" | "y" | "vx" | "vy" | "speed" | "angle"} Column */

/** @type {[key: Column, dimension: Dimension][]} */
const COLUMNS = [
  ["mass", "mass"],
  ["x", "length"],
  ["y", "length"],
  ["vx", "velocity"],
  ["vy", "velocity"],
  ["speed", "velocity"],
  ["angle", "angle"],
];

/** @type {(ui: LabUi, key: Column) => boolean} */
function hasColumn({ sim }, key) {
  const left = sim.track ? /y|speed|angle/ : sim.polar ? /v/ : /speed|angle/;
  return !left.test(key);
}

/** @type {(ui: LabUi, id: number) => HTMLElement} */
function ballRow(ui, id) {
  const { sim, t } = ui;
  const label = () => labelOf(ui, id);
  const colour = h("input", { class: "lab-colour", type: "color" });
  colour.addEventListener("input", () => ui.attempt(() => sim.edit(id, { colour: colour.value })));
  colour.addEventListener("change", () => sim.endAdjusting());
  const name = textInput(ui, {
    label: () => t("ball.of", t("ball.name"), nameOf(ui, id)),
    get: () => label()?.name ?? "",
    set: (name) => typeInto(ui, id, { name }),
  });
  name.placeholder = `#${id + 1}`;
  /** A ball at rest has no direction, so the angle that is typed for it waits for its speed. */
  let heading = 0;
  /** @param {Column} key */
  function read(key) {
    const ball = sim.circle(id);
    if (!ball || (key !== "speed" && key !== "angle")) return ball?.[/** @type {"x"} */ (key)];
    const velocity = { x: ball.vx, y: isSi(ui) ? ball.vy : -ball.vy };
    if (key === "speed") return sizeOf(velocity);
    return sizeOf(velocity) ? angleOf(velocity) : heading;
  }
  /** @type {(key: Column, value: number) => void} */
  function write(key, value) {
    const waiting = key === "speed" && read("speed") === 0 && { angle: heading };
    typeInto(ui, id, { [key]: value, ...waiting });
    if (key === "angle") heading = value;
  }
  const cells = COLUMNS.map(([key, dimension]) => {
    const field = numberField(ui, {
      label: () => t("ball.of", t(`ball.${key}`), nameOf(ui, id)),
      dimension,
      get: () => withoutNoise(read(key)),
      set: (value) => write(key, value),
      bare: true,
    });
    return shownIf(ui, () => hasColumn(ui, key), h("td", {}, field));
  });
  const row = h("tr", {}, h("td", {}, h("div", { class: "lab-name" }, colour, name)), ...cells);
  row.addEventListener("focusin", () => sim.circle(id) && sim.select(id));
  ui.watch(() => {
    row.classList.toggle("lab-selected", sim.selected === id);
    colour.hidden = !label();
    colour.value = label()?.colour ?? colour.value;
    setAttribute(colour, "aria-label", t("ball.of", t("ball.colour"), nameOf(ui, id)));
  });
  return row;
}

/** @param {LabUi} ui */
function ballTable(ui) {
  /** @type {(label: string, unit: () => string) => HTMLElement} */
  const heading = (label, unit) =>
    h("th", { scope: "col" }, labelled(ui, h("span"), label), labelled(ui, h("small"), unit));
  const headings = COLUMNS.map(([key, dimension]) =>
    shownIf(
      ui,
      () => hasColumn(ui, key),
      heading(`ball.${key}`, () => unitOf(ui, dimension)),
    ),
  );
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      heading("ball.name", () => ""),
      ...headings,
    ),
  );
  const body = keyedList(ui, h("tbody"), () => listed(ui), ballRow);
  const table = h("table", { class: "lab-balls" }, head, body);
  ui.watch(() => table.classList.toggle("lab-flat", ui.sim.track));
  return shownIf(ui, () => listed(ui).length > 0, h("div", { class: "lab-scroll" }, table));
}

/** @param {LabUi} ui */
export function removeSelected({ sim }) {
  const id = sim.selected;
  if (id !== undefined) making(sim, () => sim.remove(id));
}

/**
 * What there is no column for.
 * @param {LabUi} ui
 */
function selectedBall(ui) {
  const { sim, t } = ui;
  const name = () => (sim.selected === undefined ? "" : nameOf(ui, sim.selected));
  const radius = numberField(ui, {
    label: () => t("ball.of", t("ball.radius"), name()),
    dimension: "length",
    subject: () => sim.selected,
    get: () => (sim.selected === undefined ? undefined : sim.circle(sim.selected)?.radius),
    set: (radius, id) => id === undefined || typeInto(ui, id, { radius }),
  });
  const remove = button(
    ui,
    () => t("ball.remove", name()),
    () => removeSelected(ui),
  );
  const parts = [shownIf(ui, () => isSi(ui), radius), remove];
  return shownIf(ui, () => sim.selected !== undefined, h("div", { class: "lab-pair" }, ...parts));
}

/** @param {LabUi} ui */
export function ballsTab(ui) {
  const { sim } = ui;
  const add = button(ui, "ball.add", () => making(sim, () => sim.select(sim.addCircle())));
  const help = note(ui, () => {
    if (listed(ui).length === 0 && sim.bodyCount > 0) return ui.t("circle.none");
    return ui.t(sim.track ? "axes.track" : isSi(ui) ? "axes.up" : "axes.down");
  });
  const { list, show } = cards(ui, () => opener.focus());
  const [opener, menu] = addMenu(ui, show);
  const buttons = h("div", { class: "lab-pair" }, add, opener);
  const table = section(
    ui,
    "tab.bodies",
    ballTable(ui),
    buttons,
    menu,
    list,
    selectedBall(ui),
    help,
  );
  const hand = handSection(ui);
  ui.watch(() => hand.classList.toggle("lab-first", !isSi(ui) && listed(ui).length === 0));
  return [table, hand];
}
