/**
 * The name of a graph. Most have a line for each named ball and one for their sum, which for
 * position and velocity is their centre of mass. `forces` shows the size of each force on the marked
 * ball, and `energy` and `momentum` show the totals.
 */
export type GraphName = NonNullable<Properties["graph"]>;
/** A line of a graph. */
export interface GraphLine {
  /** What it shows: one `"circle"`, the `"sum"` of the graphed balls, `"all"` balls, a key of the totals or of the forces, or `"height"`. */
  subject: string;
  /** The id of its ball. */
  id?: number;
  /** How it is drawn. */
  colour: string;
  dashed: boolean;
  hidden: boolean;
  /** Its value at the moment shown. */
  value: number;
  /** Its slope for each second over the graph's stretch, while `stretch` is on. */
  slope?: number;
  /** Its mean over that stretch. */
  mean?: number;
}
