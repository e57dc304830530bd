/** @import { Strings } from "./types.js" */
import themeCss from "../../../src/view/theme.css";
import { adoptStyles, h, setAttribute, setText } from "./dom.js";
import css from "./widget.css";

const TOAST_MS = 3000;
const TOAST_MS_PER_LETTER = 45;

let mounted = 0;

/**
 * The elements that every scene is shown in.
 * @param {HTMLElement | ShadowRoot} container
 * @param {{ name: string, css?: string, zooms?: boolean }} scene
 * @param {boolean} guest
 */
export function createView(container, scene, guest) {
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
  );
  const overlay = h("div", { class: "gt-overlay" });
  const progress = h("progress", { class: "gt-progress", part: "progress", hidden: "" });
  const toastLine = h("p", { class: "gt-toast", part: "toast", role: "status" });
  const spoken = h("p", { class: "gt-unseen", role: "status" });
  const screen = h(
    "div",
    { class: "gt-screen", part: "stage" },
    ...[stage, overlay, keys, progress, summary, spoken],
  );
  const panel = h("div", { class: "gt-panel", part: "controls", role: "group", hidden: "" });
  const failureLine = h("p", { class: "gt-failure", part: "error", role: "alert" });
  const toasts = h("div", { class: "gt-toasts" }, toastLine);
  const root = h("div", { class: `gt gt-${scene.name}` }, screen, panel, toasts);
  root.classList.toggle("gt-guest", guest);
  root.classList.toggle("gt-zooms", !!scene.zooms);
  container.append(root);
  const allCss = themeCss + css + (scene.css ?? "");
  adoptStyles(root, allCss);
  // The help is for who came by keyboard, not for who clicked and then pressed a key.
  for (const type of ["focus", "blur"]) {
    stage.addEventListener(type, () =>
      root.classList.toggle("gt-keyed", type === "focus" && stage.matches(":focus-visible")),
    );
  }

  let toastTimer = 0;
  return {
    ...{ root, stage, canvas, overlay, panel, summary },
    adoptStyles: () => adoptStyles(root, allCss),
    /** @param {{ backdrop: boolean, bare: boolean, controls: boolean, light: boolean, failure: string, strings: Strings, language: string }} state */
    arrange({ backdrop, bare, controls, light, failure, strings, language }) {
      if (failure) root.replaceChildren(failureLine);
      root.inert = backdrop && !failure;
      root.classList.toggle("gt-backdrop", backdrop);
      root.classList.toggle("gt-bare", bare);
      root.classList.toggle("gt-light", light);
      root.classList.toggle("gt-controlled", controls && !failure);
      panel.hidden = !controls;
      setAttribute(root, "lang", language);
      setAttribute(stage, "aria-label", strings.label);
      setAttribute(panel, "aria-label", `${strings.label}: ${strings.controls}`);
      setAttribute(progress, "aria-label", strings.progress);
      setText(keys, strings.keys);
      setText(failureLine, strings[failure] ?? "");
    },
    /** @param {number | undefined} part */
    showProgress(part) {
      progress.hidden = part === undefined;
      if (part !== undefined) progress.value = part;
    },
    /** @param {string} text */
    toast(text) {
      setText(toastLine, text);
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
