/** @import { OrbitsUi } from "./types.js" */
import { button, choice, toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { screenChoices } from "../../workbench/screen.js";
import { section, select } from "../../workbench/widgets.js";
import { bodyOptions } from "./choosing.js";

const ALL_PLANETS = 4.9e12;
const EARTH_AND_MOON = 4.8e8;
/** Degrees of tilt. @type {Record<string, number>} */
const TILTS = { above: 0, slanted: 65, edge: 90 };
/** A key tilts or turns the view by this many degrees. */
const KEY_DEGREES = 10;

/** @param {OrbitsUi} ui */
const earth = ({ sim }) => sim.scales().earth ?? -1;

/** @type {(tilts: number, turns: number) => (ui: OrbitsUi) => void} */
export const rotate =
  (tilts, turns) =>
  ({ sim }) => {
    const tilt = Math.min(180, Math.max(0, sim.tilt + tilts * KEY_DEGREES));
    if (sim.lookUp) sim.lookAround((-turns * sim.fieldOfView) / 8, (tilts * sim.fieldOfView) / 8);
    else sim.turnTo(tilt, sim.turn + turns * KEY_DEGREES);
  };

/**
 * Follows the next body, or the one before.
 * @param {number} stride
 */
export const followNext =
  (stride) =>
  (/** @type {OrbitsUi} */ { sim }) => {
    const ids = sim.ids();
    const index =
      sim.following === undefined ? Math.max(0, -stride) - 1 : ids.indexOf(sim.following);
    if (ids.length) sim.glideTo(ids[(index + stride + ids.length) % ids.length]);
  };

/** @param {OrbitsUi} ui */
export function goHome({ sim }) {
  sim.glideTo(null, sim.scales().radius);
  sim.turnTo(0, 0);
}

/** @param {OrbitsUi} ui */
function tiltChoice(ui) {
  const { sim } = ui;
  const names = Object.keys(TILTS);
  const chosen = () => names.find((name) => TILTS[name] === sim.tilt) ?? "";
  /** @param {string} name */
  function turnTo(name) {
    sim.lookUp = false;
    sim.turnTo(TILTS[name], TILTS[name] && sim.turn);
  }
  const element = choice(ui, "tilt", names, chosen, turnTo);
  element.classList.add("gt-threes");
  return element;
}

/** @param {OrbitsUi} ui */
function followList(ui) {
  const { sim } = ui;
  /** @returns {[string, string][]} */
  const options = () => [["", ui.t("follow.none")], ...bodyOptions(ui)];
  const follow = (/** @type {string} */ id) => (id ? sim.glideTo(Number(id)) : sim.follow(null));
  return select(ui, "follow", options, () => `${sim.following ?? ""}`, follow);
}

/** @param {OrbitsUi} ui */
function flightButton(ui) {
  const { sim } = ui;
  return toggle(
    ui,
    "fly",
    () => sim.flying,
    (on) => (on ? sim.flyBack(earth(ui)) : sim.follow(earth(ui))),
  );
}

/** @param {OrbitsUi} ui */
export function viewControls(ui) {
  const { sim } = ui;
  const home = button(
    ui,
    () => ui.t(sim.scales().dated ? "view.inner" : "view.home"),
    () => sim.glideTo(null, sim.scales().radius),
  );
  const planets = button(ui, "view.all", () => sim.glideTo(null, ALL_PLANETS));
  const earthly = [
    button(ui, "view.moon", () => sim.glideTo(earth(ui), EARTH_AND_MOON)),
    flightButton(ui),
  ];
  ui.watch(() => {
    planets.hidden = !sim.scales().dated;
    for (const element of earthly) element.hidden = earth(ui) < 0;
  });
  const places = h("div", { class: "gt-pairs" }, home, planets, ...earthly);
  return [section(ui, "viewpoint", followList(ui), places, tiltChoice(ui)), screenChoices(ui)];
}
