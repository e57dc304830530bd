/**
 * A document of the Lab. It may also have any of the properties as a key. The limits of its numbers
 * are on [the Lab's page](../lab.md#units-and-limits).
 */
export interface SceneDocument extends Properties, DocumentBrief, GivenApparatus {
  /** The scene that it is for. It may be left out. */
  scene?: "lab";
  /** Chooses the layout of the `preset`. */
  seed?: number;
  /** With `"si"`, everything is in metres, kilograms and seconds, and y points up from the floor. That holds for the whole API and the CSV too. The default is `"pixels"`. */
  units?: "pixels" | "si";
  /** The size of the box. The default is 6 × 3 m, or 1100 × 620 px. */
  box?: { width?: number; height?: number };
  /** The balls. */
  bodies?: DocumentBody[];
  /** Balls without a name, in the short form that links use. */
  rows?: [x: number, y: number, vx: number, vy: number, mass: number][];
  /** Where the two ends of the ruler are. */
  rulerEnds?: Record<"x1" | "y1" | "x2" | "y2", number>;
  /** The seconds between which slopes and means are read. */
  stretchEnds?: Record<"from" | "to", number>;
  /** The id of the marked ball. */
  selected?: number;
  /** `document()` writes these, so that the clock and the books of energy go on from the moment shown. */
  frame?: number;
  energy?: { initial?: number; added?: number; lost?: number };
}

/** A ball in a document. By default it is at rest in the middle, and in SI it weighs 1 kg and has a radius of 0.15 m. */
export interface DocumentBody extends Omit<CircleChanges, "name"> {
  /** Its id. By default it gets the next one. */
  id?: number;
  /** Its name. A ball with a name is graphed and exported. */
  name?: Words;
  /** With `false`, its lines are left off the graphs. */
  graphed?: boolean;
}
