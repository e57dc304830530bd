/** @import { Engine, Ui } from "./types.js" */

/**
 * The size options for a new simulation on `stage`; none while it has no size.
 * @param {HTMLElement} stage
 */
export function measure(stage) {
  const { clientWidth: width, clientHeight: height } = stage;
  const empty = !width || !height;
  stage.toggleAttribute("data-empty", empty);
  return empty ? undefined : { width, height, pixelRatio: devicePixelRatio };
}

/**
 * Keeps the canvas as large and as sharp as its stage.
 * @param {Ui<Engine>} ui
 */
export function followSize({ sim, stage, canvas, signal }) {
  let applied = JSON.stringify(measure(stage));

  function resize() {
    const size = measure(stage);
    if (JSON.stringify(size) === applied) return;
    applied = JSON.stringify(size);
    sim.resize(size?.width ?? 0, size?.height ?? 0, size?.pixelRatio);
  }

  // A resolution query matches one ratio only, so each change needs a new one.
  function watchRatio() {
    const changed = () => {
      watchRatio();
      resize();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal });
  }

  const observer = new ResizeObserver(resize);
  observer.observe(stage);
  signal.addEventListener("abort", () => observer.disconnect());
  watchRatio();
  const repaint = () => {
    applied = "";
    resize();
  };
  canvas.addEventListener("contextrestored", repaint, { signal });
}
