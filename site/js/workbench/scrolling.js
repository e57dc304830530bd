// The wheel and a swipe, which the scene and the page round it both have a use for.

/** @import { AnyUi } from "../runtime/controls.js" */
import { HOLD_TO_CLAIM_MS } from "../runtime/input.js";

const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_PER_WHEEL_LINE = 33;
/** A finger has gone sideways once it is this many pixels further across than up or down. */
const SIDEWAYS = 6;

/** @param {AnyUi} ui */
export function zoomByWheel({ sim, stage, canvas, guest, signal }) {
  /** @param {WheelEvent} event */
  function zoom(event) {
    // A guest leaves the wheel to its host page until it is clicked. Trackpads pinch with Ctrl.
    if (guest && !event.ctrlKey && !stage.matches(":focus")) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1);
    const turn = Math.max(-300, Math.min(300, event.ctrlKey ? pixels * 5 : pixels));
    sim.zoomAt(event.offsetX, event.offsetY, Math.exp(-turn * ZOOM_PER_WHEEL_PIXEL));
  }
  canvas.addEventListener("wheel", zoom, { signal, passive: false });
}

/**
 * A browser reports the start of a swipe before it takes it for scrolling. So a finger on a canvas or
 * a slider is heard only once it lifts, goes sideways, is joined by another, or rests on the stage.
 * @param {AnyUi} ui
 * @param {(press: PointerEvent) => boolean} [isOnHandle] Such a press on the stage is a drag at once.
 */
export function holdBackSwipes({ sim, root, canvas, guest, signal, refresh }, isOnHandle) {
  /** @type {{ press: PointerEvent, target: HTMLElement & { value?: string }, value?: string } | undefined} */
  let held;
  let isClaimed = false;
  let timer = 0;

  function drop() {
    clearTimeout(timer);
    held = undefined;
    refresh();
  }

  function release() {
    if (!held || signal.aborted) return;
    const { press, target, value } = held;
    drop();
    isClaimed = target === canvas;
    target.dispatchEvent(new PointerEvent(press.type, press));
    if (value === undefined) return;
    target.value = value;
    target.dispatchEvent(new Event("input"));
  }

  /** @type {(type: string, handle: (event: any) => unknown) => void} */
  const on = (type, handle) =>
    root.addEventListener(type, handle, { signal, capture: true, passive: false });

  on("pointerdown", (press) => {
    const { target, isTrusted, isPrimary, pointerType } = press;
    if (!isTrusted) return;
    if (!isPrimary) return release();
    isClaimed = target === canvas && !!isOnHandle?.(press);
    const canScroll = target === canvas ? guest : target.matches("canvas, [type=range]");
    if (pointerType !== "touch" || !canScroll || isClaimed) return;
    press.stopImmediatePropagation();
    held = { press, target };
    if (target === canvas && !sim.locked) timer = setTimeout(release, HOLD_TO_CLAIM_MS);
  });
  on("pointermove", (event) => {
    if (!held) return;
    const [across, down] = [event.x - held.press.x, event.y - held.press.y].map(Math.abs);
    if (across > down + SIDEWAYS) return release();
    if (down > SIDEWAYS) clearTimeout(timer);
    event.stopPropagation();
  });
  for (const type of ["input", "change"]) {
    on(type, (event) => {
      if (!held || event.target !== held.target) return;
      held.value = held.target.value;
      event.stopPropagation();
    });
  }
  on("pointerup", release);
  on("pointercancel", drop);
  on("touchmove", (event) => isClaimed && event.cancelable && event.preventDefault());
}
