/** Something that is shown with the scene. */
export type Overlay = "ellipse" | "areas" | "periods" | "velocity" | "force" | "energy";
/** Something that the card can tell of a body. */
export type Figure =
  | "distance"
  | "speed"
  | "period"
  | "eccentricity"
  | "inclination"
  | "altitude"
  | "escapeSpeed"
  | "force"
  | "kineticEnergy"
  | "potentialEnergy"
  | "totalEnergy";
/** The closed orbits about one primary, from the inside out. */
export interface ThirdLaw {
  /** The id of the primary, and the id, the axis and the period of each orbit. */
  primary: number;
  ids: Uint32Array;
  semiMajorAxes: Float64Array;
  periods: Float64Array;
  /** The units of length and time that suit them: each one's size, and the key of its string. */
  units: [size: number, key: string][];
}
