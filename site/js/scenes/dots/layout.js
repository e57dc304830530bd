// Lays the game's own interface round the canvas, and moves between its modes.

/** @import { Table } from "./table.js" */
import { editorBar } from "./editor.js";
import { head } from "./head.js";
import { playBar } from "./play.js";
import { levelSelect } from "./select.js";
import { winCard } from "./win.js";

/** @type {["playing", "complete", "editing"]} */
const IN_A_LEVEL = ["playing", "complete", "editing"];

/** @param {Table} table */
export function layOut(table) {
  const { ui, status, shownIn } = table;
  const { root, stage } = ui;
  const select = levelSelect(table);
  const win = winCard(table);
  const play = playBar(table);
  const screen = /** @type {HTMLElement} */ (stage.parentElement);
  const [keys] = screen.querySelectorAll("p.gt-keys");
  screen.after(
    shownIn(["playing", "complete"], play),
    shownIn(["editing"], editorBar(table)),
    shownIn(["complete"], win.element),
  );
  root.prepend(shownIn(["select"], select.element), shownIn(IN_A_LEVEL, head(table)));
  shownIn(IN_A_LEVEL, screen);
  shownIn(["playing", "complete"], /** @type {HTMLElement} */ (keys));

  /** The level that was in play last. */
  let left = table.level();
  ui.watch(() => {
    const { mode, rating } = status();
    root.classList.toggle("gd-locked", ui.sim.locked);
    if (mode !== "select") left = table.level();
    if (root.dataset.mode === mode) return;
    root.dataset.mode = mode;
    play.classList.toggle("gd-covered", mode === "complete");
    if (mode === "complete") ui.announce(`${ui.t("stars", rating ?? 0)}. ${win.words()}`);
    // What has the focus may just have been hidden.
    if (!root.matches(":focus-within")) return;
    // The cards of My scenes are brought up to date after this.
    if (mode === "select") queueMicrotask(() => focus(select.first(left)));
    else if (mode === "complete") win.first().focus({ preventScroll: true });
    else focus(stage, root);
  });

  /** @type {(control: HTMLElement, surroundings?: HTMLElement) => void} */
  function focus(control, surroundings = control) {
    control.focus({ preventScroll: true });
    if (!ui.guest) surroundings.scrollIntoView({ block: "nearest" });
  }
}
