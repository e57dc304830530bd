// The package entry.
import { entry } from "../../runtime/entry.js";
import { scene } from "./scene.js";

export { DotsGame, dailyLevel } from "#wasm/dots.js";
export { createAudioContext } from "./sound.js";
export * from "./synth.js";
export const { mount, defineElement } = entry(scene);
export default scene.init;
