/** @import { GalaxySimulation } from "#wasm/galaxy.js" */
/** @import { Ui } from "../../runtime/types.js" */
import { h } from "../../runtime/dom.js";

const LONG_SIDE = { least: 2560, most: 3840 };

/**
 * `picture` would finish the replay itself, and freeze the page until then.
 * @type {(ui: Ui<GalaxySimulation>) => Promise<unknown>}
 */
function endOfReplay({ sim, t, toast, watch }) {
  toast(t("replay.picture"));
  return new Promise((done) => {
    const stop = watch(() => sim.replay || done(stop()));
  });
}

/**
 * All that is in view, in the shape of the user's screen.
 * @param {Ui<GalaxySimulation>} ui
 */
export async function wallpaper(ui) {
  const { sim } = ui;
  if (sim.replay) await endOfReplay(ui);
  const longSide = Math.max(screen.width, screen.height);
  const pixels = Math.min(Math.max(longSide * devicePixelRatio, LONG_SIDE.least), LONG_SIDE.most);
  const [width, height] = [screen.width, screen.height].map((side) =>
    Math.round((side * pixels) / longSide),
  );
  const canvas = h("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(sim.picture(width, height), width), 0, 0);
  return canvas;
}
