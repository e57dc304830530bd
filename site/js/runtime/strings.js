/** @import { Language, SceneError, Strings } from "./types.js" */

/** @type {Record<Language, Strings>} */
export const commonStrings = {
  en: {
    language: "en",
    controls: "Controls",
    presets: "Presets",
    reset: "Reset",
    pause: "Pause",
    resume: "Resume",
    paused: "Paused.",
    ownScene: "Own scene",
    progress: "Working…",
    unsupported: "This simulation needs WebAssembly, which this browser lacks or has blocked.",
    crashed: "The simulation stopped because of an error. Reload the page to start again.",
  },
  nl: {
    language: "nl",
    controls: "Bediening",
    presets: "Presets",
    reset: "Reset",
    pause: "Pauze",
    resume: "Hervat",
    paused: "Gepauzeerd.",
    ownScene: "Eigen scène",
    progress: "Bezig…",
    unsupported: "Deze simulatie heeft WebAssembly nodig. Deze browser mist of blokkeert dat.",
    crashed: "De simulatie is door een fout gestopt. Herlaad de pagina om opnieuw te beginnen.",
  },
};

/**
 * What a scene is called: by its document, or else by its lesson.
 * @param {{ title?: string, brief?(): { title: string } }} sim
 */
export const titleOf = (sim) => sim.brief?.().title ?? sim.title ?? "";

/**
 * Our language for a tag such as `nl-BE`, if we have it.
 * @param {string | null | undefined} tag
 * @returns {Language | undefined}
 */
export function languageOf(tag) {
  const primary = tag?.toLowerCase().split("-")[0];
  return primary === "nl" || primary === "en" ? primary : undefined;
}

/**
 * Fills in `{0}`, `{1}` and so on.
 * @param {string} template
 * @param {(string | number)[]} values
 */
export function fill(template, values) {
  return template.replace(/\{(\d)\}/g, (_, index) => `${values[index] ?? ""}`);
}

/**
 * Why a request was refused, in the words of `strings` if they have any for it.
 * @type {(error: SceneError, strings: Strings) => string}
 */
export function explain({ code, details = [], message }, strings) {
  const template = (code !== "argument" || details.length) && strings[`error.${code}`];
  return template ? fill(template, details) : message;
}

/**
 * Whether the simulation threw `error` to refuse a request, and so is still sound.
 * @param {any} error
 * @returns {error is SceneError}
 */
export function isRefusal(error) {
  return typeof error?.code === "string";
}
