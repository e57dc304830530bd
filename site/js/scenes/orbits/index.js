// The package entry.
import { entry } from "../../runtime/entry.js";
import { scene } from "./scene.js";

export { OrbitsSimulation as Simulation } from "#wasm/orbits.js";
export const { mount, defineElement } = entry(scene);
export default scene.init;
