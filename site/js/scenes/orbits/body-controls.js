// The Bodies tab: the chosen body's name, mass, orbit and state, a burn, and new bodies.

/** @import { Dimension } from "#wasm/orbits.js" */
/** @import { BodyFacts, OrbitsUi } from "./types.js" */
import { choice } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { iconButton } from "../../workbench/icons.js";
import { making } from "../../workbench/intent.js";
import { numberField, textInput } from "../../workbench/number-field.js";
import { fold, note, select, shownIf, titled } from "../../workbench/widgets.js";
import { burnControls } from "./burn-controls.js";
import { catalogueControls } from "./catalogue-controls.js";
import { bodyList, bodyOptions, bodySearch, chosenBody } from "./choosing.js";
import { launchControls } from "./launch-controls.js";

/**
 * What a field measures, and a value that its unit should suit.
 * @typedef {{ dimension?: Dimension, like?: (body: BodyFacts, ui: OrbitsUi) => number }} Measure
 */

/** Rounding leaves this much of a zero, in a field's own unit. */
const NOISE = 1e-9;

/** @type {Measure} */
const PLAIN = {};
/** @type {Measure} */
const ANGLE = { dimension: "angle" };
/** @type {Measure} */
const MASS = { dimension: "mass" };
/** @type {Measure} */
const RADIUS = { dimension: "length", like: ({ radius }) => radius || 1e3 };
/** @type {Measure} */
const DISTANCE = {
  dimension: "length",
  like: ({ x, y, distance = Math.hypot(x, y) }, { sim }) => distance || sim.scales().radius,
};
/** @type {Measure} */
const SPEED = { dimension: "velocity", like: () => 1e3 };

/** @type {(ui: OrbitsUi, id: number, changes: object) => void} */
const edit = ({ sim }, id, changes) => making(sim, () => sim.edit(id, changes));

/**
 * A number of the chosen body, in the unit that suits it.
 * @param {OrbitsUi} ui
 * @param {string} key What `edit` calls it. Its label is the string `edit.<key>`.
 * @param {Measure} measure
 * @param {(body: BodyFacts) => number | undefined} get
 * @param {(body: BodyFacts) => object} [more] Goes into the edit as well.
 */
function bodyField(ui, key, { dimension, like }, get, more = () => ({})) {
  /** @type {<T>(read: (body: BodyFacts) => T) => T | undefined} */
  const ofChosen = (read) => {
    const body = chosenBody(ui);
    return body && read(body);
  };
  return numberField(ui, {
    label: `edit.${key}`,
    dimension,
    like: () => ofChosen((body) => like?.(body, ui)) ?? 0,
    subject: () => ofChosen((body) => body.id) ?? -1,
    get: () => ofChosen(get),
    set: (value, id) => edit(ui, id, { ...more(ui.sim.describe(id)), [key]: value }),
  });
}

/** @param {OrbitsUi} ui */
function bodyPage(ui) {
  const { sim } = ui;
  const name = textInput(ui, {
    label: "edit.name",
    subject: () => sim.selected ?? 0,
    get: () => (chosenBody(ui)?.name ? sim.nameOf(sim.selected ?? 0) : ""),
    set: (name, id) => edit(ui, id, { name }),
  });
  const colour = h("input", { class: "gt-input gt-colour", part: "input", type: "color" });
  let painted = 0;
  // The picker may be closed after another body has been chosen.
  colour.addEventListener("input", () => (painted = sim.selected ?? painted));
  colour.addEventListener("change", () =>
    ui.attempt(() => edit(ui, painted, { colour: colour.value })),
  );
  ui.watch(() => setAttribute(colour, "value", chosenBody(ui)?.colour ?? "#000000"));
  let shown = "";
  ui.watch(() => {
    if (shown !== colour.defaultValue) colour.value = shown = colour.defaultValue;
  });
  return h(
    "div",
    { class: "gt-pairs" },
    titled(ui, "edit.name", name),
    titled(ui, "edit.colour", colour),
    bodyField(ui, "mass", MASS, (body) => body.mass),
    bodyField(ui, "radius", RADIUS, (body) => body.radius),
  );
}

/** @param {OrbitsUi} ui */
function primaryList(ui) {
  const { sim } = ui;
  const primary = () => {
    const body = chosenBody(ui);
    return body?.eccentricity === undefined ? "" : `${body.primary}`;
  };
  /** @returns {[string, string][]} */
  function options() {
    const least = chosenBody(ui)?.mass ?? 0;
    const canHold = (/** @type {number} */ id) =>
      id !== sim.selected && sim.describe(id).mass > least;
    const others = bodyOptions(ui).filter(([id]) => id === primary() || canHold(Number(id)));
    return primary() ? others : [["", ui.t("disturbed")], ...others];
  }
  /** @param {string} key */
  function move(key) {
    const id = sim.selected;
    if (id === undefined) return;
    making(sim, () => sim.moveTo(id, Number(key)));
    sim.showOrbit(id);
  }
  return titled(ui, "edit.orbits", select(ui, "edit.orbits", options, primary, move));
}

