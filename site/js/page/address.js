// Keeps the address and the screen in agreement. After each action the address holds the scene as
// a link. Time runs on between actions, so each entry of the history has a session as well.

/** @import { Engine, Ui } from "../runtime/types.js" */
/** @import { MyScenes } from "./my-scenes/keeper.js" */
import { addressOf, FRAGMENT } from "./link.js";
import { opensScene } from "./my-scenes/keeper.js";
import { commitTyping, firstKey, keepSessions, newKey, whenLeaving } from "./sessions.js";
import { stored } from "./storage.js";

/** Safari allows a hundred changes of address in ten seconds. */
const SETTLE_MS = 250;
const ACTIONS = ["pointerup", "keyup", "click", "change", "wheel", "drop", "paste"];

/**
 * @template {Engine} S
 * @typedef {object} AddressOptions
 * @property {(sim: S) => boolean} [fitsLink] False where making a link after each action would be slow and in vain.
 * @property {{ key: string, open(sim: S, value: string): void, shown(sim: S): string | undefined }} [short]
 *   For scenes that `#key=value` or `#key` describes in full. `shown` gives the value, if this is one.
 * @property {(sim: S) => string} [place] Where the user is, such as a level. Each new place gets an entry in the history.
 */

/**
 * @template {Engine} S
 * @param {Ui<S>} ui
 * @param {MyScenes} scenes
 * @param {string} opener The setting that opens a stock scene by its name, and the default by `null`.
 * @param {AddressOptions<S>} options
 */
export function keepAddress(ui, scenes, opener, { fitsLink = () => true, place, short }) {
  const { sim, signal } = ui;
  const sessions = keepSessions(ui, scenes);
  /** One that was never touched opens afresh after a reload. */
  let entry = { key: "", touched: false, place: place?.(sim) };
  let timer = 0;

  const leave = () => sessions.leave(entry.key, entry.touched);

  /** @param {"pushState" | "replaceState"} write */
  function writeAddress(write = "replaceState") {
    clearTimeout(timer);
    const value = short?.shown(sim);
    const url =
      (value !== undefined && `#${short?.key}${value && `=${value}`}`) ||
      stored(() => fitsLink(sim) && addressOf(sim.save("link"))) ||
      location.pathname + location.search;
    stored(() => history[write]({ gravity: entry.key }, "", url));
    // Should the page crash, the address is now the later of the two.
    if (!document.hidden) sessions.forget(entry.key);
  }

  /** @param {string} save */
  function openLink(save) {
    sim.restore(save);
    ui.holdStillIfAsked();
  }

  /** @param {boolean} isFirst */
  function arrive(isFirst) {
    const { hash } = location;
    const key = isFirst ? firstKey() : (history.state?.gravity ?? newKey());
    const link =
      hash.startsWith(FRAGMENT) && hash.slice(FRAGMENT.length).replace(/%(0[9AD]|20)/gi, "");
    // `#preset=collision` is the short address of a scene that comes with the page.
    const names = new URLSearchParams(hash.slice(1));
    const stock = names.get(opener);
    const isShort = !!short && names.has(short.key);
    const isReturn = sessions.reopen(key);
    if (!isReturn && link) ui.attempt(() => openLink(link));
    if (!isReturn && (stock || (!hash && !isFirst))) ui.set(opener, stock);
    if (!isReturn && isShort) ui.attempt(() => short.open(sim, names.get(short.key) ?? ""));
    if (isFirst) sim.clearUndo?.();
    entry = { key, touched: isReturn, place: place?.(sim) };
    stored(() => history.replaceState({ gravity: key }, ""));
    // Some other fragment leaves the scene as it is, so the address must hold that.
    if (hash && !link && !stock && !isShort && !isReturn && !isFirst) writeAddress();
  }

  /** @param {Event} event */
  function acted({ target, type }) {
    const element = /** @type {Element} */ (target);
    const isOurs =
      ui.root.contains(element) || (element === document.body && /key|paste/.test(type));
    if (!isOurs || element.closest(".gt-rail")) return;
    entry.touched = true;
    clearTimeout(timer);
    timer = setTimeout(writeAddress, SETTLE_MS);
  }

  /** @type {(type: string, handle: (event: Event) => unknown) => void} */
  const listen = (type, handle) =>
    addEventListener(type, handle, { signal, capture: true, passive: type === "wheel" });
  for (const type of ACTIONS) listen(type, acted);
  listen("popstate", () => {
    clearTimeout(timer);
    commitTyping();
    leave();
    arrive(false);
  });
  whenLeaving(signal, leave);
  // Where there is this event, a large scene gets time to be written, and work that is neither
  // kept nor linked is worth a question.
  listen("beforeunload", (event) => {
    commitTyping();
    scenes.keep();
    if (!scenes.store.isSafe() && !location.hash) event.preventDefault();
  });
  // Moving the focus is all that the skip link is for; its fragment would replace the scene's.
  document.querySelector("a.skip")?.addEventListener("click", (event) => {
    event.preventDefault();
    const controls = [ui.stage, ...ui.root.querySelectorAll("button")];
    controls.find((control) => control.offsetParent)?.focus();
  });
  arrive(true);

  if (!place) return;
  ui.beforeCall((method) => opensScene(method) && place(sim) === entry.place && leave());
  ui.watch(() => {
    if (place(sim) === entry.place) return;
    entry = { key: newKey(), touched: true, place: place(sim) };
    writeAddress("pushState");
  });
}
