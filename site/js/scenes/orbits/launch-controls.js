/** @import { OrbitsUi, Simulation } from "./types.js" */
import { button, toggle } from "../../runtime/controls.js";
import { h, setAttribute, setText } from "../../runtime/dom.js";
import { making } from "../../workbench/intent.js";
import { section } from "../../workbench/widgets.js";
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
const DEFAULT_CHOICE = 0;

/** @type {WeakMap<Simulation, number>} */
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

/** @param {Simulation} sim */
const chosenMass = (sim) => masses(sim)[choices.get(sim) ?? DEFAULT_CHOICE];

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
  const options = SHARES.map(() => h("option"));
  const select = h("select", { class: "gt-input", part: "input" }, ...options);
  select.selectedIndex = DEFAULT_CHOICE;
  select.addEventListener("change", () => {
    choices.set(sim, select.selectedIndex);
    if (sim.launchMass !== undefined) sim.launchMass = chosenMass(sim);
  });
  ui.watch(() => {
    const names = hasRealMasses(sim) ? Object.keys(NAMED_MASSES) : undefined;
    masses(sim).forEach((mass, index) => {
      setText(
        options[index],
        names ? ui.t(`mass.${names[index]}`) : `${ui.t("mass")} ${format.mass(ui, mass, 2)}`,
      );
    });
    setAttribute(select, "aria-label", ui.t("launch.mass"));
  });
  const mode = toggle(
    ui,
    "launch.mode",
    () => sim.launchMass !== undefined,
    () => toggleLaunching(ui),
  );
  const create = button(ui, "launch.create", () =>
    sim.select(making(sim, () => sim.create(chosenMass(sim))) ?? null),
  );
  return section(ui, "launch", select, h("div", { class: "gt-pairs" }, create, mode));
}
