/** A change of velocity, in three directions at right angles. Each is zero if left out. */
export interface Burn {
  /** The part along the motion about the primary. A negative number is against it. */
  prograde?: number;
  /** The part across that motion, away from the primary. */
  radial?: number;
  /** The part out of the orbit's plane, to the side from which it runs anticlockwise. */
  normal?: number;
}
/** Where a planned burn leads, from the simulation itself. */
export interface Forecast {
  /** The body as `describe` will give it once it has escaped from its primary, if it does. */
  onward?: BodyFacts;
  /** Its closest approach to the `target`: when that is, how far apart they are and how fast they pass, and where each will be. */
  closest?: {
    time: number;
    date?: Date;
    distance: number;
    speed: number;
    body: { x: number; y: number; z: number };
    target: { x: number; y: number; z: number };
  };
  /** The id of the first body that it strikes. */
  strikes?: number;
  /** Whether it reaches the scene's `goal`. */
  reachesGoal: boolean;
  /** The id of the body that the whole path is best seen from, and how far from that it reaches. */
  centre?: number;
  reach: number;
}
