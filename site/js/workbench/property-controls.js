// Controls for a simulation's properties. Each takes its limits from the property table, and its
// label from the string with the property's key.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { Property } from "../runtime/types.js" */
import { choice, toggle } from "../runtime/controls.js";
import { numberField } from "./number-field.js";
import { slider } from "./widgets.js";

/** @type {(ui: AnyUi) => Property[]} */
const tableOf = ({ sim }) => sim.properties();

/** @type {(ui: AnyUi, key: string) => Property} */
export const propertyOf = (ui, key) =>
  /** @type {Property} */ (tableOf(ui).find((property) => property.key === key));

/** @type {(ui: AnyUi, key: string) => { get: () => any, set: (value: unknown) => void }} */
const access = ({ sim }, key) => ({
  get: () => sim.getProperty(key),
  set: (value) => sim.setProperty(key, value),
});

/**
 * A toggle, a row of choices or a number field, whichever the property is.
 * @param {AnyUi} ui
 * @param {string} key
 * @param {{ dimension?: string }} [options]
 */
export function controlFor(ui, key, { dimension } = {}) {
  const { type, names } = propertyOf(ui, key);
  const { get, set } = access(ui, key);
  if (type === "boolean") return toggle(ui, key, get, set);
  if (type === "string") return choice(ui, key, names, get, set);
  return numberField(ui, { label: key, dimension, get, set });
}

/**
 * @param {AnyUi} ui
 * @param {string} key
 * @param {{ step: number, min?: number, max?: number, format?: (value: number) => string }} range
 */
export function sliderFor(ui, key, range) {
  const { min = 0, max = 1 } = propertyOf(ui, key);
  return slider(ui, key, { min, max, ...range, ...access(ui, key) });
}

/**
 * Controls for the rows of a table that the page has not `placed` itself, so that a new row needs
 * only its words.
 * @type {(ui: AnyUi, table: string, placed: string[]) => HTMLElement[]}
 */
export const otherControls = (ui, table, placed) =>
  tableOf(ui)
    .filter((property) => property.table === table && !placed.includes(property.key))
    .map(({ key }) => controlFor(ui, key));
