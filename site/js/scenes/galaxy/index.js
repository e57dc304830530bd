// The package entry.
import { entry } from "../../runtime/entry.js";
import { scene } from "./scene.js";

export { GalaxySimulation as Simulation } from "#wasm/galaxy.js";
export const { mount, defineElement } = entry(scene);
export default scene.init;
