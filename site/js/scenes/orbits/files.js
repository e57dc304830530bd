/** @import { OrbitsUi, Simulation } from "./types.js" */
import { button, fileButton, section } from "../../runtime/controls.js";
import { download } from "../../runtime/dom.js";
import { MAX_SAVE_BYTES, openSave } from "../../runtime/saves.js";

/**
 * Opens a universe file, a JSON scene or a save.
 * @param {OrbitsUi} ui
 * @param {File} file
 */
async function open(ui, file) {
  const { sim, t, toast } = ui;
  if (file.size > MAX_SAVE_BYTES) return toast(t("error.file-size"));
  const text = await file.text().catch(() => undefined);
  if (ui.signal.aborted) return;
  if (text === undefined) return toast(t("unreadable", file.name));
  const isSave = text.trimStart().startsWith("gravity.");
  const load = () => {
    sim.load(text);
    sim.paused = sim.reducedMotion;
  };
  if (!(isSave ? openSave(ui, text) : ui.attempt(load))) return;
  toast(t("opened", file.name, ui.number(sim.bodyCount)));
}

/**
 * A name as one cell that a spreadsheet will not run as a formula.
 * @param {string} name
 */
function cell(name) {
  const text = /^\s*[=+\-@]/.test(name) ? `'${name}` : name;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * The bodies as CSV, with every digit.
 * @param {Simulation} sim
 */
function toCsv(sim) {
  const numbers = sim.bodies();
  const rows = sim.names().map((name, i) => [cell(name), ...numbers.subarray(6 * i, 6 * i + 6)]);
  return ["name,x,y,vx,vy,mass,radius", ...rows, ""].join("\r\n");
}

/**
 * The file buttons. Where they are shown, a file may also be dropped on the scene.
 * @param {OrbitsUi} ui
 */
export function filesSection(ui) {
  const { root } = ui;
  root.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("gt-dropping");
  });
  root.addEventListener("dragleave", () => root.classList.remove("gt-dropping"));
  root.addEventListener("drop", (event) => {
    root.classList.remove("gt-dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(ui, file);
  });
  const exportCsv = () => download("bodies.csv", new Blob([toCsv(ui.sim)], { type: "text/csv" }));
  return section(
    ui,
    "files",
    fileButton(ui, "open", ".txt,.json,text/plain,application/json", (file) => open(ui, file)),
    button(ui, "export", exportCsv),
  );
}
