// Going to an event that has to be found first.

/** @import { SearchQuery } from "#wasm/orbits.js" */
/** @import { OrbitsUi, Simulation } from "../types.js" */
import { button, choice } from "../../../runtime/controls.js";
import { h } from "../../../runtime/dom.js";
import { day } from "./dates.js";

/** Those whose search ends in a journey. @type {WeakSet<Simulation>} */
const leaving = new WeakSet();

/**
 * @param {OrbitsUi} ui
 * @param {number} index In the last search.
 */
export function goToFound({ sim }, index) {
  sim.launchMass = undefined;
  sim.goToFound(index);
  sim.paused = true;
}

/**
 * Starts a search, which takes the place of any other.
 * @type {(ui: OrbitsUi, query: SearchQuery, goes?: boolean) => void}
 */
export function search({ sim }, query, goes) {
  sim.search(query);
  leaving[goes ? "add" : "delete"](sim);
}

/** @param {OrbitsUi} ui */
export function followSearches(ui) {
  const { sim } = ui;
  ui.on("found", ({ count }) => {
    const date = leaving.delete(sim) && sim.found()?.date;
    if (date && count) ui.attempt(() => goToFound(ui, 0));
    else if (date) ui.toast(ui.t("eclipse.none", day(ui, date)));
  });
}

/**
 * Buttons for the previous and the next eclipse: anywhere, or for the observer if it is `local`.
 * @param {OrbitsUi} ui
 * @param {boolean} local
 */
export function eclipseSteps(ui, local) {
  let chosen = "any";
  /** @param {boolean} previous */
  function go(previous) {
    const of = chosen === "sun" || chosen === "moon" ? chosen : undefined;
    search(ui, { kind: "eclipse", of, previous, local, limit: 1 }, true);
  }
  /** @param {string} kind */
  function choose(kind) {
    chosen = kind;
    ui.refresh();
  }
  const scope = local ? "local" : "eclipse";
  const steps = [
    button(ui, `${scope}.previous`, () => go(true)),
    button(ui, `${scope}.next`, () => go(false)),
  ];
  const kinds = choice(ui, "eclipse.of", ["any", "sun", "moon"], () => chosen, choose);
  kinds.classList.add("gt-threes");
  return [h("div", { class: "gt-pairs" }, ...steps), kinds];
}
