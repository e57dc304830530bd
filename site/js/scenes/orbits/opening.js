// Bringing bodies in, and showing them once they have arrived.

/** @import { OrbitsUi, Simulation } from "./types.js" */
import { making } from "../../workbench/intent.js";

/** The view reaches this many times a body's distance from its primary. */
const MARGIN = 1.25;
/** A crowd is measured by this many of its bodies. */
const SAMPLE = 25;

/** The bodies that are on their way, and what there is to say of them. @type {WeakMap<Simulation, { ids?: number[], notes?: string }>} */
const awaited = new WeakMap();

/** @param {OrbitsUi} ui */
function notesOf({ sim, t }) {
  const inWords = sim.notes.map(({ code, details, message }) => {
    const words = t(`error.${code}`, ...details);
    return words === `error.${code}` ? message : words;
  });
  return inWords.join(" ");
}

/**
 * Whether the chosen body is on its table, if it has one.
 * @param {OrbitsUi} ui
 */
export function tableInWords({ sim, t }) {
  const { selected, time } = sim;
  const table = selected !== undefined && sim.ephemeris(selected);
  if (!table) return "";
  const isWithin = table.from <= time && time <= table.to;
  return t(isWithin ? "table.within" : "table.beyond", sim.nameOf(selected));
}

/**
 * Follows one body, with its primary in view. Several are seen from the middle of the scene.
 * @param {OrbitsUi} ui
 * @param {number[]} ids
 */
export function lookAt({ sim }, ids) {
  // A frame would hold the view on its own body.
  if (sim.frame.length) sim.setFrame();
  const stride = Math.ceil(ids.length / SAMPLE);
  const bodies = ids.filter((_, index) => index % stride === 0).map((id) => sim.describe(id));
  const distances = bodies.map(({ distance = 0 }) => distance).sort((a, b) => a - b);
  const reach = MARGIN * distances[Math.floor(0.75 * distances.length)];
  const [{ primary }] = bodies;
  const isMoon = primary !== undefined && sim.describe(primary).primary !== undefined;
  const radius = isMoon ? reach : Math.max(reach, sim.scales().radius);
  if (ids.length > 1) sim.glideTo(isMoon ? primary : null, radius);
  else sim.glideTo(isMoon ? primary : ids[0], radius);
  if (ids.length === 1) sim.select(ids[0]);
}

/**
 * Looks at these bodies once they have arrived.
 * @param {OrbitsUi} ui
 * @param {number[] | undefined} ids Without them, it is those that a new scene is opened with.
 * @param {string} [notes] If given, their arrival is told with these.
 */
export function expect({ sim }, ids, notes) {
  awaited.set(sim, { ids, notes });
}

/**
 * @param {OrbitsUi} ui
 * @param {number} count How many have joined.
 * @param {number} lost How many struck something on the way.
 */
export function welcome(ui, count, lost) {
  const { sim, t } = ui;
  const hasOwnView = sim.selected !== undefined || sim.viewRadius !== sim.scales().radius;
  const newest = () => [...sim.ids()].slice(sim.bodyCount - count);
  const { ids = newest(), notes } = awaited.get(sim) ?? { ids: [] };
  const isShown = awaited.get(sim)?.ids ? ids.length === 1 && ids[0] === sim.selected : hasOwnView;
  awaited.delete(sim);
  const present = new Set(ids.length ? sim.ids() : []);
  const arrived = ids.filter((id) => present.has(id));
  if (arrived.length && !isShown) lookAt(ui, arrived);
  const who = arrived.length === 1 ? sim.nameOf(arrived[0]) : t("many", ui.number(arrived.length));
  const words = [
    notes !== undefined && arrived.length && t("added", who),
    lost && t("lost", ui.number(lost)),
    notes,
  ].filter(Boolean);
  if (words.length) ui.toast(words.join(" "));
}

/**
 * Opens a file, or adds its bodies if they belong in this scene.
 * @param {OrbitsUi} ui
 * @param {string} text
 * @returns {string | undefined} What there is to say about it now.
 */
export function openFile(ui, text) {
  const ids = making(ui.sim, () => ui.sim.open(text));
  if (!ids) {
    ui.holdStillIfAsked();
    if (ui.sim.scales().sky) expect(ui, undefined, notesOf(ui));
    return notesOf(ui) || undefined;
  }
  expect(ui, [...ids], notesOf(ui));
  return "";
}
