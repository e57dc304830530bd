/** Something that was left out of a file, or assumed about it. */
export interface FileNote {
  code: string;
  message: string;
  details: string[];
}

/** The table that a body follows. */
export interface Ephemeris {
  /** The times of its first row and its last. */
  from: number;
  to: number;
  /** How many rows it has. */
  rows: number;
  /** The id of the body that they are measured from. Without one, that is the origin. */
  centre?: number;
}
