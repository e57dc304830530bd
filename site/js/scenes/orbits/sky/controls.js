// The sky's page of the Explore tab, and what the sky adds to the stage.

/** @import { OrbitsUi } from "../types.js" */
import { button, labelled, toggle } from "../../../runtime/controls.js";
import { h } from "../../../runtime/dom.js";
import { keyedList, readout, section, select, shownIf } from "../../../workbench/widgets.js";
import { bodyOptions } from "../choosing.js";
import { day, isInOwnZone, switchZone, zone } from "./dates.js";
import { eclipseRows, localTitle } from "./facts.js";
import { eclipseSteps, followSearches } from "./finding.js";
import { pin, placeControls, privacy, recallPlace } from "./place.js";

/** Faster than this, the turning sky is a blur. */
const FASTEST_SKY = 3600;
const SKY_WARP = 60;

/** @param {OrbitsUi} ui */
export const isLookingUp = ({ sim }) => sim.lookUp && sim.scales().earth !== undefined;

/** @param {OrbitsUi} ui */
export function toggleLookingUp({ sim }) {
  if (sim.scales().earth === undefined) return;
  sim.launchMass = undefined;
  sim.lookUp = !sim.lookUp;
  if (sim.lookUp && Math.abs(sim.warp) > FASTEST_SKY) sim.warp = Math.sign(sim.warp) * SKY_WARP;
}

/** @param {OrbitsUi} ui */
export function startSky(ui) {
  const { sim } = ui;
  recallPlace(ui);
  followSearches(ui);
  ui.overlay.prepend(pin(ui));
  ui.watch(() => {
    ui.root.classList.toggle("gt-looking-up", isLookingUp(ui));
    // Nothing can be launched from the ground.
    if (sim.lookUp && sim.launchMass !== undefined) queueMicrotask(() => (sim.lookUp = false));
  });
}

/**
 * For the clock: between the reader's zone and UTC.
 * @param {OrbitsUi} ui
 */
export function zoneSwitch(ui) {
  const { sim } = ui;
  const element = button(
    ui,
    () => ui.t(isInOwnZone(ui) ? "zone.utc" : "zone.own"),
    () => switchZone(ui),
  );
  element.className = "gt-zone";
  return shownIf(ui, () => !!sim.observer && sim.scales().dated, element);
}

/**
 * For the stage, where it must be at hand without a tab.
 * @param {OrbitsUi} ui
 */
export function backToSpace(ui) {
  const element = button(ui, "sky.leave", () => toggleLookingUp(ui));
  element.classList.add("gt-leave");
  return shownIf(ui, () => isLookingUp(ui) && ui.setting("controls") !== null, element);
}

/**
 * Pairs of label and value.
 * @param {OrbitsUi} ui
 * @param {() => string[][]} get
 */
function figures(ui, get) {
  let rows = new Map();
  function labels() {
    rows = new Map(/** @type {[string, string][]} */ (get()));
    return rows.keys();
  }
  /** @type {(ui: OrbitsUi, label: string) => HTMLElement} */
  const row = (ui, label) =>
    readout(
      ui,
      () => label,
      () => rows.get(label) ?? "",
    );
  return keyedList(ui, h("div"), labels, row);
}

/** @param {OrbitsUi} ui */
function eclipseHere(ui) {
  const { sim } = ui;
  let eclipse = sim.localEclipse;
  ui.watch(() => (eclipse = sim.localEclipse));
  const title = labelled(ui, h("b"), () =>
    eclipse
      ? `${localTitle(ui, eclipse)}, ${day(ui, eclipse.date)} (${zone(ui, eclipse.date)})`
      : "",
  );
  const globe = shownIf(
    ui,
    () => eclipse?.of === "sun",
    button(ui, "local.path", () => sim.showGlobe()),
  );
  const table = figures(ui, () => (eclipse ? eclipseRows(ui, eclipse) : []));
  const details = shownIf(
    ui,
    () => !!eclipse,
    h("div", { class: "gt-section" }, title, table, globe),
  );
  // On a phone, the answer must come right under the button that asks for it.
  const [steps, kinds] = eclipseSteps(ui, true);
  return section(ui, "local", kinds, steps, details);
}

/**
 * Looks up at a body, and keeps it in the middle.
 * @param {OrbitsUi} ui
 */
function targetList(ui) {
  const { sim } = ui;
  const isEarth = (/** @type {unknown} */ id) => Number(id) === sim.scales().earth;
  /** @returns {[string, string][]} */
  const options = () => [
    ["", ui.t("sky.target")],
    ...bodyOptions(ui).filter(([id]) => !isEarth(id)),
  ];
  /** @param {string} id */
  function look(id) {
    if (!sim.lookUp) toggleLookingUp(ui);
    if (id) sim.follow(Number(id));
    else sim.lookAround(0, 0);
  }
  const followed = () => (sim.lookUp && !isEarth(sim.following) ? `${sim.following ?? ""}` : "");
  return select(ui, "sky.target", options, followed, look);
}

/** @param {OrbitsUi} ui */
export function skyControls(ui) {
  const { sim } = ui;
  const lookUp = toggle(
    ui,
    "sky.lookUp",
    () => sim.lookUp,
    () => toggleLookingUp(ui),
  );
  const looking = h("div", { class: "gt-pairs" }, lookUp, targetList(ui));
  return [
    placeControls(ui),
    shownIf(ui, () => !!sim.observer || sim.lookUp, looking),
    shownIf(ui, () => !!sim.observer && sim.scales().eclipses, eclipseHere(ui)),
    privacy(ui),
  ];
}
