import type { FramingAttributes, Launch, PresetAttributes } from "../../runtime/public-types.js";

/**
 * The attributes that `<gravity-galaxy>` adds. Each of its [properties](#properties) is one too.
 * By default, an element's `count` is what suits the device.
 */
export interface Attributes extends PresetAttributes, FramingAttributes {}

/** The Galaxy's events, each with its fields. */
export interface Events {
  /** Something was thrown, or added by `spawn`. */
  launch: Launch & { id: number };
  /** A throw is being aimed by keyboard. */
  aim: Launch;
  /** A throw was refused, because the scene holds its `limit` already. */
  refused: { limit: number };
}
