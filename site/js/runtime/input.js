/** @import { Engine, Scene, Ui } from "./types.js" */

/** A finger that rests this long on an element means to play, not to scroll the host page. */
export const HOLD_TO_CLAIM_MS = 180;

/**
 * Hands pointer and key events to the simulation.
 * @template {Engine} S
 * @param {Ui<S>} ui
 * @param {Scene<S>} scene
 */
export function forwardInput(ui, scene) {
  const { sim, stage, canvas, signal } = ui;
  const options = { signal, passive: false };
  const pressed = new Set();
  let pressedAt = 0;

  /**
   * @param {"down" | "pan" | "move" | "up"} phase
   * @param {PointerEvent} event
   */
  const send = (phase, event) =>
    sim.pointer(phase, event.pointerId, event.offsetX, event.offsetY, event.timeStamp);

  function cancel() {
    pressed.clear();
    sim.cancelGesture();
  }

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => unknown} handle
   */
  const onCanvas = (type, handle) => canvas.addEventListener(type, handle, options);

  onCanvas("pointerdown", (event) => {
    if (event.button !== 0 && !scene.zooms) return;
    const pans = scene.zooms && (event.button !== 0 || event.shiftKey);
    pressed.add(event.pointerId);
    pressedAt = event.timeStamp;
    send(pans ? "pan" : "down", event);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  onCanvas("pointermove", (event) => pressed.has(event.pointerId) && send("move", event));
  onCanvas("pointerup", (event) => pressed.delete(event.pointerId) && send("up", event));
  onCanvas("pointercancel", cancel);
  onCanvas("lostpointercapture", (event) => pressed.has(event.pointerId) && cancel());
  onCanvas("contextmenu", (event) => (scene.zooms || pressed.size) && event.preventDefault());
  onCanvas("touchmove", (event) => {
    const pinching = scene.zooms && event.touches.length > 1;
    const isHeld = !sim.locked && event.timeStamp - pressedAt > HOLD_TO_CLAIM_MS;
    if ((pinching || isHeld) && pressed.size && event.cancelable) event.preventDefault();
  });

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const found = scene.shortcuts?.[key.toLowerCase()];
    const shortcut = found?.edits && sim.locked ? undefined : found;
    // Holding a key repeats moves, but must not toggle or launch again and again.
    const ignored = event.repeat && (shortcut ? !shortcut.repeats : key === "Enter" || key === " ");
    if (!ignored && shortcut) ui.attempt(() => shortcut.run(ui));
    if (ignored || shortcut || sim.key(key, event.shiftKey)) event.preventDefault();
  }
  stage.addEventListener("keydown", keydown, options);
  stage.addEventListener("blur", cancel, options);
  for (const type of ["keydown", "keypress"]) ui.root.addEventListener(type, keepOurKeys, options);
}

/**
 * A host such as a slide show must not act on a key that the stage or a control has used.
 * @param {Event} event
 */
function keepOurKeys(event) {
  const { key, ctrlKey, metaKey, target } = /** @type {KeyboardEvent & { target: Element }} */ (
    event
  );
  const isTyped = target.matches("input,select,textarea") && key !== "Tab" && key !== "Escape";
  const presses = target.matches("button") && (key === "Enter" || key === " ");
  if (event.defaultPrevented || presses || (isTyped && !ctrlKey && !metaKey))
    event.stopPropagation();
}
