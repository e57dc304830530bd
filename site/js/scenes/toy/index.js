// The package entry.
import { entry } from "../../runtime/entry.js";
import { scene } from "./scene.js";

export { ToySimulation as Simulation } from "#wasm/toy.js";
export const { mount, defineElement } = entry(scene);
export default scene.init;
