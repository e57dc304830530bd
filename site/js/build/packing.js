// How a scene's wasm is compressed inside its script.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";

const ZOPFLI_EFFORT = { numiterations: 60, blocksplittingmax: 40 };

/**
 * The file that the scene imports, whose ending is `.gz` or `.xz`.
 * @param {string} scene
 */
export function packedFile(scene) {
  const source = readFileSync(`site/js/scenes/${scene}/scene.js`, "utf8");
  return `site/pkg/wasm/${/"#wasm\/(\w+\.wasm\.\w+)"/.exec(source)?.[1]}`;
}

/**
 * `wasm`, compressed as that file's ending says.
 * @type {(wasm: Buffer, scene: string) => Promise<Uint8Array>}
 */
export async function packed(wasm, scene) {
  const isQuick = Boolean(process.env.QUICK);
  if (packedFile(scene).endsWith(".gz"))
    return isQuick ? gzipSync(wasm, { level: 1 }) : zopfli.gzipAsync(wasm, ZOPFLI_EFFORT);
  const xz = `${process.env.GRAVITY_CACHE}/bindgen/debug/xz`;
  return execFileSync(xz, [isQuick ? "0" : "9"], { input: wasm, maxBuffer: 1e8 });
}
