// Controls for the simulation's properties, each labelled by the string of the same name.

/** @import { Dimension, LabSimulation } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */
/**
 * @template T
 * @typedef {{ [K in keyof LabSimulation]: LabSimulation[K] extends T ? K : never }[keyof LabSimulation] & string} Property
 */
import { toggle } from "../../runtime/controls.js";
import { numberField } from "../../workbench/number-field.js";
import { slider } from "../../workbench/widgets.js";

/**
 * @template T
 * @param {LabUi} ui
 * @param {Property<T>} name
 */
const access = ({ sim }, name) => ({
  get: () => /** @type {T} */ (sim[name]),
  set: (/** @type {T} */ value) => Reflect.set(sim, name, value),
});

/** @type {(ui: LabUi, name: Property<boolean>) => HTMLButtonElement} */
export const toggleFor = (ui, name) => toggle(ui, name, () => !!ui.sim[name], access(ui, name).set);

/**
 * @param {LabUi} ui
 * @param {Property<number>} name
 * @param {{ min: number, max: number, step: number }} range
 * @param {(value: number) => string} format
 */
export const sliderFor = (ui, name, range, format) =>
  slider(ui, name, { ...range, format, ...access(ui, name) });

/** @type {(ui: LabUi, name: Property<number>, dimension: Dimension) => HTMLElement} */
export const fieldFor = (ui, name, dimension) =>
  numberField(ui, { label: name, dimension, ...access(ui, name) });
