// Full screen and the light theme: what a projector needs.

/** @import { AnyUi } from "../runtime/controls.js" */
import { button, toggle } from "../runtime/controls.js";
import { h } from "../runtime/dom.js";
import { iconButton } from "./icons.js";

/** On a full screen larger than this, everything is magnified so that it reads from the back. */
const DESIGNED_FOR = { width: 1100, height: 620 };

/**
 * The root is scaled, which a full-screen element cannot be, so its parent goes full screen.
 * @param {AnyUi} ui
 */
const holder = ({ root }) => root.parentElement ?? /** @type {ShadowRoot} */ (root.parentNode).host;

/** @param {AnyUi} ui */
const isFull = (ui) => holder(ui).matches(":fullscreen");

/** @param {AnyUi} ui */
function toggleFull(ui) {
  const change = isFull(ui) ? document.exitFullscreen() : holder(ui).requestFullscreen();
  change.catch(() => ui.toast(ui.t("fullScreen.refused")));
}

/** @param {AnyUi} ui */
const fullLabel = (ui) => () => ui.t(isFull(ui) ? "fullScreen.leave" : "fullScreen");

/** @param {AnyUi} ui */
export function followFullScreen(ui) {
  const { root, signal } = ui;
  function fit() {
    const roominess = Math.min(innerWidth / DESIGNED_FOR.width, innerHeight / DESIGNED_FOR.height);
    root.classList.toggle("gt-full", isFull(ui));
    root.style.setProperty("--magnify", `${Math.max(1, Math.floor(roominess * 16) / 16)}`);
    ui.refresh();
  }
  for (const type of ["fullscreenchange", "resize"]) addEventListener(type, fit, { signal });
}

/** @param {AnyUi} ui */
export function fullScreenButton(ui) {
  const name = () => (isFull(ui) ? "shrink" : "expand");
  const element = iconButton(ui, name, fullLabel(ui), () => toggleFull(ui));
  element.classList.add("gt-roomy");
  element.hidden = !document.fullscreenEnabled;
  return element;
}

/**
 * For a scene's View tab: full screen where the bar has no room for it, and an element's theme. A
 * page has that in its header.
 * @param {AnyUi} ui
 */
export function screenChoices(ui) {
  const light = toggle(
    ui,
    "theme.light",
    () => ui.sim.theme === "light",
    (on) => ui.set("theme", on ? "light" : "dark"),
  );
  const full = button(ui, fullLabel(ui), () => toggleFull(ui));
  full.classList.add("gt-cramped");
  full.hidden = !document.fullscreenEnabled;
  if (ui.isPage) return full;
  return h("div", { class: "gt-row" }, light, full);
}
