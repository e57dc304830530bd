// What a number field shows of its value, and what it says of its limits.

/** @import { AnyUi } from "../runtime/controls.js" */

/** A value that is not round is shown in at most this many figures. */
const MAX_FIGURES = 6;
/** A value of up to this many figures was most likely typed, if not here then by a scene's author. */
const ROUND_FIGURES = 4;
/** Beyond this many figures lies the rounding of a change of unit. */
const ALL_FIGURES = 12;

/** @type {(value: number, figures: number) => number} */
const rounded = (value, figures) => Number(value.toPrecision(figures));

/** @type {(value: number, figures: number) => boolean} */
const isRound = (value, figures) => rounded(value, figures) === rounded(value, ALL_FIGURES);

/** @type {Record<string, number>} The signs that are narrower or wider than a figure. */
const WIDTHS = { ".": 0.5, ",": 0.5, "\u202f": 0.5, "−": 1.4, "×": 1.4 };

/** @type {(text: string) => number} In figures. */
export const widthOf = (text) => [...text].reduce((sum, sign) => sum + (WIDTHS[sign] ?? 1), 0);

/**
 * A value that was typed, or that is round, shows whole. Any other gets the figures that fit, but
 * keeps every digit before the point.
 * @param {AnyUi["sim"]} sim
 * @param {number} value
 * @param {{ room: number, isTyped: boolean, mayWiden: boolean }} field
 * @returns {string}
 */
export function fittedNumber(sim, value, { room, isTyped, mayWiden }) {
  const fits = (/** @type {string} */ text) => widthOf(text) <= room;
  if (isTyped || isRound(value, ROUND_FIGURES)) {
    const whole = sim.format(value, { figures: ALL_FIGURES });
    if (mayWiden || fits(whole)) return whole;
  }
  const size = Math.abs(value);
  const fewest = size < 1e6 ? `${Math.round(size)}`.length : 1;
  for (let figures = MAX_FIGURES; figures >= fewest; figures--) {
    const text = sim.format(value, { figures });
    if (fits(text)) return text;
  }
  // A reading that passes through zero must not widen its column.
  return sim.format(value, mayWiden && size < 1 ? { decimals: 2 } : { figures: fewest });
}

/**
 * Why `value` was refused, in the field's own unit. A limit that is only there to keep the arithmetic
 * sound is named if it was crossed, as a round number that is allowed.
 * @param {AnyUi} ui
 * @param {{ label: string, symbol: string, value: number, min: number, max: number }} refused
 */
export function limitsInWords({ sim, t }, { label, symbol, value, min, max }) {
  /** @type {(limit: number) => string} */
  const withUnit = (limit) => `${sim.format(limit)}${symbol === "°" ? "" : " "}${symbol}`.trim();
  /** @type {(limit: number) => boolean} */
  const isEveryday = (limit) =>
    limit === 0 || (Math.abs(limit) >= 1e-4 && Math.abs(limit) < 1e6 && isRound(limit, 3));
  if (isEveryday(min) && isEveryday(max))
    return t("error.document-range", label, sim.format(min), withUnit(max));
  if (min > 0 && value <= 0) return t("limit.positive", label);
  const [key, limit, inwards] =
    value < min ? ["limit.least", min, Math.ceil] : ["limit.most", max, Math.floor];
  const power = 10 ** Math.floor(Math.log10(Math.abs(limit)));
  return t(key, label, withUnit(isRound(limit, 3) ? limit : inwards(limit / power) * power));
}
