import type { Launch, PresetAttributes } from "../../runtime/public-types.js";

/** The attributes that `<gravity-lab>` adds. Each of its [properties](#properties) is one too. */
export interface Attributes extends PresetAttributes {}

/** The Lab's events, each with its fields. */
export interface Events {
  /** A ball was added. */
  launch: Launch & { id: number };
  /** A fling is being aimed by keyboard. */
  aim: Launch;
  /** A ball of this `mass` did not fit. `limit` is the number of balls that there are. */
  refused: { mass: number; limit: number };
  /** A ball was pressed. */
  select: { id: number };
  /** The experiment is over: its `duration` has passed and `until` holds, or all balls have left the box. The page and the element then pause. */
  end: object;
}
