// The solar system's time counts seconds from J2000: noon TT on 1 January 2000.

/** TT runs 69.184 s ahead of today's UTC. Leap seconds of other years are ignored. */
const EPOCH_MS = Date.UTC(2000, 0, 1, 12) - 69_184;

export const DAY = 86_400;
export const YEAR = 365.25 * DAY;

/** @param {number} time */
export const dateOf = (time) => new Date(EPOCH_MS + time * 1000);

export const now = () => (Date.now() - EPOCH_MS) / 1000;

/**
 * The time of `now`, of `2030-05-01` (at noon) or of `2030-05-01T18:30`, in UTC.
 * @param {string} text
 */
export function timeOf(text) {
  if (text === "now") return now();
  const [, day, clock = "12:00"] =
    /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d)?)Z?)?$/.exec(text) ?? [];
  const date = new Date(`${day}T${clock}Z`);
  // Date would read 30 February as a day in March.
  if (!day || !date.toJSON()?.startsWith(day)) {
    const message = `date must be "now" or a date such as 2030-05-01, not "${text}"`;
    throw Object.assign(new Error(message), { code: "date" });
  }
  return (date.getTime() - EPOCH_MS) / 1000;
}
