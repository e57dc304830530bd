/** @import { ClipOptions } from "../runtime/public-types.js" */

const LIMITS = { seconds: [0.1, 120], width: [64, 3840], height: [64, 3840], fps: [10, 60] };
const MAX_PIXELS = 3840 * 2160;
const DEFAULTS = { seconds: 10, width: 1280, height: 720, fps: 30 };
const KEYS = [...Object.keys(LIMITS), "signal", "onProgress"];

/** @type {(code: string, message: string) => Error} */
export const refusal = (code, message) => Object.assign(new Error(message), { code });

/**
 * The options with their defaults, or a refusal that names the one that is wrong.
 * @param {ClipOptions} options
 */
export function checked(options) {
  if (typeof options !== "object" || !options)
    throw refusal("argument", "options must be an object");
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const unknown = given.find(([key]) => !KEYS.includes(key));
  if (unknown)
    throw refusal("argument", `unknown option "${unknown[0]}"; use one of: ${KEYS.join(", ")}`);
  /** @type {ClipOptions & typeof DEFAULTS} */
  const all = { ...DEFAULTS, ...Object.fromEntries(given) };
  for (const [key, [least, most]] of Object.entries(LIMITS)) {
    const value = Reflect.get(all, key);
    if (typeof value !== "number" || !(value >= least && value <= most))
      throw refusal("argument", `${key} must be a number from ${least} to ${most}`);
  }
  // Video has one colour for each two by two pixels.
  const [width, height] = [all.width, all.height].map((side) => 2 * Math.round(side / 2));
  if (width * height > MAX_PIXELS)
    throw refusal("argument", "width × height must be at most that of 3840 × 2160");
  return { ...all, width, height };
}
