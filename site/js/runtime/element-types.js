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
 * @template {Engine} S
 * @typedef {{
 *   addEventListener: Listen,
 *   removeEventListener: Listen,
 *   readonly simulation: S | undefined,
 *   readonly ready: Promise<S | undefined>,
 *   strings: Strings,
 *   paused: boolean,
 *   controls: boolean | string,
 *   locked: boolean,
 *   backdrop: boolean,
 *   bare: boolean,
 *   currentTime: number,
 *   record(options?: ClipOptions): Promise<Blob>,
 *   theme: "dark" | "light" | "auto" | null,
 *   centre: string | null,
 *   zoom: string | number | null,
 *   preset: string | null,
 *   seed: string | number | null,
 *   scene: string | object | null,
 *   src: string | null,
 * } & HTMLElement} SceneElement
 */

export {};
