/** @typedef {import("#wasm/orbits.js").OrbitsSimulation} Simulation */
/** @typedef {import("../../runtime/types.js").Ui<Simulation>} OrbitsUi */

export {};
