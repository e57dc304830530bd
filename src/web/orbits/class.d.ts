/** A body's id, or its name in English or Dutch. A name in the same case goes first. */
export type BodyKey = number | string;

/**
 * A document of Orbits either adds bodies to a `preset`, or gives them all and `G` with them. It may
 * also have any of the properties as a key. In the solar system the origin is its barycentre, the xy
 * plane is the ecliptic, and the x axis points to the equinox of J2000. A scene without any `z` or
 * `vz` stays exactly flat.
 */
export interface SceneDocument extends Properties, DocumentBrief {
  /** The scene that it is for. It may be left out. */
  scene?: "orbits";
  /** The bodies. If the first has no state and all others have elements, their centre of mass is put at rest. */
  bodies?: DocumentBody[];
  /** The bodies of the preset that are left out. */
  without?: BodyKey[];
  /** The gravitational constant. Unless it is within 1% of nature's, figures are shown without units. */
  G?: number;
  /** The moment, in ISO 8601 or as `now`. Without a time it is noon, and without an offset it is UTC. The solar system goes there before your bodies are added. The default is J2000. */
  date?: string;
  /** The moment in seconds, in place of `date`. They count from J2000 if the scene is `dated`. */
  time?: number;
  dated?: boolean;
  /** A time that the scene goes to once it is open. The bodies from the first with an `epoch` on join it there. */
  goTo?: number;
  /** The body that the view moves with. */
  follow?: BodyKey;
  /** The middle of the view, measured from that body. */
  centre?: { x?: number; y?: number; z?: number };
  /** The place on Earth that the sky is seen from. */
  observer?: Observer;
  /** The chosen body, which the card and the overlays are about. */
  select?: BodyKey;
  /** A second body. The card gives the distance to it, and a forecast gives the closest approach. */
  target?: BodyKey;
  /** The figures that the card gives. The default is the first five. */
  card?: Figure[];
  /** The overlays that are shown. */
  show?: Overlay[];
  /** The body that paths are seen from, or the primary and the body that the view turns with. */
  frame?: BodyKey | [BodyKey, BodyKey];
  /** What the reader is to bring about. */
  goal?: Omit<Goal<BodyKey>, "reached" | "spent"> & { reached?: boolean; spent?: number };
  /** Gives one body its first post-Newtonian term, with `c` as the speed of light. */
  relativity?: { body: BodyKey; c: number };
  /** Flattens one body, about a fixed pole. */
  oblateness?: {
    body: BodyKey;
    j2: number;
    radius: number;
    pole?: { x?: number; y?: number; z?: number };
  };
  /** Pulls `moon` forwards round the z axis, and towards the xy plane, with these parts of the attraction of `body`. */
  tide?: { body: BodyKey; moon: BodyKey; lead: number; level?: number };
  /** The first view, the first speed and the largest mass. By default they follow from the bodies. */
  scales?: { x?: number; y?: number; z?: number; radius: number; warp: number; mass: number };
  /** Links write this. The law, the scales, and the names, masses and radii are then those of `basedOn`, or of that lesson's preset. */
  inherit?: boolean;
  /** Saves write these: the bodies that were still on their way, and those that have struck something and that their tables bring back. */
  arriving?: object;
  struck?: object;
}

/** A body in a document. It is given by its state, by its elements about another body, or from the catalogue. */
export interface DocumentBody {
  /** Its id. Ids rise along the list. */
  id?: number;
  /** Its name. */
  name?: Words;
  /** Any CSS colour. By default it follows from the name or the id. */
  colour?: string;
  /** Its mass, which may be negative. It is required, unless the body has `orbits` or `catalogue`. */
  mass?: number;
  /** Its radius. Without one, it is a point. */
  radius?: number;
  /** Its state. Each part is 0 by default. */
  x?: number;
  y?: number;
  z?: number;
  vx?: number;
  vy?: number;
  vz?: number;
  /** The earlier body that its state or its elements are measured from. */
  orbits?: BodyKey;
  /** The semi-major axis, or else the periapsis distance. A parabola needs `q`. */
  a?: number;
  q?: number;
  /** The eccentricity. The default is 0. */
  e?: number;
  /** The inclination, the longitude of the ascending node, the argument of periapsis and the mean anomaly, in degrees. Each is 0 by default. */
  i?: number;
  node?: number;
  periapsis?: number;
  meanAnomaly?: number;
  /** The degrees, or else the seconds, since the periapsis. Either takes the place of `meanAnomaly`. */
  trueAnomaly?: number;
  sincePeriapsis?: number;
  /** What the angles are measured against: the xy plane, which is the default, or the equator of the flattened body. */
  plane?: "xy" | "equator";
  /** The date at which its state or its elements hold. It is carried from there to the scene's date, through the true solar system. */
  epoch?: string | number;
  /** Takes it from the catalogue, which has `Pluto`, `Ceres`, `Halley`, `Apophis` and `Voyager 1`. */
  catalogue?: string;
  /** Saves write these: the table that it follows, in base64, and the body that the rows are measured from. */
  ephemeris?: string;
  ephemerisCentre?: BodyKey;
  /** The planet of the solar system whose mass already includes this moon's, and is to give it up. */
  partOf?: BodyKey;
}

/** What the reader is to bring about. */
export interface Goal<Body = number> {
  /** The body that the reader steers. */
  body: Body;
  /** It is to come within `distance` of this body. */
  meets?: Body;
  /** It is to get further than `distance` from this body, with at least the escape speed. */
  leaves?: Body;
  /** That distance. */
  distance: number;
  /** How much their velocities may differ when they meet. */
  speed?: number;
  /** Whether the goal has been reached. */
  reached: boolean;
  /** The Δv of the body's burns until then. */
  spent: number;
}

/** The scales of a scene, which are fixed when it loads. */
export interface SceneScales {
  /** Half the width of the first view. */
  radius: number;
  /** A warp at which it is good to watch. */
  warp: number;
  /** The largest mass. */
  mass: number;
  /** Whether `time` counts from J2000. */
  dated: boolean;
  /** Whether it is the true sky, in which eclipses can be found. */
  eclipses: boolean;
  /** The id of Earth, if an observer can stand on it. */
  earth?: number;
  /** Whether bodies of the solar system can join it. */
  sky: boolean;
  /** Whether G is nature's, so that the units are metres, kilograms and seconds. */
  si: boolean;
}
