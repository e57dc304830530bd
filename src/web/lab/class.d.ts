/** The properties that change how balls move. */
export type LabLaws = Pick<Properties, PropertyTables["Laws"]>;
/** The options of the Lab's constructor. A law that is given here outranks those of every preset. Gravity and `explosion` do so only in the units that they were given in. */
export interface LabOptions extends CommonOptions, Properties {}
/** The units of a scene. */
export interface UnitSystem {
  /** The symbol of each unit. */
  symbols: Record<Dimension, string>;
  /** The least and the most that can be given. */
  limits: Record<"mass" | "radius" | "velocity" | "gravity" | "side" | "size", [number, number]>;
  /** The gravities that have a name. */
  worlds: Record<string, number>;
}
