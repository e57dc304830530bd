// The types of the elements, for the package's users.

/** @import { ClipOptions, Engine, Strings } from "./types.js" */

/**
 * @typedef {{ x: number, y: number, vx: number, vy: number, mass: number }} Launch
 * @typedef {object} SceneEventDetails
 * @property {{}} ready
 * @property {{ message: string, error: Error, setting?: string, fatal?: boolean }} error
 * @property {Launch & { id: number, radius?: number }} launch
 * @property {Launch} aim
 * @property {{ id: number, absorbed: number, x: number, y: number, mass: number }} merge
 * @property {{ limit: number }} refused
 */

/**
 * The events of every scene are typed by name. Those of one scene alone have numbers by any name.
 * @typedef {<Type extends string>(
 *   type: Type,
 *   listener: (event: Type extends keyof SceneEventDetails ? CustomEvent<SceneEventDetails[Type]>
 *     : Type extends keyof HTMLElementEventMap ? HTMLElementEventMap[Type]
 *     : CustomEvent<Record<string, number>>) => unknown,
 *   options?: boolean | AddEventListenerOptions,
 * ) => void} Listen
 */

/**
 * @typedef {object} SceneMembers
 * @property {Listen} addEventListener
 * @property {Listen} removeEventListener
 * @property {Strings} strings Replacements for the built-in words.
 * @property {boolean} paused Whether time stands still.
 * @property {boolean | string} controls Whether the controls show, or the names of those that do.
 * @property {boolean} locked Whether the reader can only play, rewind and look.
 * @property {boolean} backdrop Whether it is a background, without input, focus, controls or hint.
 * @property {boolean} bare Whether it shows only the picture, and the labels that are asked for by name.
 * @property {number} currentTime The seconds of play since the start. Set it to show that moment, earlier or later. Dots has none.
 * @property {(options?: ClipOptions) => Promise<Blob>} record Makes a video of the run from its start, and leaves the scene as it is.
 * @property {string | number | null} [pointerMass] In the Toy, the mass with which the reader's pointer pulls, from 0 to 10,000.
 * @property {"dark" | "light" | "auto" | null} theme Its colours. With `auto` they follow the reader's preference.
 * @property {string | null} centre In the Toy and the Galaxy, where the scene's middle sits, as a CSS position.
 * @property {string | number | null} zoom In the Toy and the Galaxy, the magnification, from 0.1 to 20.
 * @property {string | null} preset The name of the preset to open.
 * @property {string | number | null} seed The whole number that decides a preset's layout.
 * @property {string | object | null} scene A document, as text or as an object, or a save. It reads back as text.
 * @property {string | null} src The address of a document or a save.
 */

/**
 * @template {Engine} S
 * @typedef {SceneMembers & {
 *   readonly simulation: S | undefined,
 *   readonly ready: Promise<S | undefined>,
 * } & HTMLElement} SceneElement
 */

export {};
