/** @import { Engine, Scene, Ui } from "./types.js" */

/** A finger that rests this long on an element means to play, not to scroll the host page. */
const HOLD_TO_CLAIM_MS = 180;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 33;

/**
 * Hands pointer, wheel and key events to the simulation.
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
   * In the canvas's own pixels, also under a CSS scale.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  function place({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const scale = box.width ? canvas.offsetWidth / box.width : 1;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  /**
   * @param {"down" | "pan" | "move" | "up"} phase
   * @param {PointerEvent} event
   */
  const send = (phase, event) =>
    sim.pointer(phase, event.pointerId, ...place(event), event.timeStamp);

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
    const claimed = pinching || event.timeStamp - pressedAt > HOLD_TO_CLAIM_MS;
    if (claimed && pressed.size && event.cancelable) event.preventDefault();
  });

  if (scene.zooms) {
    onCanvas("wheel", (event) => {
      // A guest leaves the wheel to its host page until it is clicked. Trackpads pinch with Ctrl.
      if (ui.guest && !event.ctrlKey && !stage.matches(":focus")) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1);
      const turn = Math.max(-300, Math.min(300, event.ctrlKey ? pixels * 5 : pixels));
      sim.zoomAt(...place(event), Math.exp(-turn * ZOOM_PER_WHEEL_PIXEL));
    });
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = scene.shortcuts?.[key.toLowerCase()];
    // Holding a key repeats moves, but must not launch a stream of bodies.
    const ignored = event.repeat && (key === "Enter" || key === " ");
    if (!ignored && shortcut) shortcut(ui);
    if (ignored || shortcut || sim.key(key, event.shiftKey)) event.preventDefault();
  }
  stage.addEventListener("keydown", keydown, options);
  stage.addEventListener("blur", cancel, options);
}
