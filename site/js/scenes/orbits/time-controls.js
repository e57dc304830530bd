// Going to a date or an eclipse, and running backwards.

/** @import { Label } from "../../runtime/controls.js" */
/** @import { OrbitsUi } from "./types.js" */
import { button, labelled, toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { section, shownIf } from "../../workbench/widgets.js";
import { isInOwnZone, onClock, zone } from "./sky/dates.js";
import { eclipseSteps } from "./sky/finding.js";
import { reverse } from "./warp-controls.js";

/**
 * A date is only gone to on request: a date field reports every digit of a year as it is typed.
 * @param {OrbitsUi} ui
 */
export function dateForm(ui) {
  const { sim } = ui;
  const attributes = { class: "gt-input", part: "input", required: "" };
  const day = h("input", { ...attributes, type: "date", min: "0001-01-01", max: "9999-12-31" });
  const clock = h("input", { ...attributes, type: "time" });
  let [edited, isBc] = [false, false];
  /** A day without a time starts at midnight, as it does in a spreadsheet. */
  function typed() {
    const year = Number.parseInt(day.value, 10);
    const bc = year > 1 ? `-${`${year - 1}`.padStart(6, "0")}` : "0000";
    const text = `${isBc ? day.value.replace(/^\d+/, bc) : day.value}T${clock.value || "00:00"}`;
    return isInOwnZone(ui) && day.value ? new Date(text) : text;
  }
  // Not a form, which a sandboxed frame would not submit.
  const go = button(ui, "go", () => {
    sim.goToDate(typed());
    sim.paused = true;
    edited = false;
  });
  const now = button(ui, "today", () => {
    sim.goToDate("now");
    edited = false;
  });
  /** @type {(label: Label, input: HTMLElement) => HTMLElement} */
  const field = (label, input) =>
    h("label", {}, labelled(ui, h("span", { class: "gt-title" }), label), input);
  const timeOfDay = () => ui.t("timeOfDay", zone(ui, new Date(Number(sim.date) || 0)));
  const fields = h("div", { class: "gt-date-form" }, field("date", day), field(timeOfDay, clock));
  fields.addEventListener("input", () => (edited = true));
  fields.addEventListener("keydown", ({ key }) => key === "Enter" && go.click());
  ui.watch(() => {
    if (edited || fields.matches(":focus-within") || sim.destination !== undefined) return;
    const shown = sim.date && onClock(ui, sim.date).toJSON();
    const [, year, rest, time = ""] = /^(-?\d+)(-\d\d-\d\d)T(\d\d:\d\d)/.exec(shown ?? "") ?? [];
    isBc = Number(year) < 1;
    const date = year ? `${isBc ? 1 - Number(year) : year}`.padStart(4, "0") + rest : "";
    if (day.value !== date) day.value = date;
    if (clock.value !== time) clock.value = time;
  });
  const era = toggle(
    ui,
    "bc",
    () => isBc,
    (isOn) => ([edited, isBc] = [true, isOn]),
  );
  return h(
    "div",
    { class: "gt-section" },
    fields,
    h("div", { class: "gt-date-buttons" }, go, now, era),
  );
}

/** @param {OrbitsUi} ui */
export function timeControls(ui) {
  const { sim } = ui;
  return [
    shownIf(ui, () => sim.scales().dated, dateForm(ui)),
    shownIf(ui, () => sim.scales().eclipses, section(ui, "eclipses", ...eclipseSteps(ui, false))),
    toggle(
      ui,
      "backwards",
      () => sim.warp < 0,
      () => reverse(ui),
    ),
  ];
}
