// One way in for a document, a save or any file that the scene reads: picked, dropped or pasted.

/** @import { AnyUi } from "../runtime/controls.js" */
import { button, isOffered } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";

/** Far above what the readers take, so that they name their own limits; this only spares memory. */
const MAX_READ_BYTES = 200_000_000;

/**
 * Unlike `Blob.text()`, a `FileReader` honours the byte-order mark of UTF-16.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
function textIn(file) {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(reader.error ? undefined : `${reader.result}`);
    reader.readAsText(file);
  });
}

/**
 * @param {AnyUi} ui
 * @param {(text: string) => unknown} open It may give the message to show.
 * @param {string} text
 * @param {string} message
 */
function openText(ui, open, text, message) {
  ui.attempt(() => {
    const own = open(text);
    ui.toast(typeof own === "string" ? own : message);
  });
}

/**
 * @param {AnyUi} ui
 * @param {(text: string) => unknown} open
 * @param {File} file
 */
async function openFile(ui, open, file) {
  if (file.size > MAX_READ_BYTES) return ui.toast(ui.t("open.huge", file.name));
  const text = await textIn(file);
  if (ui.signal.aborted) return;
  if (text === undefined) ui.toast(ui.t("open.unreadable", file.name));
  else openText(ui, open, text, ui.t("open.done", file.name));
}

/**
 * @param {AnyUi} ui
 * @param {(text: string) => unknown} [open]
 */
export function openButton(ui, open = ui.open) {
  const input = h("input", { type: "file", hidden: "" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
    if (file) openFile(ui, open, file);
  });
  return h(
    "div",
    { class: "gt-row" },
    button(ui, "open", () => input.click()),
    input,
  );
}

/**
 * Opens what is dropped on the scene or pasted into it, wherever the Scenes tab is offered.
 * @param {AnyUi} ui
 * @param {(text: string) => unknown} open
 */
export function takeDroppedFiles(ui, open) {
  const { root, signal } = ui;
  const isAllowed = () => isOffered(ui, "presets", true);
  root.addEventListener("dragover", (event) => {
    if (!isAllowed() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("gt-dropping");
  });
  root.addEventListener("dragleave", () => root.classList.remove("gt-dropping"));
  root.addEventListener("drop", (event) => {
    root.classList.remove("gt-dropping");
    const file = event.dataTransfer?.files[0];
    if (!file || !isAllowed()) return;
    event.preventDefault();
    openFile(ui, open, file);
  });
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const isOurs = ui.isPage || root.matches(":focus-within");
    const isTyped = event
      .composedPath()
      .some((node) => /** @type {Element} */ (node).matches?.("input, textarea"));
    const text = event.clipboardData?.getData("text");
    if (!isOurs || isTyped || !text || !isAllowed()) return;
    event.preventDefault();
    // A pasted link holds its save after this.
    openText(ui, open, text.replace(/^[^{#]+#scene=/, ""), ui.t("open.pasted"));
  }
  // With the focus outside a field, browsers send a paste to the body.
  root.ownerDocument.addEventListener("paste", paste, { signal });
}
