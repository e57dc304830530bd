// The sky's page of the Explore tab, and what the sky adds to the stage.

/** @import { OrbitsUi, Simulation } from "../types.js" */
import { button, labelled, toggle } from "../../../runtime/controls.js";
import { h } from "../../../runtime/dom.js";
import { keyedList, readout, section, select, shownIf } from "../../../workbench/widgets.js";
import { bodyOptions } from "../choosing.js";
import { day, isInOwnZone, switchZone, zone } from "./dates.js";
import { eclipseRows, localTitle } from "./facts.js";
import { eclipseSteps, followSearches } from "./finding.js";
import { pin, placeControls, privacy, recallPlace } from "./place.js";
import { noteDrift } from "./today.js";

/** Faster than this, the turning sky is a blur. */
const FASTEST_SKY = 3600;
const SKY_WARP = 60;
/** These degrees of sky show a body among its stars. */
const WIDE_FIELD = 60;
/** A body that spans less than this part of the view is only a point. */
const LEAST_DISC = 0.02;

/** @param {OrbitsUi} ui */
export const isLookingUp = ({ sim }) => sim.lookUp && sim.scales().earth !== undefined;

/** @param {Simulation} sim */
export function slowForSky(sim) {
  if (sim.lookUp && Math.abs(sim.warp) > FASTEST_SKY) sim.warp = Math.sign(sim.warp) * SKY_WARP;
}

/**
 * Keeps a body in the middle of the sky. The zoom of an eclipse would leave a point alone in the void.
 * @param {Simulation} sim
 * @param {number} id
 */
function lookUpAt(sim, id) {
  const [body, earth] = [id, sim.scales().earth ?? id].map((id) => sim.describe(id));
  const distance = Math.hypot(body.x - earth.x, body.y - earth.y, body.z - earth.z);
  const degrees = (360 / Math.PI) * (body.radius / distance);
  sim.follow(id);
  if (degrees < LEAST_DISC * sim.fieldOfView)
    sim.fieldOfView = Math.max(sim.fieldOfView, WIDE_FIELD);
}

/** @param {OrbitsUi} ui */
export function toggleLookingUp({ sim }) {
  const [{ earth }, { selected }] = [sim.scales(), sim];
  if (earth === undefined) return;
  sim.launchMass = undefined;
  sim.lookUp = !sim.lookUp;
  slowForSky(sim);
  if (sim.lookUp && selected !== undefined && selected !== earth) lookUpAt(sim, selected);
}

/**
 * For the clock: that the globe waits for a tap, or that the body in the middle is seen through the ground.
 * @param {OrbitsUi} ui
 */
export function skyNews(ui) {
  const { sim, t } = ui;
  if (sim.pickingPlace) return t("place.tap");
  const id = sim.following;
  if (!isLookingUp(ui) || !sim.observer || id === undefined || id === sim.scales().earth) return "";
  return sim.observe(id).altitude < -1 ? t("sky.below", sim.nameOf(id)) : "";
}

/** @param {OrbitsUi} ui */
export function startSky(ui) {
  const { sim } = ui;
  recallPlace(ui);
  followSearches(ui);
  noteDrift(ui);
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
  let isAsked = false;
  steps.addEventListener("click", () => (isAsked = true));
  ui.watch(() => {
    if (!isAsked || sim.progress !== undefined) return;
    isAsked = false;
    for (const part of [table, steps]) part.scrollIntoView({ block: "nearest" });
  });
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
    if (id) lookUpAt(sim, Number(id));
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
