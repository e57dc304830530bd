// Dates in words. With a place on Earth they are in the reader's own zone, unless UTC is asked for.

/** @import { OrbitsUi, Simulation } from "../types.js" */

const DAY_MS = 86_400_000;
const FIRST_GREGORIAN_DAY = Date.UTC(1582, 9, 15);

/** @type {WeakSet<Simulation>} */
const wantingUtc = new WeakSet();
/** Made when it is first needed, since that takes 15 ms. @type {Intl.DateTimeFormat | undefined} */
let zoneFormat;

/** @param {OrbitsUi} ui */
export const isInOwnZone = ({ sim }) => !wantingUtc.has(sim) && sim.observer !== null;

/** @param {OrbitsUi} ui */
export function switchZone({ sim }) {
  if (!wantingUtc.delete(sim)) wantingUtc.add(sim);
}

/**
 * Such as UTC, CEST or GMT-5.
 * @param {OrbitsUi} ui
 * @param {Date} date
 */
export function zone(ui, date) {
  if (!isInOwnZone(ui)) return "UTC";
  zoneFormat ??= new Intl.DateTimeFormat(undefined, { timeZoneName: "short" });
  return zoneFormat.formatToParts(date).find(({ type }) => type === "timeZoneName")?.value ?? "";
}

/**
 * The date that reads in UTC as `date` does on the reader's clock.
 * @type {(ui: OrbitsUi, date: Date) => Date}
 */
export const onClock = (ui, date) =>
  isInOwnZone(ui) ? new Date(+date - 60_000 * date.getTimezoneOffset()) : date;

/** @type {(ui: OrbitsUi, day: number, month: number) => string} */
const dayOfYear = ({ t }, day, month) => `${day} ${t("months").split(" ")[month]}`;

/**
 * @param {OrbitsUi} ui
 * @param {Date} date
 */
export function day(ui, date) {
  const shown = onClock(ui, date);
  const year = shown.getUTCFullYear();
  const era = year < 1 ? `${1 - year} ${ui.t("bc")}` : year;
  return `${dayOfYear(ui, shown.getUTCDate(), shown.getUTCMonth())} ${era}`;
}

/** @type {(ui: OrbitsUi, date: Date, hasSeconds?: boolean) => string} */
export const clockTime = (ui, date, hasSeconds) =>
  onClock(ui, new Date(+date + 500))
    .toISOString()
    .slice(-13, hasSeconds ? -5 : -8);

/** @type {(ui: OrbitsUi, date: Date) => string} */
export const dayAndTime = (ui, date) =>
  `${day(ui, new Date(+date + 500))}, ${clockTime(ui, date)} ${zone(ui, date)}`;

/**
 * The time of `date`, with its day unless that is the day of `other`.
 * @type {(ui: OrbitsUi, date: Date, other: Date) => string}
 */
export function timeBeside(ui, date, other) {
  const shown = onClock(ui, date);
  const itsDay = dayOfYear(ui, shown.getUTCDate(), shown.getUTCMonth());
  return `${day(ui, date) === day(ui, other) ? "" : `${itsDay} `}${clockTime(ui, date)}`;
}

/**
 * Before our calendar began, names it and gives the day that history books have.
 * @param {OrbitsUi} ui
 */
export function calendarNote(ui) {
  const { date } = ui.sim;
  if (!(date && +date < FIRST_GREGORIAN_DAY)) return "";
  // Counted from 1 March 4801 BC, in Julian years of 1461 quarter days.
  const days = Math.floor(+onClock(ui, date) / DAY_MS) + 2_472_670;
  const ofYear = days - Math.floor((1461 * Math.floor((4 * days + 3) / 1461)) / 4);
  const month = Math.floor((5 * ofYear + 2) / 153);
  const ofMonth = ofYear - Math.floor((153 * month + 2) / 5) + 1;
  return ui.t("calendar", dayOfYear(ui, ofMonth, (month + 2) % 12));
}
