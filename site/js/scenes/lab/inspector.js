/** @import { LabUi } from "./panel.js" */
import { button, field, labelled, row, section } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { isRefusal } from "../../runtime/strings.js";
import { typedNumber } from "./typed-number.js";

/** @param {LabUi} ui */
const selectedCircle = ({ sim }) =>
  sim.selected === undefined ? undefined : sim.circle(sim.selected);

/** @param {LabUi} ui */
export function describeSelected(ui) {
  const circle = selectedCircle(ui);
  if (!circle) return ui.t("circle.none");
  const { mass, vx, vy } = circle;
  const figures = [mass, Math.hypot(vx, vy), 0.5 * mass * (vx * vx + vy * vy)];
  return ui.t(
    "circle.about",
    ...figures.map((value) => ui.number(value, { maximumFractionDigits: 2 })),
  );
}

/**
 * @param {LabUi} ui
 * @param {1 | -1} direction
 */
export function selectNext(ui, direction) {
  const { sim } = ui;
  const ids = sim.ids();
  const index = ids.indexOf(sim.selected ?? -1);
  sim.select(ids.at((index < 0 ? Math.min(direction, 0) : index + direction) % ids.length));
  ui.announce(describeSelected(ui));
}

/** @param {LabUi} ui */
export function removeSelected({ sim }) {
  if (sim.selected !== undefined) sim.remove(sim.selected);
}

/**
 * The selected circle's numbers, to read and to type over.
 * @param {LabUi} ui
 */
export function inspector(ui) {
  const { sim } = ui;

  /** @param {"mass" | "vx" | "vy"} name */
  function numberField(name) {
    const get = () => {
      const value = selectedCircle(ui)?.[name];
      return value === undefined
        ? ""
        : ui.number(Number(value.toFixed(3)) + 0, { useGrouping: false });
    };
    /** @param {string} text */
    const set = (text) => {
      try {
        if (sim.selected !== undefined)
          sim.edit(sim.selected, { [name]: typedNumber(text, ui.language()) });
      } catch (error) {
        if (!isRefusal(error) || error.code !== "argument") throw error;
        ui.toast(ui.t(name === "mass" ? "circle.badMass" : "circle.badSpeed"));
      }
    };
    // A number field drops a comma that the browser's own language lacks, which turns 2,5 into 25.
    // Velocities get the whole keyboard, because the decimal one of iOS has no minus.
    const inputmode = name === "mass" ? "decimal" : "text";
    const attributes = { type: "text", inputmode, autocomplete: "off", name };
    return field(ui, `circle.${name}`, attributes, get, set);
  }

  const fields = h(
    "div",
    { class: "lab-fields" },
    numberField("mass"),
    numberField("vx"),
    numberField("vy"),
  );
  const remove = button(ui, "circle.remove", () => removeSelected(ui));
  const deselect = button(ui, "circle.deselect", () => sim.select());
  ui.watch(() => {
    for (const control of [remove, deselect, ...fields.querySelectorAll("input")])
      control.disabled = sim.selected === undefined;
  });
  return section(
    ui,
    "circle",
    row(
      ui,
      "circle.choose",
      button(ui, "circle.previous", () => selectNext(ui, -1)),
      button(ui, "circle.next", () => selectNext(ui, 1)),
      deselect,
    ),
    fields,
    labelled(ui, h("p", { class: "lab-note" }), () => describeSelected(ui)),
    remove,
  );
}
