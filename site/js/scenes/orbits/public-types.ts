import type { Launch } from "../../runtime/public-types.js";

/** The attributes that `<gravity-orbits>` adds. Each of its [properties](#properties) is one too, but for `viewRadius`. */
export interface Attributes {
  /** The name of a preset or a lesson. The default is `solar-system`. A lesson that waits does so in the element too. */
  preset: string | null;
  /** The date, as `now` or in ISO 8601. The property also takes a `Date`. The solar system opens on today's sky. */
  date: string | Date | null;
  /** The metres from the middle of the view to its nearest edge. */
  radius: string | number | null;
  /** The name of the body that the view moves with. */
  follow: string | null;
  /** The name of the chosen body. */
  select: string | null;
  /** The name of a second body, for the card and the forecast. */
  target: string | null;
  /** The [overlays](#overlay) to show, with spaces between them. */
  show: string | null;
  /** The [figures](#figure) on the card, with spaces between them. */
  card: string | null;
  /** The name of the body that paths are seen from, or the names of a pair with a comma between them. */
  frame: string | null;
  /** The place on Earth that the sky is seen from, as its latitude and longitude in degrees and perhaps its height in metres, such as `52.37, 4.9`. */
  observer: string | null;
}

/** The events of Orbits, each with its fields. */
export interface Events {
  /** A body was launched by hand, or added by `spawn` or `create`. */
  launch: Launch & { id: number; z: number; vz: number; radius: number };
  /** A launch is being aimed. `speed` is what the drag adds. */
  aim: Launch & { speed: number; periapsisDistance?: number; apoapsisDistance?: number };
  /** Two bodies have merged. `id` is the survivor, and `absorbed` is the other. */
  merge: { id: number; absorbed: number; x: number; y: number; z: number; mass: number };
  /** Bodies have joined from a document, a file or the catalogue. `lost` counts those that struck something on the way. */
  add: { count: number; lost: number };
  /** A journey to a date has ended. */
  arrive: { time: number };
  /** The document's goal has been reached. */
  goal: { time: number };
  /** A body was changed, and so no longer follows its table. */
  free: { id: number };
  /** A search has ended. */
  found: { count: number; time: number };
  /** A tap on Earth has set the observer. */
  place: { latitude: number; longitude: number };
  /** A body was refused, because there are `limit` already. */
  refused: { limit: number };
}
