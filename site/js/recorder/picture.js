// What a page has round the scene's canvas, and a clip must paint: the background and the clock.

/** @import { AnyUi } from "../runtime/controls.js" */
import { h } from "../runtime/dom.js";

/** The scene is laid out as on a stage with this short side, so that it reads on a phone. */
const SHORT_SIDE = 480;
const CLOCK = { left: 16, baseline: 30, size: 18 };

/**
 * @param {number} width
 * @param {number} height
 */
function contextOf(width, height) {
  const canvas = h("canvas", { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
}

/**
 * The theme's glow as the stage has it, under the colour that the page may have given that.
 * @param {CSSStyleDeclaration} style
 * @param {number} width
 * @param {number} height
 */
function background(style, width, height) {
  const context = contextOf(width, height);
  context.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, Math.SQRT2);
  glow.addColorStop(0, style.getPropertyValue("--theme-glow"));
  glow.addColorStop(1, style.getPropertyValue("--theme-edge"));
  for (const paint of [glow, style.backgroundColor]) {
    context.fillStyle = paint;
    context.fillRect(-1, -1, 2, 2);
  }
  return context.canvas;
}

/**
 * @param {AnyUi} ui
 * @param {number} width
 * @param {number} height
 */
export function createPicture({ stage }, width, height) {
  const style = getComputedStyle(/** @type {Element} */ (stage.parentElement));
  const pixelRatio = Math.min(width, height) / SHORT_SIDE;
  const ground = background(style, width, height);
  const sceneCanvas = h("canvas");
  const context = contextOf(width, height);
  context.font = `600 ${CLOCK.size * pixelRatio}px ${style.fontFamily}`;
  context.fillStyle = style.color;
  // The sky has its own colours in any theme, so the clock gets an outline.
  context.strokeStyle = style.getPropertyValue("--theme-ground");
  context.lineWidth = 3 * pixelRatio;
  context.lineJoin = "round";
  return {
    canvas: context.canvas,
    sceneCanvas,
    /** For the constructor of the simulation that draws on `sceneCanvas`. */
    size: { width: width / pixelRatio, height: height / pixelRatio, pixelRatio },
    /** The part of that size which the clock may cover. */
    clockBox: { x: 0, y: 0, width: 240, height: CLOCK.baseline + 8 },
    /** @param {string} clock */
    compose(clock) {
      context.drawImage(ground, 0, 0);
      context.drawImage(sceneCanvas, 0, 0);
      const [x, y] = [CLOCK.left * pixelRatio, CLOCK.baseline * pixelRatio];
      context.strokeText(clock, x, y);
      context.fillText(clock, x, y);
    },
  };
}
