// The types of the elements, for the package's users and for the reference.

import type { Engine, SceneEvent, Strings } from "./types.js";

/**
 * The attributes of every element. All are live, and each is also a property, in camel case. A bad
 * value fires `error`, is explained in the console, and is replaced by the default. For a switch,
 * `"false"` counts as off, because some frameworks write that.
 *
 * The scene comes from the first of `scene`, `src`, a child `<script type="application/json">` and
 * `preset`. The other attributes apply on top of it. `lang` is `nl` or `en`. By default it is the
 * nearest `lang` above the element, or else English.
 */
export interface CommonAttributes {
  /** The text of a [document](../documents.md) or a [save](../saves.md). The property also takes a document as an object. A bad one leaves the running scene as it is. */
  scene: string | object | null;
  /** The address of a document or a save. */
  src: string | null;
  /** The ground that the scene is drawn for. `auto` follows the reader's preference. The default is `dark`. */
  theme: "dark" | "light" | "auto" | null;
  /** Shows all controls, or only those that it [names](../embedding.md#choosing-the-controls), such as `pause reset`. */
  controls: boolean | string;
  /** Time stands still. An element also starts paused if the reader asks for reduced motion. */
  paused: boolean;
  /** The reader can play, pause, rewind and look, but cannot change the scene. */
  locked: boolean;
  /** The scene is a background: it takes no input or focus, and shows no controls or hint. */
  backdrop: boolean;
  /** Shows the picture alone, without the clock, card, buttons, hint, signposts, scale bar or question. */
  bare: boolean;
  /** The seconds of play since the start, as on a video element. Set it to show that moment, earlier or later. Dots has no such clock. */
  currentTime: number;
}

/** The attributes of a scene that has presets. */
export interface PresetAttributes {
  /** The name of a preset or a lesson. The scene's page in this manual lists them. */
  preset: string | null;
  /** A whole number from 0 to 4294967295. One seed and one size always give the same layout. By default it is random. */
  seed: string | number | null;
}

/** The attributes that place the Toy or the Galaxy on its stage. */
export interface FramingAttributes {
  /** Where the scene's middle sits, written as in CSS: `75% 50%` or `top right`. By default it is in the middle, and to the right in a backdrop that is over twice as wide as high. */
  centre: string | null;
  /** The magnification, from 0.1 to 20. The default is 1. */
  zoom: string | number | null;
}

/** The events of every element, each with its `detail`. They do not bubble, so an `error` never reaches the page's own error handlers. */
export interface CommonEvents {
  /** The element has its scene, and is running. */
  ready: object;
  /** Something was refused. `setting` names a bad attribute, and `fatal` is true when the scene has stopped. */
  error: { message: string; error: Error; setting?: string; fatal?: boolean };
}

/** A body that is being aimed or has been launched, in the scene's units. */
export interface Launch {
  /** Its place and its velocity. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Its mass. */
  mass: number;
}

/** `addEventListener`, with the `detail` of each event typed by its name. */
export type Listen<Events> = <Type extends string>(
  type: Type,
  listener: (
    event: Type extends keyof Events
      ? CustomEvent<Events[Type]>
      : Type extends keyof HTMLElementEventMap
        ? HTMLElementEventMap[Type]
        : Event,
  ) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

/** What every element has besides its attributes. */
export interface SceneElement<Simulation extends Engine, Events = object> {
  /** A promise of the element's simulation, once it is on a page and has its scene. It gives `undefined` when the scene cannot run. */
  readonly ready: Promise<Simulation | undefined>;
  /** The same simulation, without waiting. The element owns it, so do not call its `tick` or `free`. */
  readonly simulation: Simulation | undefined;
  /** Replaces any of the words, also with those of another language: `{ reset: "Neustart" }`. The keys are in the files named `strings.js` under `site/js`. */
  strings: Strings;
  /** Renders a video of the run from its start, frame by frame, and leaves the scene as it was. The file is an MP4 where the browser can encode that, and otherwise a WebM. */
  record(options?: ClipOptions): Promise<Blob>;
  /** Listens to the [common events](#commonevents) and to those of the scene, or stops listening. */
  addEventListener: Listen<CommonEvents & Events>;
  removeEventListener: Listen<CommonEvents & Events>;
}

/** The options of `record`. */
export interface ClipOptions {
  /** How long the clip is, up to 120. By default it is 10, or less if the scene comes to an end. */
  seconds?: number;
  /** Its size in pixels, from 64 to 3840 a side and at most as many as 3840 × 2160. The default is 1280 × 720. */
  width?: number;
  height?: number;
  /** Its frames a second, from 10 to 60. The default is 30. */
  fps?: number;
  /** Stops the recording when it is aborted. */
  signal?: AbortSignal;
  /** Hears how far the recording is, from 0 to 1. */
  onProgress?: (part: number) => void;
}

/**
 * The options of `mount(container, options)`, which shows a scene without an element or a shadow root.
 * It returns `ready`, `simulation` and `record` as an element has them, with `set(name, value)` for
 * a setting, `setLanguage(language, strings)` and `destroy()`.
 */
export interface MountOptions {
  /** The element's attributes, by name. */
  settings?: Record<string, SettingValue>;
  /** The options for the simulation's constructor. */
  options?: object;
  /** A tag such as `nl` or `en-US`. The default is English. */
  language?: string;
  /** Replacements for the built-in words. */
  strings?: Strings;
  /** Leaves swipes and the wheel to the page, as the element does. */
  guest?: boolean;
  /** Gets every event, as `{ type, ...detail }`. */
  onEvent?: (event: SceneEvent) => void;
}

/** The value of an attribute, for `mount`. `null` gives the default. */
export type SettingValue = string | number | boolean | object | null | undefined;
