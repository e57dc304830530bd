// Clips as a program that is no browser reads them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/** Runs in a browser: records the first element with a scene, and gives the file as a data URL. */
export async function recordElement(options) {
  const element = [...document.querySelectorAll("*")].find(({ record }) => record);
  const reader = new FileReader();
  reader.readAsDataURL(await element.record(options));
  await new Promise((done) => reader.addEventListener("load", done));
  return reader.result;
}

export const bytesOf = (url) => Buffer.from(url.split(",")[1], "base64");

/** Through a pipe, so an MP4 that a phone could not start before it has all arrived fails. */
const run = (program, input, ...options) =>
  execFileSync(program, ["-v", "error", "-i", "pipe:", ...options], { input, maxBuffer: 1e9 });

/** What ffprobe finds, after decoding every frame. */
export function probe(bytes) {
  const options = ["-count_frames", "-show_format", "-show_streams", "-of", "json"];
  const { format, streams } = JSON.parse(run("ffprobe", bytes, ...options));
  assert.equal(streams.length, 1);
  const [{ codec_name, pix_fmt, width, height, nb_read_frames }] = streams;
  return {
    container: /mp4|webm/.exec(format.format_name)?.[0],
    codec: codec_name,
    // With a j, its colours have the full range.
    pixels: pix_fmt.replace("yuvj", "yuv"),
    width,
    height,
    frames: Number(nb_read_frames),
    seconds: Number(Number(format.duration).toFixed(2)),
  };
}

/** Each frame, as rows of grey from 0 to 255. */
export function greyFrames(bytes, width, height) {
  const options = ["-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "gray", "pipe:"];
  const all = run("ffmpeg", bytes, ...options);
  const size = width * height;
  return Array.from({ length: all.length / size }, (_, n) =>
    all.subarray(n * size, (n + 1) * size),
  );
}
