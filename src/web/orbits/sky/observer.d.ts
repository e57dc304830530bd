/** A place on Earth, in degrees north and east, and metres above sea level. */
export interface Observer {
  latitude: number;
  longitude: number;
  height?: number;
}
/** Where a body is in the observer's sky, in degrees. */
export interface Sighting {
  /** Its apparent place, without refraction. The azimuth counts from the north through the east. */
  altitude: number;
  azimuth: number;
  /** Its astrometric place, against the equator and equinox of J2000. */
  rightAscension: number;
  declination: number;
  /** How many metres its light has come. */
  distance: number;
}
