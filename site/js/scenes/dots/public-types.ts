import type { Launch } from "../../runtime/public-types.js";

/** The attributes that `<gravity-dots>` adds. */
export interface Attributes {
  /** The level that opens: a stock level from 1 to 7, `daily` for today's, or a day such as `2027-03-14`. It counts unless a document or a save is given. Without any of those, the game starts at the level select. */
  level: string | number | null;
}

/** The events of Dots, each with its fields. A `level` is 0 unless it is a stock level. */
export interface Events {
  /** A level or the level select was opened. */
  level: { level: number };
  /** A well was placed, moved or taken away. */
  place: { x: number; y: number };
  move: { x: number; y: number };
  remove: { x: number; y: number };
  /** The player pressed the field with no well left. */
  refused: { limit: number };
  /** The dot was launched. `id` is the number of the launch. */
  launch: Launch & { id: number; attempt: number };
  /** The next attempt has begun. */
  reset: { attempt: number };
  /** A flight has ended without reaching the target. */
  miss: { x: number; y: number };
  /** The level was won. */
  complete: { level: number; stars: number };
  /** A hint was shown. `hints` is how many are shown now. */
  hint: { hints: number };
  /** The level in the editor was changed. */
  edit: object;
  /** The solver has news. */
  verdict: object;
}
