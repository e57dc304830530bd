// Choosing where on Earth the sky is seen from.

/** @import { Observer } from "#wasm/orbits.js" */
/** @import { OrbitsUi } from "../types.js" */
import { stored } from "../../../page/storage.js";
import { button, toggle } from "../../../runtime/controls.js";
import { h } from "../../../runtime/dom.js";
import { textInput } from "../../../workbench/number-field.js";
import { note, section, select, shownIf } from "../../../workbench/widgets.js";

const PLACE_KEY = "gravity-place";

/** Degrees north and east, from the tz database. The string `cities` has their names. */
const CITIES = [
  [52.37, 4.9],
  [-36.87, 174.77],
  [52.5, 13.37],
  [50.83, 4.33],
  [30.05, 31.25],
  [41.85, -87.65],
  [12.18, -69.0],
  [-26.25, 28.0],
  [22.53, 88.37],
  [6.45, 3.4],
  [51.51, -0.13],
  [34.05, -118.24],
  [40.4, -3.68],
  [19.4, -99.15],
  [40.71, -74.01],
  [5.83, -55.17],
  [48.87, 2.33],
  [64.15, -21.85],
  [41.9, 12.48],
  [-23.53, -46.62],
  [31.23, 121.47],
  [1.28, 103.85],
  [-33.87, 151.22],
  [35.65, 139.74],
].map(([latitude, longitude]) => ({ latitude, longitude }));

/**
 * Makes `place` the reader's own, for every scene that names none. Only a page remembers it.
 * @param {OrbitsUi} ui
 * @param {Observer | null} place
 */
function keep({ sim, isPage }, place) {
  sim.ownPlace = place;
  if (isPage) stored(() => localStorage.setItem(PLACE_KEY, JSON.stringify(place)));
}

/** @param {OrbitsUi} ui */
export function recallPlace(ui) {
  const { sim, isPage } = ui;
  if (isPage) stored(() => (sim.ownPlace = JSON.parse(localStorage.getItem(PLACE_KEY) ?? "null")));
  ui.on("place", () => {
    keep(ui, sim.observer);
    ui.toast(placeInWords(ui));
  });
}

/** @type {(ui: OrbitsUi, place: Observer | null) => void} */
function standAt(ui, place) {
  ui.sim.observer = place;
  keep(ui, place);
}

/**
 * Reads "52.37, 4.9", "52,37 4,9", "33.9 S 151.2 E" or "52°22′N 4°54′E".
 * @param {string} text
 * @returns {Observer | undefined}
 */
export function typedPlace(text) {
  const number = text.includes(".") ? /[-−]?\d*\.?\d+/g : /[-−]?\d+(,\d+)?/g;
  const numbers = text.match(number) ?? [];
  const letters = text.toUpperCase().match(/\p{L}+/gu) ?? [];
  const each = numbers.length / 2;
  const isKnown = letters.every((letter) => /^[NSZEOW][BL]?$/.test(letter));
  if (!(each === 1 || (/[°º]/.test(text) && [2, 3].includes(each))) || !isKnown) return undefined;
  const angles = [numbers.slice(0, each), numbers.slice(each)].map((parts) => {
    const sizes = parts.map((part) => Number(part.replace(/[-−]/, "").replace(",", ".")));
    const degrees = sizes.reduceRight((finer, size) => size + finer / 60);
    return /[-−]/.test(parts[0]) ? -degrees : degrees;
  });
  const has = (/** @type {RegExp} */ side) => letters.some((letter) => side.test(letter));
  const [north, east] = letters[1] && /^[NSZ]/.test(letters[1]) ? angles.reverse() : angles;
  return {
    latitude: has(/^[SZ]/) ? -Math.abs(north) : north,
    longitude: has(/^W/) ? -Math.abs(east) : east,
  };
}

/** @param {OrbitsUi} ui */
function placeInWords({ sim: { observer }, t, number }) {
  if (!observer) return "";
  const points = t("compass").split(" ");
  /** @type {(degrees: number, point: number) => string} */
  const angle = (degrees, point) =>
    `${number(Math.abs(degrees))}° ${points[point + (degrees < 0 ? 4 : 0)]}`;
  return `${angle(observer.latitude, 0)}  ${angle(observer.longitude, 2)}`;
}

