import type { FramingAttributes, Launch, PresetAttributes } from "../../runtime/public-types.js";

/** The attributes that `<gravity-toy>` adds. */
export interface Attributes extends PresetAttributes, FramingAttributes {
  /** The reader's pointer pulls as a body of this mass, up to 10,000, in a backdrop too. It takes no click, and nothing collides with it. A finger does not pull, and nothing pulls under reduced motion. When the orbs have been flung away, a new layout fades in. */
  pointerMass: string | number | null;
}

/** The Toy's events, each with its fields. */
export interface Events {
  /** An orb was launched, by hand or by `spawn`. */
  launch: Launch & { id: number };
  /** An orb is being aimed by keyboard. */
  aim: Launch;
  /** Two orbs have merged. `id` is the survivor, and `absorbed` is the other. */
  merge: { id: number; absorbed: number; x: number; y: number; mass: number };
  /** A launch was refused, because there are `limit` orbs already. */
  refused: { limit: number };
}
