// Run by build.sh: adds a scene's property table to its bindings, and to their types. The element
// needs its attributes before the wasm is loaded, so the table is read out of the wasm here.
import { appendFileSync, readFileSync } from "node:fs";

const scene = process.argv[2];
const path = `site/pkg/wasm/${scene}`;
const bindings = await import(`#wasm/${scene}.js`);
const name = Object.keys(bindings).find((key) => bindings[key].prototype?.properties);

/** @typedef {import("../../pkg/wasm/toy.js").Property} Property */

/** @param {Property} property */
function typeTaken({ type, names, optional }) {
  const named = names.map((name) => JSON.stringify(name));
  return [...(type === "string" ? [] : [type]), ...named, ...(optional ? ["null"] : [])].join(
    " | ",
  );
}

/** @param {Property} property */
function description({ about, min, max, whole, usual }) {
  const range =
    min === undefined ? "" : ` It is a ${whole ? "whole " : ""}number from ${min} to ${max}.`;
  return `  /** ${about}${range} The default is \`${JSON.stringify(usual)}\`. */`;
}

/** @param {Property} property */
function accessors(property) {
  const given = typeTaken(
    property.type === "string"
      ? property
      : { ...property, names: [], optional: property.value === null },
  );
  return `${description(property)}
  get ${property.key}(): ${given};
  set ${property.key}(value: ${typeTaken(property)});`;
}

/** @param {Property[]} properties */
function keysByTable(properties) {
  return [...new Set(properties.map(({ table }) => table))].map((name) => {
    const keys = properties.filter(({ table }) => table === name).map(({ key }) => `"${key}"`);
    return `  ${name}: ${keys.join(" | ")};`;
  });
}

/**
 * A lesson may be in other units, where a number also goes by names.
 * @param {{ properties(): Property[], lessons?(): string[], preset(name: string): void }} sim
 */
function tableOf(sim) {
  const table = sim.properties();
  for (const lesson of sim.lessons?.() ?? []) {
    sim.preset(lesson);
    for (const [row, { names }] of sim.properties().entries())
      table[row].names = [...new Set([...table[row].names, ...names])];
  }
  return table;
}

if (name) {
  bindings.initSync({ module: new WebAssembly.Module(readFileSync(`${path}.wasm`)) });
  const table = tableOf(new bindings[name](null, { seed: 0 }));
  const withAccessor = table.filter(({ key }) => !(key in bindings[name].prototype));
  const rows = table.map(({ key, table, type, usual }) => ({ key, table, type, usual }));
  appendFileSync(`${path}.js`, `export const properties = ${JSON.stringify(rows)};\n`);
  appendFileSync(
    `${path}.d.ts`,
    `export const properties: Pick<Property, "key" | "table" | "type" | "usual">[];
/** The keys of each table of properties. */
export interface PropertyTables {
${keysByTable(table).join("\n")}
}
/** Each property is an accessor of the simulation, an option of its constructor and a key of documents. It is also an attribute of the element, written with hyphens in place of capitals. */
export interface Properties {
${table.map((row) => `${description(row)}\n  ${row.key}?: ${typeTaken(row)};`).join("\n")}
}
export interface ${name} {
${withAccessor.map(accessors).join("\n")}
}
`,
  );
}