/** @param {OrbitsUi} ui */
function cityList(ui) {
  const { sim, t } = ui;
  function chosen() {
    const place = sim.observer;
    /** @param {Observer} city */
    const isHere = (city) =>
      city.latitude === place?.latitude && city.longitude === place.longitude;
    return place ? `${CITIES.findIndex(isHere)}` : "";
  }
  /** @returns {[string, string][]} */
  function options() {
    /** @type {[string, string][]} */
    const cities = t("cities")
      .split(",")
      .map((name, index) => [`${index}`, name]);
    cities.sort(([, a], [, b]) => (a < b ? -1 : 1));
    if (chosen() === "-1") cities.unshift(["-1", t("place.other")]);
    return [["", t(sim.observer ? "place.none" : "place.choose")], ...cities];
  }
  const set = (/** @type {string} */ index) => standAt(ui, index ? CITIES[Number(index)] : null);
  return select(ui, "place.city", options, chosen, set);
}

/** @param {OrbitsUi} ui */
function coordinates(ui) {
  /** @param {string} text */
  function set(text) {
    const place = typedPlace(text);
    if (
      text.trim() &&
      !(place && Math.abs(place.latitude) <= 90 && Math.abs(place.longitude) <= 180)
    )
      throw Object.assign(new Error(), { code: "place" });
    standAt(ui, place ?? null);
  }
  const input = textInput(ui, { label: "place.typed", get: () => placeInWords(ui), set });
  ui.watch(() => (input.placeholder = ui.t("place.typed")));
  return input;
}

/** @param {OrbitsUi} ui */
function askBrowser(ui) {
  /** @param {GeolocationPosition} position */
  function found({ coords: { latitude, longitude } }) {
    if (ui.signal.aborted) return;
    ui.sim.observer = null;
    keep(ui, { latitude, longitude });
  }
  const failed = () => ui.toast(ui.t("place.failed"));
  navigator.geolocation.getCurrentPosition(found, failed, { timeout: 20_000 });
}

/**
 * To some ten kilometres.
 * @param {Observer} place
 */
const rounded = ({ latitude, longitude }) => ({
  latitude: Math.round(10 * latitude) / 10,
  longitude: Math.round(10 * longitude) / 10,
});

/**
 * A clip of the sky shows it from the reader's own place only if they tick this.
 * @param {OrbitsUi} ui
 */
export function placeForClip({ sim, t }) {
  const { ownPlace, lookUp, azimuth, altitude } = sim;
  if (!ownPlace || !lookUp) return undefined;
  const view = { observer: rounded(ownPlace), azimuth, altitude };
  return {
    text: t("place.clip"),
    apply: (/** @type {object} */ copy) => Object.assign(copy, view),
  };
}

/**
 * Says that the reader's own place is not shared, and lets them share it, rounded.
 * @param {OrbitsUi} ui
 */
export function privacy(ui) {
  const { sim } = ui;
  function share() {
    const own = sim.ownPlace;
    sim.observer = own && rounded(own);
    sim.ownPlace = own;
  }
  const parts = [note(ui, "place.private"), button(ui, "place.share", share)];
  const isShown = () => !!sim.ownPlace && sim.scales().earth !== undefined;
  return shownIf(ui, isShown, h("div", { class: "gt-section" }, ...parts));
}

/** @param {OrbitsUi} ui */
export function placeControls(ui) {
  const { sim } = ui;
  /** @param {boolean} isOn */
  function pick(isOn) {
    sim.pickingPlace = isOn;
    if (isOn) sim.paused = true;
  }
  const ways = [
    cityList(ui),
    coordinates(ui),
    toggle(ui, "place.globe", () => sim.pickingPlace, pick),
    button(ui, "place.mine", () => askBrowser(ui)),
  ];
  return section(ui, "place", h("div", { class: "gt-pairs gt-place" }, ...ways));
}

/**
 * The observer on the globe. It is no part of the canvas, and so of no picture or clip.
 * @param {OrbitsUi} ui
 */
export function pin(ui) {
  const element = h("div", { class: "gt-pin", hidden: "" });
  ui.everyFrame(() => {
    const at = ui.sim.observerOnScreen;
    element.toggleAttribute("hidden", !at);
    if (at) element.style.translate = `${at.x}px ${at.y}px`;
  });
  return element;
}
