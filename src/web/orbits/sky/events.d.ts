/** An eclipse at its greatest. */
export interface Eclipse {
  of: "sun" | "moon";
  kind: "total" | "annular" | "hybrid" | "partial" | "penumbral";
  time: number;
  date: Date;
  /** How far north of Earth's centre the shadow's axis passes, or the Moon of that axis, in Earth's radii. */
  gamma: number;
}
/** An eclipse or a transit from one place. Its contacts are given even if they are under the horizon. */
export interface LocalEclipse {
  of: "sun" | "moon";
  kind: "total" | "annular" | "partial" | "penumbral";
  /** The best moment to see it: when it is greatest, or else when it is on the horizon. */
  time: number;
  date: Date;
  /** First and last contact. For the Moon they are with the umbra, unless it misses that. */
  begins: Date;
  greatest: Date;
  ends: Date;
  /** When totality or the ring begins and ends. */
  centralBegins?: Date;
  centralEnds?: Date;
  /** The part of the disc that is covered when it is greatest, and how many degrees high it then stands. */
  obscuration: number;
  altitude: number;
  /** The part that is covered on the horizon, if it is greatest under that. */
  horizonObscuration?: number;
}
/** Something that happens in the sky. */
export interface SkyEvent {
  kind: "eclipse" | "opposition" | "transit" | "conjunction" | "approach";
  /** Its name, in the language of the strings. */
  title: string;
  /** When it happens. Only a scene with dates gives a `date`. */
  time: number;
  date?: Date;
  /** The ids of the two bodies. */
  body: number;
  other: number;
  /** The metres between their centres at an approach. */
  distance?: number;
  /** The degrees between them at a conjunction or a transit, from the centre of Earth. */
  separation?: number;
  /** The eclipse, if it is one. */
  eclipse?: Eclipse;
  /** First and last contact of a transit, or of an eclipse that the observer sees. */
  begins?: Date;
  ends?: Date;
  /** An eclipse or a transit as the observer sees it. */
  local?: LocalEclipse;
  /** When the observer sees it best, if at all. */
  seen?: Date;
}
