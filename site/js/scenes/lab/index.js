// The package entry.
import { entry } from "../../runtime/entry.js";
import { scene } from "./scene.js";

export { LabSimulation as Simulation } from "#wasm/lab.js";
export const { mount, defineElement } = entry(scene);
export default scene.init;
