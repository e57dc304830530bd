// The examples page: a form, a live element, and the code that gives the same on another page.

/** @import { ToySimulation } from "#wasm/toy.js" */
/** @import { SceneElement } from "../runtime/element-types.js" */
import { translatePage } from "../page/language.js";
import { keepForm } from "../page/my-scenes/form.js";
import { embedCode } from "../workbench/embed-code.js";

/** @type {Record<string, string>} */
const PALETTES = {
  natural: "",
  sunset: "#f59e0b, #f43f5e, #d946ef, #fb7185",
  ocean: "#0ea5e9, #14b8a6, #6366f1, #22d3ee",
};
const OWN_SCENE = `{
  "width": 800, "height": 450,
  "bodies": [
    { "name": "Sun", "x": 400, "y": 225, "mass": 2000, "fixed": true, "colour": "hotpink" },
    { "x": 520, "y": 225, "mass": 20, "orbits": "Sun", "planet": true, "colour": "#4af" },
    { "x": 400, "y": 30, "mass": 60, "orbits": "Sun", "planet": true }
  ]
}`;

translatePage();

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
const form = /** @type {HTMLFormElement} */ (byId("studio"));
const toy = /** @type {SceneElement<ToySimulation>} */ (byId("preview"));
const [page, code, problem, copied] = ["preview-page", "code", "problem", "copied"].map(byId);

function chosen() {
  const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const { use, preset, theme, palette, x, y, zoom, json } = values;
  const colours = PALETTES[palette] ?? [values.colour1, values.colour2, values.colour3].join(", ");
  const isBanner = use === "banner";
  const attributes = {
    preset: preset !== "own" && preset,
    theme: theme !== "dark" && theme,
    backdrop: isBanner,
    controls: !isBanner && "controls" in values,
    centre: (isBanner || x !== "50" || y !== "50") && `${x}% ${y}%`,
    zoom: zoom !== "1" && zoom,
  };
  return { attributes, colours, isBanner, json: preset === "own" ? json.trim() : undefined };
}

function update() {
  const { attributes, colours, isBanner, json } = chosen();
  Object.assign(form.dataset, Object.fromEntries(new FormData(form)), { json: "" });
  page.className = `preview ${isBanner ? "banner" : ""} theme-${attributes.theme || "dark"}`;
  toy.style.setProperty("--gravity-palette", colours);
  if ((json ?? null) !== toy.scene) problem.textContent = "";
  // Setting an attribute to what it is would restart the scene.
  for (const [name, value] of Object.entries({ scene: json, ...attributes })) {
    if (!value) toy.removeAttribute(name);
    else toy.setAttribute(name, value === true ? "" : value);
  }
  toy.simulation?.draw();

  const place = isBanner && "position: absolute; inset: 0; height: 100%";
  const style = [place, colours && `--gravity-palette: ${colours}`].filter(Boolean).join("; ");
  const element = embedCode("toy", "pkg/toy.iife.js", { ...attributes, style }, json);
  const ink = { light: "black", auto: "CanvasText; color-scheme: light dark" }[
    `${attributes.theme}`
  ];
  const header = `<header style="position: relative; height: 320px; color: ${ink ?? "white"}">`;
  const heading = `<h1 style="position: relative">${page.querySelector("p").textContent}</h1>`;
  code.textContent = isBanner
    ? `${element.replace("\n", `\n${header}\n`)}\n${heading}\n</header>`
    : element;
  copied.hidden = true;
}

/** The title in the user's own scene, or else the choices that show most. */
function title() {
  const choices = form.querySelectorAll(":is([name=preset], [name=palette]):checked + span");
  return toy.simulation?.title || [...choices].map((choice) => choice.textContent).join(" · ");
}

form.json.value ||= OWN_SCENE;
form.addEventListener("input", ({ target }) => {
  // A banner keeps the scene clear of its heading.
  if (/** @type {HTMLInputElement} */ (target).name === "use")
    form.x.value = form.use.value === "banner" ? 75 : 50;
  update();
});
form.addEventListener("submit", (event) => event.preventDefault());
toy.addEventListener("error", ({ detail }) => (problem.textContent = detail.error.message));
byId("copy").addEventListener("click", async () => {
  getSelection()?.selectAllChildren(code);
  await navigator.clipboard.writeText(code.textContent);
  copied.hidden = false;
});
// Browsers bring a form's values back after a reload or Back, just before this.
for (const type of ["pageshow", "languagechange"]) addEventListener(type, update);
update();
keepForm(form, { title, update });
