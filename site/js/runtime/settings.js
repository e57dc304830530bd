// What scenes build their settings from.

/** @import { Engine, Property, Setting } from "./types.js" */

/**
 * A setting's text as a number. Anything else gives NaN, which the simulation refuses by name.
 * @param {string} text
 */
export const toNumber = (text) => (text.trim() ? Number(text) : Number.NaN);

/**
 * Whether a boolean setting is on. Some frameworks write `"false"` for off.
 * @param {string | null | undefined} value
 */
export const isOn = (value) => typeof value === "string" && value !== "false";

/**
 * What a script gives a setting, as the text of its attribute.
 * @param {unknown} value
 */
export function settingText(value) {
  if (value == null) return null;
  if (value instanceof Date) return value.toJSON() ?? `${value}`;
  if (value === true) return "";
  return typeof value === "object" && !Array.isArray(value) ? JSON.stringify(value) : `${value}`;
}

/**
 * An attribute's text as the value of a property of this `type`. A number may go by a name.
 * @type {(type: Property["type"], text: string) => Property["value"]}
 */
function attributeValue(type, text) {
  if (type === "boolean") return isOn(text);
  return type === "string" || /^\s*[a-z]/i.test(text) ? text.trim() : toNumber(text);
}

/**
 * `wall-restitution` for `wallRestitution`.
 * @param {string} key
 */
export const attributeName = (key) => key.replace(/(?<=.)[A-Z]/g, "-$&").toLowerCase();

/**
 * The attributes of a property table.
 * @param {Pick<Property, "key" | "type" | "usual">[]} table
 */
export function propertySettings(table) {
  /** @type {Record<string, Setting<Engine & { properties(): Property[], setProperty(key: string, value: Property["value"]): void }>>} */
  const settings = {};
  /** @type {Record<string, boolean>} */
  const flags = {};
  table.forEach(({ key, type, usual }, row) => {
    const name = attributeName(key);
    settings[name] = (sim, text) =>
      sim.setProperty(
        key,
        text === null ? sim.properties()[row].usual : attributeValue(type, text),
      );
    if (type === "boolean") flags[name] = usual !== false;
  });
  return { settings, flags };
}

/**
 * The `seed` and `preset` of a scene whose `create` shows the `usual` preset. With a seed, that one
 * has the layout of `new Simulation(canvas, { seed })`, and any other the one that `preset(name)`
 * then gives.
 * @param {string} usual
 * @returns {Record<string, Setting<Engine & { preset(name: string): void, reseed(seed: number): void }>>}
 */
export const presetOpeners = (usual) => ({
  seed: (sim, value) => value === null || sim.reseed(toNumber(value)),
  preset(sim, value, { all: { seed }, first }) {
    const name = value ?? usual;
    if (first && name === usual) return;
    sim.preset(name);
    if (!seed || first) return;
    sim.reseed(toNumber(seed));
    if (name !== usual) sim.preset(name);
  },
});

/** @type {Record<string, number>} */
const PLACES = { left: 0, top: 0, center: 0.5, centre: 0.5, right: 1, bottom: 1 };

/**
 * A position as CSS writes it, in parts of the stage. Its keywords come in either order.
 * @param {string} text
 */
function placeIn(text) {
  const [first, second = "center", more] = text.trim().split(/\s+/);
  /** @type {(across: string, down: string) => boolean} */
  const isTurned = (across, down) => /top|bottom/.test(across) || /left|right/.test(down);
  const [across, down] = isTurned(first, second) ? [second, first] : [first, second];
  /** @param {string} part */
  const read = (part) => PLACES[part] ?? Number(/(.+)%$/.exec(part)?.[1]) / 100;
  return { x: more || isTurned(across, down) ? Number.NaN : read(across), y: read(down) };
}

/**
 * What each simulation has accepted, so that one bad attribute leaves the others as they are.
 * @type {WeakMap<object, object>}
 */
const framings = new WeakMap();

/** @type {(read: (text: string | null) => object) => Setting<Engine & { setFraming(framing: object): void }>} */
const framingBy = (read) => (sim, text) => {
  const framing = { ...framings.get(sim), ...read(text) };
  sim.setFraming(framing);
  framings.set(sim, framing);
};

/** Where the scene sits on its stage: for the Toy and the Galaxy. */
export const framingSettings = {
  backdrop: framingBy((text) => ({ backdrop: isOn(text) })),
  centre: framingBy((text) => (text ? placeIn(text) : { x: undefined, y: undefined })),
  zoom: framingBy((text) => ({ zoom: text ? toNumber(text) : 1 })),
};
