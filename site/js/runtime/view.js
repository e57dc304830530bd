import { adoptStyles, h, setText } from "./dom.js";
import css from "./widget.css";

const TOAST_MS = 3000;
const TOAST_MS_PER_LETTER = 45;

let mounted = 0;

/**
 * The elements that every scene is shown in.
 * @param {HTMLElement | ShadowRoot} container
 * @param {{ name: string, css?: string }} scene
 */
export function createView(container, scene) {
  const id = `gravity-${scene.name}-${++mounted}`;
  const canvas = h("canvas", { part: "canvas", "aria-hidden": "true" });
  const summary = h("p", { class: "gt-unseen", id: `${id}-summary` });
  const keys = h("p", { class: "gt-keys", part: "keys", id: `${id}-keys` });
  const stage = h(
    "div",
    {
      class: "gt-stage",
      role: "application",
      tabindex: 0,
      "aria-describedby": `${summary.id} ${keys.id}`,
    },
    canvas,
    keys,
  );
  const overlay = h("div", { class: "gt-overlay" });
  const progress = h("progress", { class: "gt-progress", part: "progress", hidden: "" });
  const toastLine = h("p", { class: "gt-toast", part: "toast", role: "status" });
  const toasts = h("div", { class: "gt-toasts" }, toastLine);
  const spoken = h("p", { class: "gt-unseen", role: "status" });
  const screen = h(
    "div",
    { class: "gt-screen", part: "stage" },
    stage,
    overlay,
    progress,
    summary,
    spoken,
  );
  const panel = h("div", { class: "gt-panel", part: "controls", role: "group", hidden: "" });
  const failure = h("p", { class: "gt-failure", part: "error", role: "alert" });
  const root = h("div", { class: `gt gt-${scene.name}` }, screen, panel, toasts);
  adoptStyles(container, css + (scene.css ?? ""));
  container.append(root);

  let toastTimer = 0;
  return {
    root,
    stage,
    canvas,
    overlay,
    panel,
    progress,
    summary,
    keys,
    failure,
    /** @param {string} text */
    toast(text) {
      toastLine.textContent = text;
      clearTimeout(toastTimer);
      toastTimer = setTimeout(setText, TOAST_MS + text.length * TOAST_MS_PER_LETTER, toastLine, "");
    },
    /** @param {string} text */
    announce: (text) => setText(spoken, text),
    remove() {
      clearTimeout(toastTimer);
      root.remove();
      // Gives the pixels back now; Safari would hold them until a garbage collection.
      canvas.width = 0;
    },
  };
}

/** @typedef {ReturnType<typeof createView>} View */
