// Going to a date or an eclipse, and running backwards.

/** @import { OrbitsUi } from "./types.js" */
import { button, choice, labelled, toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { section, shownIf } from "../../workbench/widgets.js";
import { reverse } from "./warp-controls.js";

/**
 * A date is only gone to on request: a date field reports every digit of a year as it is typed.
 * @param {OrbitsUi} ui
 */
function dateForm(ui) {
  const { sim } = ui;
  const attributes = { class: "gt-input", part: "input", required: "" };
  const day = h("input", { ...attributes, type: "date", min: "0001-01-01", max: "9999-12-31" });
  const clock = h("input", { ...attributes, type: "time" });
  let edited = false;
  // Not a form, which a sandboxed frame would not submit.
  const go = button(ui, "go", () => {
    sim.goToDate(`${day.value}T${clock.value || "12:00"}Z`);
    sim.paused = true;
    edited = false;
  });
  const now = button(ui, "today", () => {
    sim.goToDate("now");
    edited = false;
  });
  /** @type {(label: string, input: HTMLElement) => HTMLElement} */
  const field = (label, input) =>
    h("label", {}, labelled(ui, h("span", { class: "gt-title" }), label), input);
  const fields = h("div", { class: "gt-date-form" }, field("date", day), field("timeOfDay", clock));
  fields.addEventListener("input", () => (edited = true));
  fields.addEventListener("keydown", ({ key }) => key === "Enter" && go.click());
  ui.watch(() => {
    if (edited || fields.matches(":focus-within") || sim.destination !== undefined) return;
    const [, date = "", time = ""] =
      /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)/.exec(sim.date?.toJSON() ?? "") ?? [];
    if (day.value !== date) day.value = date;
    if (clock.value !== time) clock.value = time;
  });
  return h("div", { class: "gt-section" }, fields, h("div", { class: "gt-pairs" }, go, now));
}

/** @param {OrbitsUi} ui */
function eclipses(ui) {
  const { sim } = ui;
  let chosen = "any";
  /** @param {boolean} previous */
  function go(previous) {
    const of = chosen === "sun" || chosen === "moon" ? chosen : undefined;
    if (sim.goToEclipse({ of, previous })) sim.paused = true;
    else ui.toast(ui.t("eclipse.none"));
  }
  /** @param {string} kind */
  function choose(kind) {
    chosen = kind;
    ui.refresh();
  }
  const steps = [
    button(ui, "eclipse.previous", () => go(true)),
    button(ui, "eclipse.next", () => go(false)),
  ];
  const kinds = choice(ui, "eclipse.of", ["any", "sun", "moon"], () => chosen, choose);
  kinds.classList.add("gt-threes");
  return section(ui, "eclipses", h("div", { class: "gt-pairs" }, ...steps), kinds);
}

/** @param {OrbitsUi} ui */
export function timeControls(ui) {
  const { sim } = ui;
  return [
    shownIf(ui, () => sim.scales().dated, dateForm(ui)),
    shownIf(ui, () => sim.scales().eclipses, eclipses(ui)),
    toggle(
      ui,
      "backwards",
      () => sim.warp < 0,
      () => reverse(ui),
    ),
  ];
}
