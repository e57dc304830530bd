/** A ball at the moment shown. */
export interface Circle {
  /** Its place and its velocity. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Its mass. */
  mass: number;
  /** Its radius. In pixels that is the square root of its mass. */
  radius: number;
  /** A constant force in newtons, if it has one. */
  push?: Vector;
  /** The k in F = −k · speed · velocity, if it has air drag. */
  drag?: number;
}

/** What can be changed about a ball. `radius`, `push` and `drag` can only be given in SI. */
export interface CircleChanges extends Partial<Omit<Circle, "push">> {
  /** Its name. An empty text takes the name away. */
  name?: string;
  /** Any CSS colour. An empty text takes the colour away. */
  colour?: string;
  /** A constant force in newtons. A part that is left out stays as it is. */
  push?: Partial<Vector>;
  /** The size of its velocity. With `angle`, it takes the place of `vx` and `vy`. */
  speed?: number;
  /** The direction of its velocity, in degrees up from the x axis. */
  angle?: number;
}

/** A ball that has a name. */
export interface NamedCircle {
  /** Its id and its name. */
  id: number;
  name: string;
  /** The colour in which it is drawn, as `#rrggbb`. */
  colour: string;
  /** Whether its lines are on the graphs. */
  graphed: boolean;
}
