// The player's own calendar. A day is a text such as "2027-03-14", so that days compare as texts do.

/** @import { DotsGame } from "#wasm/dots.js" */
/** @import { Ui } from "../../runtime/types.js" */

const DAY_MS = 86_400_000;
const HALF_A_YEAR = 182;

/** @param {number} time */
export const dayInUtc = (time) => new Date(time).toISOString().slice(0, 10);

/** The day that it is where the player is, or was at another `time`. */
export const today = (time = Date.now()) =>
  dayInUtc(time - new Date(time).getTimezoneOffset() * 60_000);

/** @type {(day: string, count: number) => string} */
export const addDays = (day, count) => dayInUtc(Date.parse(day) + count * DAY_MS);

/** @param {string} day */
export const daysSince = (day) => (Date.parse(today()) - Date.parse(day)) / DAY_MS;

/** @param {string} day */
export const mondayOf = (day) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/**
 * Making a format takes far longer than a frame has to spare.
 * @type {Map<string, Intl.DateTimeFormat>}
 */
const formats = new Map();

/** @satisfies {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  full: { weekday: "long", day: "numeric", month: "long", year: "numeric" },
  near: { weekday: "short", day: "numeric", month: "short" },
  far: { day: "numeric", month: "short", year: "numeric" },
  weekday: { weekday: "short" },
  month: { month: "long", year: "numeric" },
};

/** @type {(ui: Ui<DotsGame>, day: string, style: keyof typeof STYLES) => string} */
export function dayInWords(ui, day, style) {
  const key = ui.language() + style;
  const locale = ui.language() === "en" ? "en-GB" : ui.language();
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...STYLES[style], timeZone: "UTC" });
  formats.set(key, format);
  return format.format(new Date(day));
}

/**
 * Short enough for the bar of a narrow phone.
 * @type {(ui: Ui<DotsGame>, day: string) => string}
 */
export const nameOfDay = (ui, day) =>
  dayInWords(ui, day, Math.abs(daysSince(day)) < HALF_A_YEAR ? "near" : "far");

/**
 * Goes to a day's level, as it was left.
 * @type {(sim: DotsGame, day?: string) => void}
 */
export const openDay = (sim, day = today()) => sim.resumeLevel(JSON.stringify({ day }));
