// The examples page: a form, the code that follows from it, and that code, running.

/** @import { ToySimulation } from "#wasm/toy.js" */
/** @import { CommonAttributes, SceneElement } from "../runtime/public-types.js" */
/** @import { SceneError } from "../runtime/types.js" */
/** @import { Pressed } from "./studio/preview.js" */
import { copyText } from "../page/clipboard.js";
import { translatePage } from "../page/language.js";
import { keepForm } from "../page/my-scenes/form.js";
import { loadRecorder } from "../runtime/recording.js";
import { explain, fill, isRefusal, languageOf, titleOf } from "../runtime/strings.js";
import { codeFor } from "./studio/code.js";
import { preview } from "./studio/preview.js";
import { studioStrings } from "./studio/strings.js";

const SAMPLE = `{
  "width": 800, "height": 450,
  "bodies": [
    { "name": "Sun", "x": 400, "y": 225, "mass": 2000, "fixed": true, "colour": "gold" },
    { "x": 490, "y": 225, "mass": 20, "orbits": "Sun", "planet": true },
    { "x": 260, "y": 225, "mass": 35, "orbits": "Sun", "planet": true },
    { "x": 400, "y": 30, "mass": 60, "orbits": "Sun", "planet": true }
  ]
}`;

translatePage();

/** @typedef {SceneElement<ToySimulation> & CommonAttributes & HTMLElement} ToyElement */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
const form = /** @type {HTMLFormElement} */ (byId("studio"));
const checker = /** @type {ToyElement} */ (byId("checker"));
const [stage, code, problem, copied] = ["preview", "code", "problem", "copied"].map(byId);
const show = preview(stage, takeOver);
const words = () => studioStrings[languageOf(document.documentElement.lang) ?? "nl"];
/** The latest scene that opened. While a slip is being mended, the code and the preview keep it. */
let sound = SAMPLE;

/**
 * The browser gives the cause of a syntax error in English, so only its line is taken from that.
 * @param {SceneError} error
 */
function explainSlip(error) {
  const line = error.code === "document-syntax" && /line (\d+)/.exec(error.message)?.[1];
  return `${explain(error, words())} ${line ? fill(words().near, [line]) : ""}`.trim();
}

/**
 * Takes `text` as the user's scene, or else says what is wrong with it.
 * @param {string} text
 */
function check(text) {
  const sim = checker.simulation;
  if (!sim) return "";
  try {
    sim.load(text);
    // A save opens too, but it is no JSON.
    sound = text.trim().startsWith("{") ? text.trim() : sim.document();
    return "";
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return explainSlip(error);
  }
}

function update() {
  const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const { use, theme, preset, palette, kind, json } = values;
  Object.assign(form.dataset, { use, preset, palette });
  Object.assign(stage.dataset, { use, theme });
  for (const part of document.querySelectorAll("[data-kind]"))
    part.toggleAttribute("hidden", part.getAttribute("data-kind") !== kind);
  problem.textContent = preset === "own" ? check(json) : "";
  form.json.ariaInvalid = `${!!problem.textContent}`;
  code.textContent = codeFor(values, preset === "own" ? sound : undefined, words());
  show(code.textContent);
  copied.textContent = "";
}

/**
 * What is pressed in the preview goes into the form, and so into the code.
 * @param {Partial<Pressed>} changes
 */
function takeOver({ preset = form.preset.value, paused = form.paused.checked }) {
  form.preset.value = preset || "own";
  form.paused.checked = paused;
  form.paused.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A banner keeps the scene clear of its heading, and has nobody to fill a sandbox. */
function suitPlace() {
  const isBanner = form.use.value === "banner";
  form.x.value = isBanner ? 75 : 50;
  if (isBanner && form.preset.value === "playground") form.preset.value = "solar";
}

async function copy() {
  copied.classList.toggle("refused", !!problem.textContent);
  if (problem.textContent) {
    copied.textContent = words().unsound;
    return form.json.focus();
  }
  getSelection()?.selectAllChildren(code);
  copied.textContent = (await copyText(code.textContent)) ? words().copied : words().select;
}

/** A clip is of the Toy in the preview. From disk an iframe keeps that to itself, so the form changes over. */
async function offerClip() {
  if (!toyInPreview()) {
    form.kind.value = "element";
    update();
  }
  const recorder = await loadRecorder().catch(() => {
    copied.classList.add("refused");
    copied.textContent = words().noRecorder;
  });
  recorder?.openDialog({
    name: "gravity-toy",
    language: languageOf(document.documentElement.lang) ?? "nl",
    isLight: document.documentElement.dataset.theme === "light",
    record: (options) => toyInPreview().record(options),
  });
}

/** @returns {ToyElement} */
const toyInPreview = () =>
  (stage.shadowRoot.querySelector("iframe")?.contentDocument ?? stage.shadowRoot).querySelector(
    "gravity-toy",
  );

/** The title in the user's own scene, or else the choices that show most. */
function title() {
  const choices = form.querySelectorAll(":is([name=preset], [name=palette]):checked + span");
  const own = form.preset.value === "own" && titleOf(checker.simulation ?? {});
  return own || [...choices].map((choice) => choice.textContent).join(" · ");
}

form.json.value ||= SAMPLE;
byId("local").hidden = !/^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
addEventListener("input", ({ target }) => {
  if (/** @type {HTMLInputElement} */ (target).name === "use") suitPlace();
  update();
});
form.addEventListener("submit", (event) => event.preventDefault());
byId("clip").addEventListener("click", offerClip);
byId("copy").addEventListener("click", copy);
// Browsers bring a form's values back after a reload or Back, just before `pageshow`.
for (const type of ["pageshow", "languagechange"]) addEventListener(type, update);
checker.addEventListener("ready", update);
update();
keepForm(form, { title, update });
