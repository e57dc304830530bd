// A double click or tap counts once. Its first half changes what is under the pointer: Launch has
// become Retry, and a level's card the field.

/** @import { DotsUi } from "./table.js" */

/** The usual settings of systems, for a mouse and for a finger. */
const MOUSE = { ms: 500, pixels: 6 };
const FINGER = { ms: 300, pixels: 30 };
const MOVES_ON =
  ".gd-card, .gd-day, .gd-primary, .gd-again, .gd-levels, .gd-edit, .gd-hint, .gd-reset";

/** @param {DotsUi} ui */
export function countDoubleClicksOnce({ root, canvas }) {
  /** @type {MouseEvent | undefined} */
  let first;
  let isFinger = false;
  let isSecond = false;

  /** @param {Event} event */
  function swallow(event) {
    event.stopPropagation();
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  function pressed(event) {
    isFinger = event.pointerType === "touch";
    const { ms, pixels } = isFinger ? FINGER : MOUSE;
    isSecond =
      !!first &&
      event.timeStamp - first.timeStamp < ms &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < pixels;
    // A press has no count of clicks to go by.
    if (isSecond && event.target === canvas) swallow(event);
  }

  /** @param {MouseEvent} event */
  function clicked(event) {
    if (first && (event.detail > 1 || (event.detail && isFinger && isSecond)))
      return swallow(event);
    const movesOn = event.detail && /** @type {Element} */ (event.target).closest(MOVES_ON);
    first = movesOn ? event : undefined;
  }

  root.addEventListener("pointerdown", pressed, { capture: true });
  root.addEventListener("click", clicked, { capture: true });
}
