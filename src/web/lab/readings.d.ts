/** The books of energy and momentum. `total + lost` always equals `initial + added + error`. */
export interface Totals {
  /** The time that was simulated. */
  frame: number;
  seconds: number;
  /** The energy of motion. */
  kinetic: number;
  /** The sum of `height` and `spring`. */
  potential: number;
  /** The energy of height, which is zero for a ball on the floor. */
  height: number;
  /** The energy in the springs. */
  spring: number;
  /** The sum of `kinetic` and `potential`. */
  total: number;
  /** The energy that collisions, resting contacts, friction and drag have taken. The graph calls it heat. It never falls. */
  lost: number;
  /** The energy that was put in since the start, less what was taken out. The work of a push counts, and so do an explosion, a change to gravity or the box, and parting balls that were put inside each other. */
  added: number;
  /** The energy at the start, with all that was set up before the first step. */
  initial: number;
  /** The energy that the solver has made or mislaid. */
  error: number;
  /** The momentum along each axis. */
  momentumX: number;
  momentumY: number;
}
/** How a ball or a group of balls moves. `angle` is in degrees from the x axis towards the y axis. */
export type Motion = Record<"vx" | "vy" | "speed" | "angle" | "px" | "py" | "kinetic", number>;
/** All impacts at one instant, among up to 32 balls. */
export interface Collision {
  /** When it happened. */
  seconds: number;
  /** Each of its balls. */
  circles: { id: number; mass: number; before: Motion; after: Motion }[];
  /** All of its balls together, whose velocity is that of their centre of mass. */
  before: Motion;
  after: Motion;
  /** The angle between the paths of two balls that both move on. */
  parting?: number;
}
/** One thing that happened, at its exact time. It has the figures that suit its kind, and a collision has all of `Collision`. */
export interface Happening extends Partial<Collision>, Partial<Record<HappeningFigure, number>> {
  /** [What happened](../lab.md#what-happened), and when. */
  kind:
    | "collision"
    | "landing"
    | "impact"
    | "takeoff"
    | "top"
    | "turn"
    | "bottom"
    | "period"
    | "taut"
    | "slack"
    | "stop";
  seconds: number;
  /** The first step of the timeline that shows it. */
  step: number;
  /** The id of its ball, unless it is a collision. */
  id?: number;
  /** What a landing or an impact was on. The ceiling counts as a wall. */
  surface?: "floor" | "ramp" | "wall";
}
/** The figures that a `Happening` may have, in SI and in degrees. */
export type HappeningFigure =
  | "x"
  | "y"
  | "flightTime"
  | "range"
  | "height"
  | "distance"
  | "duration"
  | "speed"
  | "speedAfter"
  | "angle"
  | "extension"
  | "tension"
  | "period";
