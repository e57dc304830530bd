// Plays a copy of the scene on a clock of its own, so that a clip is smooth on any device.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { ClipOptions } from "../runtime/public-types.js" */
import { checked, refusal } from "./options.js";
import { createPicture } from "./picture.js";
import { openVideo } from "./video.js";

/** The page gets a turn this often. */
const TURN_MS = 25;
/** A clip that ends with its scene shows the last moment for this long. */
const REST_SECONDS = 1;

/**
 * @param {any} sim
 * @param {HTMLCanvasElement} canvas
 * @param {object} size
 */
const copyOf = (sim, canvas, size) => sim.copy(canvas, size);

/** @param {any} copy */
function rewind(copy) {
  copy.currentTime = 0;
  // The oldest part of a very long run has been let go.
  if (copy.currentTime > 0) copy.reset();
}

/**
 * Gives a function that lets the page answer its user, and throws once `signal` says stop.
 * @param {AbortSignal} [signal]
 */
function takingTurns(signal) {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > TURN_MS) {
      // Timers are slowed down in a hidden tab, and messages are not.
      const { port1, port2 } = new MessageChannel();
      await new Promise((done) => {
        port1.onmessage = done;
        port2.postMessage(0);
      });
      port1.close();
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/**
 * @param {AnyUi | undefined} ui
 * @param {ClipOptions} [options]
 * @param {object} [wishes] Those of the dialog.
 * @param {boolean} [wishes.endsWithScene] Whether `seconds` is only the most that it lasts.
 * @param {boolean} [wishes.beginsNow] Whether it begins at the moment shown.
 * @param {(copy: any) => unknown} [wishes.prepare] Changes the copy before it plays.
 */
export async function record(ui, options = {}, wishes = {}) {
  const { endsWithScene = options?.seconds === undefined, beginsNow, prepare } = wishes;
  const { seconds, width, height, fps, signal, onProgress } = checked(options);
  if (!ui || ui.signal.aborted) throw refusal("stopped", "the scene is not running");
  const picture = createPicture(ui, width, height);
  const copy = (ui.clip?.copy ?? copyOf)(ui.sim, picture.sceneCanvas, picture.size);
  const clock = () => ui.clip?.clock?.({ ...ui, sim: copy }) ?? "";
  const takeTurn = takingTurns(signal);
  let video;
  try {
    const hasRun = "currentTime" in copy;
    if (hasRun && !beginsNow) rewind(copy);
    prepare?.(copy);
    copy.locked = true;
    if (clock()) copy.keepClear?.([picture.clockBox]);
    video = await openVideo(picture.canvas, fps);
    let frames = Math.round(seconds * fps);
    for (let frame = 0; frame < frames; frame++) {
      const now = (1000 * frame) / fps;
      // Making stars, or a journey to a date, takes none of the clip's time.
      while (hasRun && copy.progress !== undefined) {
        copy.tick(Math.max(0, now - 1000 / fps));
        await takeTurn();
      }
      const isMoving = copy.tick(now, true);
      if (copy.takeEvents().some((/** @type {any} */ { type }) => type === "end"))
        copy.paused = true;
      if (endsWithScene && !isMoving)
        frames = Math.min(frames, frame + Math.round(REST_SECONDS * fps));
      picture.compose(clock());
      await video.addFrame();
      onProgress?.((frame + 1) / frames);
      await takeTurn();
    }
    return await video.finish();
  } catch (error) {
    await video?.abandon();
    throw error;
  } finally {
    copy.free();
  }
}