/** @param {OrbitsUi} ui */
function orbitPage(ui) {
  /** @type {(value?: number) => number | undefined} */
  const cleaned = (value) => (value && Math.min(value, Math.abs(360 - value)) < NOISE ? 0 : value);
  const shape = h(
    "div",
    { class: "gt-pairs" },
    primaryList(ui),
    bodyField(ui, "a", DISTANCE, (body) => body.semiMajorAxis),
    bodyField(ui, "e", PLAIN, (body) => cleaned(body.eccentricity)),
    bodyField(ui, "q", DISTANCE, (body) => body.periapsisDistance),
    bodyField(ui, "i", ANGLE, (body) => cleaned(body.inclination)),
  );
  const angles = /** @type {const} */ (["node", "periapsis", "trueAnomaly"]).map((key) =>
    bodyField(ui, key, ANGLE, (body) => cleaned(body[key])),
  );
  return h("div", {}, shape, fold(ui, "edit.angles", h("div", { class: "gt-pairs" }, ...angles)));
}

/** @param {OrbitsUi} ui */
function statePage(ui) {
  const { sim, t } = ui;
  /** The body that it is measured from, which is not a partner that it outweighs. @param {BodyFacts} body */
  function centreOf({ primary, mass }) {
    const centre = primary === undefined ? undefined : sim.describe(primary);
    return centre && centre.mass > 10 * mass ? centre : undefined;
  }
  const keys = /** @type {const} */ (["x", "vx", "y", "vy", "z", "vz"]);
  const fields = keys.map((key) =>
    bodyField(
      ui,
      key,
      key.length > 1 ? SPEED : DISTANCE,
      (body) => body[key] - (centreOf(body)?.[key] ?? 0),
      (body) => ({ orbits: centreOf(body)?.id }),
    ),
  );
  const origin = note(ui, () => {
    const body = chosenBody(ui);
    const centre = body && centreOf(body);
    return centre ? t("edit.from", sim.nameOf(centre.id)) : t("edit.fromOrigin");
  });
  return h("div", { class: "gt-section" }, h("div", { class: "gt-pairs" }, ...fields), origin);
}

/**
 * On a phone the fields of a lesson's page would start below the fold.
 * @param {HTMLElement} page
 */
function bringIntoSheet(page) {
  const sheet = page.closest(".gt-sheet");
  if (!sheet) return;
  const [box, room] = [page.querySelector(".gt-essentials") ?? page, sheet].map((element) =>
    element.getBoundingClientRect(),
  );
  sheet.scrollBy(0, Math.min(box.bottom - room.bottom, box.top - room.top - 4));
}

/** @param {OrbitsUi} ui */
function editor(ui) {
  const { sim } = ui;
  const pages = { body: bodyPage, orbit: orbitPage, state: statePage, burn: burnControls };
  const names = Object.keys(pages);
  let [open, scene] = [names[0], -1];
  ui.watch(() => {
    if (scene === sim.work().scene) return;
    scene = sim.work().scene;
    const page = names.findIndex((name) => sim.brief().tab === `bodies/${name}`);
    open = names[page] ?? names[0];
    if (page < 0) return;
    // It shows once the other watchers have run.
    requestAnimationFrame(() => bringIntoSheet(built[page]));
  });
  /** @param {string} name */
  function turnTo(name) {
    open = name;
    sim.planBurn(null);
  }
  const tabs = choice(ui, "page", names, () => open, turnTo);
  tabs.classList.add("gt-fours");
  const built = Object.entries(pages).map(([name, build]) => {
    /** @type {OrbitsUi} */
    const whileOpen = { ...ui, watch: (update) => ui.watch(() => open === name && update()) };
    return shownIf(ui, () => open === name, build(whileOpen));
  });
  return shownIf(
    ui,
    () => sim.selected !== undefined,
    h("div", { class: "gt-section" }, tabs, ...built),
  );
}

/** @param {OrbitsUi} ui */
export function bodiesTab(ui) {
  const { sim } = ui;
  const remove = iconButton(ui, "bin", "edit.remove", () =>
    making(sim, () => sim.remove(sim.selected ?? -1)),
  );
  const list = bodyList(ui, (id) => sim.select(id));
  const row = h(
    "div",
    { class: "gt-with-unit gt-choosing" },
    list,
    shownIf(ui, () => sim.selected !== undefined, remove),
  );
  const chosen = h("div", { class: "gt-section" }, row, bodySearch(ui), editor(ui));
  const adding = launchControls(ui);
  // Whoever builds a system adds one body after another, so that must not move away.
  ui.watch(() => adding.classList.toggle("gt-first", sim.presetName === "empty"));
  return [shownIf(ui, () => sim.bodyCount > 0, chosen), adding, catalogueControls(ui)];
}
