// What an observer sees, in words.

/** @import { LocalEclipse, SkyEvent } from "#wasm/orbits.js" */
/** @import { OrbitsUi } from "../types.js" */
import * as format from "../format.js";
import { clockTime, timeBeside } from "./dates.js";

/** A best moment is given if it is this far from the event itself. */
const WORTH_TELLING_MS = 600_000;

/** @type {(ui: OrbitsUi, value: number, decimals?: number) => string} */
const degrees = ({ number }, value, decimals = 0) =>
  // Adding zero takes the sign from −0.
  `${number(Number(value.toFixed(decimals)) + 0, { minimumFractionDigits: decimals }).replace("-", "−")}°`;

/** Rounded down, since 99.6% is no totality. @type {(ui: OrbitsUi, part: number) => string} */
const percent = ({ number }, part) =>
  `${number(part > 0.99 ? Math.floor(1000 * part) / 10 : Math.round(100 * part))}%`;

/** Such as 6h 45m 09s. @type {(value: number, signs: string) => string} */
function sexagesimal(value, [whole, minute, second]) {
  const seconds = Math.round(3600 * Math.abs(value));
  const [minutes, rest] = [seconds / 60, seconds].map((part) =>
    `${Math.floor(part) % 60}`.padStart(2, "0"),
  );
  return `${value < 0 ? "−" : ""}${Math.floor(seconds / 3600)}${whole} ${minutes}${minute} ${rest}${second}`;
}

/**
 * Where a body is in the observer's sky, as pairs of label and value.
 * @param {OrbitsUi} ui
 * @param {number} id
 */
export function sightingRows(ui, id) {
  const { sim, t } = ui;
  const { altitude, azimuth, rightAscension, declination, distance } = sim.observe(id);
  const { rises, sets } = sim.riseAndSet(id);
  const point = t("compass").split(" ")[Math.round(azimuth / 45) % 8];
  const never = t(rises || sets ? "sky.later" : altitude > 0 ? "sky.up" : "sky.down");
  // In two columns the name and the distance share a line, and then each pair does.
  return [
    [t("sky.distance"), format.length(ui, distance)],
    [t("sky.altitude"), degrees(ui, altitude, 1)],
    [t("sky.azimuth"), `${degrees(ui, azimuth, 1)} ${point}`],
    [t("sky.ra"), sexagesimal(rightAscension / 15, "hms")],
    [t("sky.dec"), sexagesimal(declination, "°′″")],
    [t("sky.rises"), rises ? clockTime(ui, rises) : never],
    [t("sky.sets"), sets ? clockTime(ui, sets) : never],
  ];
}

/**
 * What is total only under the horizon is partial to the observer.
 * @param {OrbitsUi} ui
 * @param {LocalEclipse} eclipse
 */
export function localTitle({ t }, { of, kind, date, centralBegins = date, centralEnds = date }) {
  return t(`eclipse.${of}.${centralBegins <= date && date <= centralEnds ? kind : "partial"}`);
}

/** @type {(eclipse: LocalEclipse) => string} */
function centralLength({ centralBegins, centralEnds }) {
  const seconds = Math.round((Number(centralEnds) - Number(centralBegins)) / 1000);
  return seconds ? `${Math.floor(seconds / 60)} min ${seconds % 60} s` : "";
}

/**
 * @param {OrbitsUi} ui
 * @param {LocalEclipse} eclipse
 */
export function eclipseRows(ui, eclipse) {
  const { t } = ui;
  const { kind, obscuration, horizonObscuration } = eclipse;
  const times = /** @type {const} */ ([
    "begins",
    "centralBegins",
    "greatest",
    "centralEnds",
    "ends",
  ]);
  const phase = t(kind === "annular" ? "local.ring" : "local.totality");
  const rows = [
    ...times.map((key) => [
      t(`local.${key}`, phase),
      eclipse[key] ? clockTime(ui, eclipse[key], true) : "",
    ]),
    [t("local.lasts", phase), centralLength(eclipse)],
    [t("local.covered"), obscuration ? percent(ui, obscuration) : ""],
    [t("sky.altitude"), degrees(ui, eclipse.altitude)],
  ];
  if (horizonObscuration !== undefined)
    rows.push([t("local.horizon", clockTime(ui, eclipse.date)), percent(ui, horizonObscuration)]);
  return rows.filter(([, value]) => value);
}

/**
 * The figures that tell whether an event is worth going out for.
 * @param {OrbitsUi} ui
 * @param {SkyEvent} event
 */
export function eventDetail(ui, { kind, date, distance, separation, local, seen }) {
  const { sim, t } = ui;
  if (distance !== undefined) return format.length(ui, distance, 5);
  const covered = local?.horizonObscuration ?? local?.obscuration;
  const isLow = local?.horizonObscuration !== undefined;
  const isMoved = seen && date && Math.abs(+seen - +date) > WORTH_TELLING_MS;
  return [
    kind === "conjunction" && t("event.apart", degrees(ui, separation ?? 0, 2)),
    kind === "eclipse" && covered && t("event.covered", percent(ui, covered)),
    kind === "eclipse" && local && !isLow && centralLength(local),
    seen &&
      local &&
      (isLow || local.altitude < 0.5
        ? t("event.low")
        : t("event.high", degrees(ui, local.altitude))),
    isMoved && t("event.best", timeBeside(ui, seen, date)),
    !seen && sim.observer && t("event.unseen"),
  ]
    .filter(Boolean)
    .join(", ");
}
