/** @import { OrbitsUi, Simulation } from "./types.js" */
import { button, toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { making } from "../../workbench/intent.js";
import { section, select } from "../../workbench/widgets.js";
import * as format from "./format.js";

const NAMED_MASSES = {
  probe: 1e3,
  comet: 1e14,
  moon: 7.346e22,
  earth: 5.972e24,
  jupiter: 1.898e27,
  dwarf: 2e29,
  sun: 1.988e30,
};
const HEAVIEST_STAR = 100 * NAMED_MASSES.sun;
/** In other scenes, the choices are these parts of the heaviest body. */
const SHARES = [1e-12, 1e-6, 1e-3, 0.01, 0.1, 0.5, 1];
const [EARTH, SUN] = ["earth", "sun"].map((name) => Object.keys(NAMED_MASSES).indexOf(name));

/** What the user chose, and in which scene. @type {WeakMap<Simulation, { index: number, scene: number }>} */
const choices = new WeakMap();

/** @param {Simulation} sim */
function hasRealMasses(sim) {
  const { si, mass } = sim.scales();
  return si && mass >= NAMED_MASSES.moon && mass <= HEAVIEST_STAR;
}

/** @param {Simulation} sim */
function masses(sim) {
  const { mass } = sim.scales();
  return hasRealMasses(sim)
    ? Object.values(NAMED_MASSES)
    : SHARES.map((share) => share * (mass || 1));
}

/**
 * Until the user chooses, an empty sky gets a star and then planets, and any other scene probes.
 * @param {Simulation} sim
 */
function choice(sim) {
  const chosen = choices.get(sim);
  if (chosen?.scene === sim.work().scene) return chosen.index;
  return !sim.bodyCount ? SUN : sim.presetName === "empty" ? EARTH : 0;
}

/** @param {Simulation} sim */
const chosenMass = (sim) => masses(sim)[choice(sim)];

/**
 * Switches a drag between launching and turning the view.
 * @param {OrbitsUi} ui
 */
export function toggleLaunching({ sim, t, toast }) {
  sim.launchMass = sim.launchMass === undefined ? chosenMass(sim) : undefined;
  toast(t(sim.launchMass === undefined ? "launch.off" : "launch.on"));
}

/** @param {OrbitsUi} ui */
export function launchControls(ui) {
  const { sim } = ui;
  let listed = choice(sim);
  /** @returns {[string, string][]} */
  function options() {
    const names = hasRealMasses(sim) ? Object.keys(NAMED_MASSES) : undefined;
    return masses(sim).map((mass, index) => [
      `${index}`,
      names ? ui.t(`mass.${names[index]}`) : `${ui.t("mass")} ${format.mass(ui, mass, 2)}`,
    ]);
  }
  /** @param {string} index */
  function choose(index) {
    choices.set(sim, { index: Number(index), scene: sim.work().scene });
  }
  const list = select(ui, "launch.mass", options, () => `${choice(sim)}`, choose);
  ui.watch(() => {
    if (listed !== choice(sim) && sim.launchMass !== undefined) sim.launchMass = chosenMass(sim);
    listed = choice(sim);
  });
  const mode = toggle(
    ui,
    "launch.mode",
    () => sim.launchMass !== undefined,
    () => toggleLaunching(ui),
  );
  const create = button(
    ui,
    () => ui.t(sim.bodyCount ? "launch.create" : "launch.first"),
    () => sim.select(making(sim, () => sim.create(chosenMass(sim))) ?? null),
  );
  return section(ui, "launch", list, h("div", { class: "gt-pairs" }, create, mode));
}
