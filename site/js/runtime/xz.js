import { XzReadableStream } from "xz-decompress";
import { bytesOf } from "./wasm.js";

/**
 * For a large module: xz makes it a sixth smaller than gzip does, which is more than this reader weighs.
 * @type {(base64: () => string) => () => ReadableStream}
 */
export const fromXz = (base64) => () =>
  new XzReadableStream(/** @type {ReadableStream} */ (new Response(bytesOf(base64())).body));
