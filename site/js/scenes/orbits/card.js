// The card: the chosen body's name, and the figures that the scene asks for.

/** @import { Dimension, Figure } from "#wasm/orbits.js" */
/** @import { BodyFacts, OrbitsUi } from "./types.js" */
import { toggle } from "../../runtime/controls.js";
import { h, setText } from "../../runtime/dom.js";
import { fold, keyedList, readout } from "../../workbench/widgets.js";
import { chosenBody } from "./choosing.js";
import * as format from "./format.js";
import { isLookingUp } from "./sky/controls.js";
import { sightingRows } from "./sky/facts.js";

/** A label and a value. Without a label it has that of its figure. @typedef {[value: string, label?: string]} Row */
/** @typedef {(ui: OrbitsUi, body: BodyFacts, figure: Figure) => Row | undefined} Teller */

/** A period that swings by more than this part of itself is said to be momentary. */
const MOMENTARY = 2e-3;
const MOST_DIGITS = 5;
/** These are left out where the view shows the body and not its orbit. */
const SHAPE = ["eccentricity", "inclination"];
/** A stage of this many pixels holds the card and the plot. */
const ROOM_FOR_BOTH = 386;

/**
 * With no more digits than hold still.
 * @type {Teller}
 */
function period(ui, { period, eccentricity, wobble = 0 }) {
  const { t } = ui;
  if (!period) return [t(eccentricity === undefined ? "disturbed" : "unbound")];
  const digits = Math.min(MOST_DIGITS, Math.max(2, Math.floor(1 - Math.log10(wobble))));
  const words = format.duration(ui, period, digits);
  return wobble > MOMENTARY ? [`≈ ${words}`, t("period.now")] : [words];
}

/** @type {(dimension: Dimension) => Teller} */
const byMass = (dimension) => (ui, body, figure) => [
  format.byMass(ui, body[figure] ?? 0, dimension, body.mass),
];

/** @type {Record<Figure, Teller>} */
const FIGURES = {
  distance: (ui, { primary = 0, distance = 0 }) => [
    format.distance(ui, distance),
    ui.t("distance", ui.sim.nameOf(primary)),
  ],
  speed: (ui, { speed }) => [format.speed(ui, speed)],
  period,
  eccentricity: (ui, { eccentricity }) => [
    eccentricity === undefined ? "–" : ui.number(eccentricity, { minimumFractionDigits: 3 }),
  ],
  inclination: (ui, { inclination }) =>
    inclination ? [`${ui.number(inclination, { maximumFractionDigits: 1 })}°`] : undefined,
  altitude: (ui, { altitude = 0 }) => [format.distance(ui, altitude)],
  escapeSpeed: (ui, { escapeSpeed = 0 }) => [format.speed(ui, escapeSpeed)],
  force: byMass("force"),
  kineticEnergy: byMass("energy"),
  potentialEnergy: byMass("energy"),
  totalEnergy: byMass("energy"),
};

/**
 * The chosen body's name, and its figures as pairs of label and value.
 * @param {OrbitsUi} ui
 */
export function chosenFacts(ui) {
  const { sim, t } = ui;
  const [body, { card, target }] = [chosenBody(ui), sim];
  if (!body || !card.length) return undefined;
  if (isLookingUp(ui) && sim.observer)
    return body.id === sim.scales().earth
      ? undefined
      : { name: sim.nameOf(body.id), rows: sightingRows(ui, body.id) };
  const isCentral = body.primary === undefined;
  const rows = isCentral ? [[t("mass"), format.mass(ui, body.mass)]] : [];
  const isOrbitUnseen = isLookingUp(ui) || (sim.closeUp && body.id === sim.following);
  /** @param {Figure} figure */
  const isTold = (figure) =>
    isCentral ? figure === "speed" : !(isOrbitUnseen && SHAPE.includes(figure));
  for (const figure of card.filter(isTold)) {
    const [value, label = t(figure)] = FIGURES[figure](ui, body, figure) ?? [];
    if (value) rows.push([label, value]);
  }
  if (target !== undefined && target !== body.id && target !== body.primary) {
    const { x, y, z } = sim.describe(target);
    const apart = Math.hypot(body.x - x, body.y - y, body.z - z);
    rows.push([t("distance", sim.nameOf(target)), format.distance(ui, apart)]);
  }
  return { name: sim.nameOf(body.id), rows };
}

/**
 * It lies over the stage, but on an upright phone under it, where it hides nothing.
 * @param {OrbitsUi} ui
 */
export function card(ui) {
  const { sim, root, overlay, canvas } = ui;
  const title = h("p", { class: "gt-card-title" });
  const lines = h("div");
  const element = h("div", { class: "gt-card", part: "card" }, title, lines);
  /** @type {string[][]} */
  let rows = [];
  ui.watch(() => {
    const facts = chosenFacts(ui);
    const isBelow = root.matches('.gt-controlled[data-shape="tall"]');
    if (!isBelow && element.parentNode !== overlay) overlay.append(element);
    if (isBelow && element.parentNode !== root) overlay.parentElement?.after(element);
    // The plot needs the room.
    const isCramped =
      !isBelow &&
      sim.show.includes("periods") &&
      Math.min(canvas.offsetHeight, 0.75 * canvas.offsetWidth) < ROOM_FOR_BOTH;
    element.hidden = !facts || sim.flying || isCramped;
    setText(title, facts?.name ?? "");
    rows = facts?.rows ?? [];
  });
  /** @type {(ui: OrbitsUi, index: number) => HTMLElement} */
  const line = (ui, index) =>
    readout(
      ui,
      () => rows[index]?.[0] ?? "",
      () => rows[index]?.[1] ?? "",
    );
  keyedList(ui, lines, () => rows.keys(), line);
  return element;
}

/**
 * A switch for each figure.
 * @param {OrbitsUi} ui
 */
export function cardChoice(ui) {
  const { sim } = ui;
  const switches = /** @type {Figure[]} */ (Object.keys(FIGURES)).map((figure) =>
    toggle(
      ui,
      figure === "distance" ? "card.distance" : figure,
      () => sim.card.includes(figure),
      (on) => (sim.card = on ? [...sim.card, figure] : sim.card.filter((old) => old !== figure)),
    ),
  );
  return fold(ui, "card", h("div", { class: "gt-pairs" }, ...switches));
}
