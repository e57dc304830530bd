// The `pointer-mass` attribute.

/** @import { ToySimulation } from "#wasm/toy.js" */
/** @import { Setting, Ui } from "../../runtime/types.js" */
import { toNumber } from "../../runtime/settings.js";

/** @type {WeakMap<ToySimulation, number>} */
const masses = new WeakMap();

/** @type {Setting<ToySimulation>} */
export function setPointerMass(sim, text) {
  const mass = toNumber(text ?? "0");
  sim.attract(mass);
  masses.set(sim, mass);
}

/**
 * It listens to the window, because a backdrop lies under the page's own content. A finger is left
 * out, since that scrolls.
 * @param {Ui<ToySimulation>} ui
 */
export function followPointer({ sim, canvas, signal }) {
  let isPulling = false;
  /** @param {Event} event */
  function follow(event) {
    const { type, pointerType, x, y } = /** @type {PointerEvent} */ (event);
    const mass = masses.get(sim);
    if (!mass) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [across, down] = [(x - left) / width, (y - top) / height];
    const isOver = Math.min(across, down, 1 - across, 1 - down) >= 0;
    const pulls = isOver && type === "pointermove" && pointerType !== "touch" && !sim.reducedMotion;
    if (pulls) sim.attract(mass, across * canvas.offsetWidth, down * canvas.offsetHeight);
    else if (isPulling) sim.attract(mass);
    isPulling = pulls;
  }
  for (const type of ["pointermove", "pointerout", "scroll"])
    addEventListener(type, follow, { signal, capture: true });
}
