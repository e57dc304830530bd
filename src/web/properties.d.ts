/** A row of a scene's property table, as it is under the present scene. */
export interface Property {
  /** Its name. */
  key: string;
  /** The name of the group that it is declared in. */
  table: string;
  /** What it does. */
  about: string;
  /** Its type, and the limits of a number. */
  type: "boolean" | "number" | "string";
  min?: number;
  max?: number;
  whole: boolean;
  /** The choices of a string, or the names that stand for a number. */
  names: string[];
  /** Whether it may be `null`. */
  optional: boolean;
  /** Its value. */
  value: boolean | number | string | null;
  /** Its value until it is set. */
  usual: boolean | number | string | null;
}
