// A video file of what is on a canvas, frame by frame.

import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";
import { refusal } from "./options.js";

/** Stars are fine grain, which needs more than a camera's picture does. */
const BITS_PER_PIXEL = 0.2;
const MAX_BITRATE = 20e6;

/**
 * MP4 if the browser can encode H.264, which every phone plays, and WebM otherwise.
 * @param {HTMLCanvasElement} canvas
 * @param {number} fps
 */
export async function openVideo(canvas, fps) {
  const { width, height } = canvas;
  const bitrate = Math.round(Math.min(width * height * fps * BITS_PER_PIXEL, MAX_BITRATE));
  const codec = await getFirstEncodableVideoCodec(["avc", "vp8", "vp9"], {
    width,
    height,
    bitrate,
  });
  if (!codec && !isSecureContext) throw refusal("unsupported", "recording needs a page on https");
  if (!codec)
    throw refusal("unsupported", `this browser cannot record a video of ${width} × ${height}`);
  const format =
    codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  let frames = 0;
  return {
    /** Waits while the encoder is behind. */
    addFrame: () => source.add(frames++ / fps, 1 / fps),
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer ?? ""], { type: format.mimeType });
    },
    abandon: () => output.cancel(),
  };
}
