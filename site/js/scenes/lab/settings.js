// The element's attributes.

import { properties } from "#wasm/lab.js";
import { attributeName, propertySettings } from "../../runtime/settings.js";

/** @import { LabSimulation } from "#wasm/lab.js" */
/** @import { Setting } from "../../runtime/types.js" */

const plain = propertySettings(properties);

export const { flags } = plain;

/** @type {Record<string, Setting<LabSimulation>>} */
export const settings = { ...plain.settings };

// A law that the page gives outranks those of the presets that the reader chooses later.
for (const { key } of properties.filter(({ table }) => table === "Laws")) {
  const name = attributeName(key);
  settings[name] = (sim, text, context) => {
    sim.pin({ [key]: null });
    plain.settings[name](sim, text, context);
    if (text !== null) sim.pin({ [key]: sim.getProperty(key) });
  };
}
