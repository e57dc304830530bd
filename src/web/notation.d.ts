/** What a number measures. Values are in the scene's units, and angles are in degrees. */
export type Dimension =
  | "mass"
  | "length"
  | "area"
  | "duration"
  | "velocity"
  | "acceleration"
  | "momentum"
  | "energy"
  | "angle"
  | "force"
  | "stiffness"
  | "drag";

/** A unit that suits a value. */
export interface Unit {
  /** How large it is, in the scene's units. */
  size: number;
  /** Its symbol in the language of the strings. That is empty in a scene that has units of its own. */
  symbol: string;
  /** The key of the string that translates the symbol, or an empty text. */
  key: string;
}

/** How `format` writes a number. Without `figures` or `decimals` it gives three figures, or all of a whole number. */
export interface NumberFormat {
  /** Adds the unit that suits the value. */
  dimension?: Dimension;
  /** The most significant figures to write. */
  figures?: number;
  /** Whether trailing zeros fill up those figures. */
  zeros?: boolean;
  /** The number of decimals to write, in place of `figures`. */
  decimals?: number;
  /** Whether millions are written as `1.5M`. This is for a number without a dimension. */
  abbreviated?: boolean;
}
