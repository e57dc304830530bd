// Sizes and angles as a teacher types them, for what the simulation has as points.

/** @import { Ramp, Vector } from "#wasm/lab.js" */

const DEGREE = Math.PI / 180;

/** @type {(value: number) => number} Leaves 0 for the cosine of a right angle. */
const tidy = (value) => Number(value.toFixed(13)) + 0;

/** @type {(from: Vector, to: Vector) => Vector} */
export const between = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });

/** @type {(point: Vector, offset: Vector) => Vector} */
export const moved = (point, { x, y }) => ({ x: tidy(point.x + x), y: tidy(point.y + y) });

/** @type {(vector: Vector) => number} */
export const sizeOf = ({ x, y }) => Math.hypot(x, y);

/** @type {(vector: Vector) => number} In degrees up from the x axis. */
export const angleOf = ({ x, y }) => Math.atan2(y + 0, x + 0) / DEGREE;

/** @type {(degrees: number, size: number) => Vector} */
export const offsetAt = (degrees, size) => ({
  x: size * tidy(Math.cos(degrees * DEGREE)),
  y: size * tidy(Math.sin(degrees * DEGREE)),
});

/**
 * The lower end of `ramp`, and its way up from there.
 * @param {Ramp} ramp
 */
export function riseOf({ from, to }) {
  const [foot, top] = from.y < to.y ? [from, to] : [to, from];
  return { foot, degrees: angleOf(between(foot, top)), length: sizeOf(between(foot, top)) };
}

/**
 * The ramp that rises so, moved to the right if it would stick out of the box.
 * @type {(foot: Vector, degrees: number, length: number) => Ramp}
 */
export function rampWith(foot, degrees, length) {
  const rise = offsetAt(degrees, length);
  const to = { x: Math.max(foot.x, -rise.x), y: foot.y };
  return { from: moved(to, rise), to };
}

/**
 * Between the centre of a ball that lies on `ramp` and the distance that it can slide down. On the
 * floor that ends just before the foot.
 * @param {Ramp} ramp
 * @param {number} radius
 */
export function along(ramp, radius) {
  const { foot, degrees } = riseOf(ramp);
  const up = offsetAt(degrees, 1);
  const lifted = moved(foot, offsetAt(degrees + (up.x < 0 ? -90 : 90), radius));
  const start = up.y > 0 ? Math.max(0, (radius - lifted.y) / up.y) : 0;
  return {
    place: (/** @type {number} */ distance) => moved(lifted, offsetAt(degrees, start + distance)),
    distance: (/** @type {Vector} */ { x, y }) => (x - foot.x) * up.x + (y - foot.y) * up.y - start,
  };
}
