/** What the graph of energy shows. */
export interface GraphLegend {
  /** The ids of the selected body and its primary. Without them it is about all bodies together. */
  body?: number;
  primary?: number;
  /** Each with its value at the moment shown. A crowd of massive bodies has none. */
  lines: {
    subject: "kineticEnergy" | "potentialEnergy" | "totalEnergy";
    colour: string;
    value: number;
  }[];
}
