//! The TypeScript type of the Lab's document.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What `load` takes and `document` gives, as JSON. */
export interface SceneDocument extends Properties, DocumentBrief, GivenApparatus {
  scene?: "lab";
  version?: number;
  /** Begins with this preset or lesson, laid out by `seed`. */
  preset?: string;
  seed?: number;
  /** What `presetName` gives. */
  basedOn?: string;
  /** With `"si"`: metres, kilograms and seconds, and y up from the floor. */
  units?: "pixels" | "si";
  /** Default: 1100 by 620, or in SI 6 by 3. */
  box?: { width?: number; height?: number };
  bodies?: (Omit<CircleChanges, "name"> & { id?: number; name?: Words; colour?: string; graphed?: boolean })[];
  /** Circles without a name, as links have them. */
  rows?: [x: number, y: number, vx: number, vy: number, mass: number][];
  rulerEnds?: Record<"x1" | "y1" | "x2" | "y2", number>;
  stretchEnds?: Record<"from" | "to", number>;
  selected?: number;
  frame?: number;
  energy?: { initial?: number; added?: number; lost?: number };
}
"#;
