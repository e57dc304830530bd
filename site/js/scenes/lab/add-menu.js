// The one menu that adds to a problem whatever is not a ball.

/** @import { LabUi } from "./types.js" */
import { button, row } from "../../runtime/controls.js";
import { setAttribute } from "../../runtime/dom.js";
import { making } from "../../workbench/intent.js";
import { shownIf } from "../../workbench/widgets.js";
import { along, offsetAt, rampWith } from "./geometry.js";
import { asOneAction, chosenBall, fromTheStart } from "./selection.js";
import { isSi, nameOf } from "./words.js";

/** A new ramp has this angle, and its top lies at this share of the box's height. */
const RAMP = { degrees: 30, height: 0.8 };
const FRICTION = 0.2;
const PLACED_BY_THE_BALL = ["ramp", "spring", "rope"];

/** @type {(value: number) => number} */
const round = (value) => Number(value.toPrecision(1));

/**
 * What is added needs a weight to show anything, and a ball that bounces feels no friction.
 * @param {LabUi} ui
 * @param {boolean} mustLie
 */
function giveWeight({ sim, t, toast }, mustLie) {
  const changes = [];
  if (sim.gravity === 0) {
    sim.gravity = "earth";
    changes.push(t("add.gravity"));
  }
  if (mustLie && !sim.track && sim.wallRestitution === 1) {
    sim.wallRestitution = 0;
    changes.push(t("add.bounce"));
  }
  toast(changes.join(" "));
}

/**
 * A round place to tie ball `id` to: above it where it can hang, or else beside it.
 * @type {(ui: LabUi, id: number) => { x: number, y: number }}
 */
function anchorFor({ sim }, id) {
  const [{ width, height }, { x = 0, y = 0 } = {}] = [sim.box(), sim.circle(id)];
  const hangs = sim.gravity > 0 && !sim.track && y < 0.8 * height;
  return hangs ? { x, y: height } : { x: x > 0.1 * width ? 0 : width, y };
}

/**
 * Each adds something for the ball with an id, and gives the key of the card that has its fields.
 * @type {Record<string, (ui: LabUi, id: number, mass: number) => string | void>}
 */
const ADDITIONS = {
  polar({ sim }) {
    sim.polar = !sim.polar;
  },
  push({ sim }, id, mass) {
    if (!sim.circle(id)?.push) sim.edit(id, { push: { x: round(mass) } });
    return `push ${id}`;
  },
  drag({ sim }, id, mass) {
    if (!sim.circle(id)?.drag) sim.edit(id, { drag: round(0.02 * mass) });
    return `drag ${id}`;
  },
  friction(ui) {
    giveWeight(ui, true);
    if (!ui.sim.staticFriction) ui.sim.friction = FRICTION;
    return "friction";
  },
  ramp(ui, id) {
    const { sim } = ui;
    sim.track = false;
    giveWeight(ui, true);
    const [{ width, height }, { ramps }] = [sim.box(), sim.apparatus()];
    const length = round(Math.min(2 * RAMP.height * height, 0.6 * width));
    // The second one rises the other way.
    const isFirst = ramps.length % 2 === 0;
    const foot = { x: isFirst ? -offsetAt(180 - RAMP.degrees, length).x : width - length, y: 0 };
    const ramp = rampWith(foot, isFirst ? 180 - RAMP.degrees : RAMP.degrees, length);
    sim.setApparatus({ ramps: [...ramps, ramp] });
    const ball = sim.circle(id);
    if (ball && ramps.length === 0)
      sim.edit(id, { ...along(ramp, ball.radius).place(round(0.7 * length)), speed: 0 });
    return `ramps ${ramps.length}`;
  },
  spring(ui, body, mass) {
    const { springs } = ui.sim.apparatus();
    const spring = { body, to: anchorFor(ui, body), stiffness: round(20 * mass) };
    ui.sim.setApparatus({ springs: [...springs, spring] });
    return `springs ${springs.length}`;
  },
  rope(ui, body) {
    if (!ui.sim.track) giveWeight(ui, false);
    const { ropes } = ui.sim.apparatus();
    ui.sim.setApparatus({ ropes: [...ropes, { body, to: anchorFor(ui, body) }] });
    return `ropes ${ropes.length}`;
  },
};

/**
 * Its button, and the choices that this opens.
 * @param {LabUi} ui
 * @param {(key: string) => void} showCard
 */
export function addMenu(ui, showCard) {
  const { sim, t } = ui;
  let isOpen = false;
  const opener = button(ui, "add", () => (isOpen = !isOpen));
  ui.watch(() => setAttribute(opener, "aria-expanded", isOpen));

  /** @param {string} kind */
  function add(kind) {
    isOpen = false;
    opener.focus();
    const addTo = (/** @type {number} */ id) => ADDITIONS[kind](ui, id, sim.circle(id)?.mass ?? 1);
    const group = PLACED_BY_THE_BALL.includes(kind) ? fromTheStart : asOneAction;
    const card = group(ui, () => making(sim, () => addTo(chosenBall(ui) ?? sim.addCircle())));
    if (card) showCard(card);
  }

  /** @param {string} kind */
  function label(kind) {
    const id = chosenBall(ui);
    const key = kind === "polar" && sim.polar ? "add.parts" : `add.${kind}`;
    return t(key, id === undefined ? "A" : nameOf(ui, id));
  }

  const choices = Object.keys(ADDITIONS).map((kind) =>
    button(
      ui,
      () => label(kind),
      () => add(kind),
    ),
  );
  const menu = row(ui, "add", ...choices);
  menu.classList.add("gt-choice");
  return [shownIf(ui, () => isSi(ui), opener), shownIf(ui, () => isOpen && isSi(ui), menu)];
}
