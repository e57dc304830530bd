// From the form's values to the code that is copied.

/** @import { Attributes } from "../../page/embed-code.js" */
/** @import { Strings } from "../../runtime/types.js" */
import { elementCode, frameCode, markup, scriptCode } from "../../page/embed-code.js";

/** @type {Record<string, string>} */
const PALETTES = {
  natural: "",
  sunset: "#f59e0b, #f43f5e, #d946ef, #fb7185",
  ocean: "#0ea5e9, #14b8a6, #6366f1, #22d3ee",
};
/** @type {Record<string, string>} */
const INKS = { dark: "white", light: "black", auto: "CanvasText; color-scheme: light dark" };

/** Enough to bend the orbits, and little enough to leave most planets in them. */
const POINTER_MASS = "300";

/** studio.css keeps the focus clear of this height. */
const BANNER =
  "position: relative; display: grid; align-items: center; height: clamp(200px, 28vw, 360px)";
const BEHIND = "position: absolute; inset: 0; width: 100%; height: 100%";
const HEADING =
  "position: relative; max-width: 9em; margin: 0 6%; font-size: clamp(20px, 3vw, 40px); line-height: 1.1";

/**
 * The element's attributes, which the iframe has in its address.
 * @param {Record<string, string>} values
 * @returns {Attributes}
 */
function attributesOf({ use, preset, theme, x, y, zoom, controls, paused, pulls }) {
  const isBanner = use === "banner";
  return {
    preset: preset !== "own" && preset,
    theme: theme !== "dark" && theme,
    backdrop: isBanner,
    controls: !isBanner && !!controls,
    paused: !isBanner && !!paused,
    "pointer-mass": !!pulls && POINTER_MASS,
    centre: (isBanner || x !== "50" || y !== "50") && `${x}% ${y}%`,
    zoom: zoom !== "1" && zoom,
  };
}

/** @param {Record<string, string>} values */
const paletteOf = ({ palette, colour1, colour2, colour3 }) =>
  PALETTES[palette] ?? [colour1, colour2, colour3].join(", ");

/** @type {(values: Record<string, string>, json?: string) => string} */
function element(values, json) {
  const colours = paletteOf(values);
  const styles = [values.use === "banner" && BEHIND, colours && `--gravity-palette: ${colours}`];
  const style = styles.filter(Boolean).join("; ");
  return elementCode("toy", { ...attributesOf(values), style }, json);
}

/** @type {(values: Record<string, string>, json: string | undefined, words: Strings) => string} */
function frame(values, json, words) {
  const scene = json && JSON.stringify(JSON.parse(json));
  const place =
    values.use === "banner"
      ? { style: `${BEHIND}; border: 0`, tabindex: "-1", "aria-hidden": "true" }
      : { width: "100%", height: "460", style: "border: 0; border-radius: 14px" };
  const attributes = { ...attributesOf(values), palette: paletteOf(values), lang: words.language };
  return frameCode("toy", { ...attributes, scene }, { title: "Gravity Toy", ...place });
}

/**
 * @param {Record<string, string>} values The form's.
 * @param {string | undefined} json A document that is known to open.
 * @param {Strings} words
 */
export function codeFor(values, json, words) {
  const isFrame = values.kind === "frame";
  const scene = isFrame ? frame(values, json, words) : element(values, json);
  const heading = markup(
    "h1",
    { style: `${HEADING}; color: ${INKS[values.theme]}` },
    words.heading,
  );
  const banner = markup("header", { style: BANNER }, `\n${scene}\n${heading}\n`);
  const placed = values.use === "banner" ? banner : scene;
  return isFrame ? placed : `${scriptCode("toy")}\n${placed}`;
}
