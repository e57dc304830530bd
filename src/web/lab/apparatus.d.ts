/** A point or a direction in the box. */
export interface Vector {
  x: number;
  y: number;
}
/** A fixed straight segment, which stops balls from either side. */
export interface Ramp {
  from: Vector;
  to: Vector;
}
/** A rope only pulls, and goes slack. */
export interface Rope {
  /** The id of the ball to whose centre it is tied. */
  body: number;
  /** The id of another ball, or a fixed point. */
  to: number | Vector;
  /** Its length in metres. That of a spring is its length at rest. */
  length: number;
}
/** A spring pulls and pushes in proportion to its extension. */
export interface Spring extends Rope {
  /** The force for each metre of extension, in N/m. */
  stiffness: number;
}
/** All ramps, springs and ropes in the box. */
export interface Apparatus {
  ramps: Ramp[];
  springs: Spring[];
  ropes: Rope[];
}
/** A rope as it may be given. A ball may go by its name, and `length` is by default the distance at the start. */
export interface GivenRope {
  body: number | string;
  to: number | string | Partial<Vector>;
  length?: number;
}
/** The lists that a document or `setApparatus` may give. Each holds up to 100, and they need SI. */
export interface GivenApparatus {
  ramps?: Ramp[];
  springs?: (GivenRope & { stiffness: number })[];
  ropes?: GivenRope[];
}
/** The forces on a ball, in newtons. `normal` is that of all that touches it, and `net` is the sum of the others. */
export type Forces = Record<
  "weight" | "normal" | "friction" | "drag" | "push" | "spring" | "tension" | "net",
  Vector
>;
