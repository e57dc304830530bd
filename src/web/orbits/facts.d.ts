/** A body and its present orbit. Angles are in degrees. */
export interface BodyFacts {
  /** Its id and its name. */
  id: number;
  name: string;
  /** Its colour, as `#rrggbb`. */
  colour: string;
  /** Its state. */
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  /** Its mass and its radius. */
  mass: number;
  radius: number;
  /** The id of the body that it circles. The heaviest body has none, unless it is one of a pair. */
  primary?: number;
  /** Its distance from the primary's centre. */
  distance?: number;
  /** Its speed relative to the primary, if there is one. */
  speed: number;
  /** Its height above the primary's surface. */
  altitude?: number;
  /** The least speed that would take it away from the primary for good, from where it is. */
  escapeSpeed?: number;
  /** The primary's pull on it. For a body without mass, this and the energies are for each kilogram. */
  force?: number;
  /** The kinetic energy of it and its primary about their centre of mass, which for a light body is ½mv². */
  kineticEnergy?: number;
  /** This is −GMm/r, where M is the primary's mass. */
  potentialEnergy?: number;
  /** The sum of those two. It is negative while the body is bound. */
  totalEnergy?: number;
  /** The eccentricity of its orbit. This and all that follow are absent while other bodies pull too hard for there to be an orbit. */
  eccentricity?: number;
  /** The semi-major axis, which is negative for an open orbit. */
  semiMajorAxis?: number;
  /** The inclination to the xy plane, which in the solar system is the ecliptic. */
  inclination?: number;
  /** The inclination to the primary's equator, if that is known. */
  equatorialInclination?: number;
  /** The longitude of the ascending node, the argument of periapsis and the true anomaly. */
  node?: number;
  periapsis?: number;
  trueAnomaly?: number;
  /** Its distance at the near point. */
  periapsisDistance?: number;
  /** The time until the near point, which is negative once an open orbit has passed it. */
  timeToPeriapsis?: number;
  /** Only a closed orbit has these three. */
  period?: number;
  apoapsisDistance?: number;
  timeToApoapsis?: number;
  /** Roughly by what part of themselves the period and the axis swing, as other forces act. */
  wobble?: number;
}
