// Every scene through its page, its element and its class, at a small and a large size.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pageOf, until } from "../support/browser.js";
import { median } from "../support/median.js";
import { ROOT } from "../support/server.js";
import { WORKLOADS } from "./workloads.js";

const LOADS = 5;

/** Notes the end of the first frame in which the scene runs, with nothing left to prepare. */
function noteFirstFrame() {
  requestAnimationFrame(function look() {
    const sim = [...document.querySelectorAll("*")].find((host) => host.simulation)?.simulation;
    if (!sim || sim.progress !== undefined) return requestAnimationFrame(look);
    setTimeout(() => Object.assign(window, { firstFrame: performance.now() }));
  });
}

async function firstFrame(open, path) {
  const times = [];
  for (let load = 0; load < LOADS; load++) {
    const page = await open(path, { init: noteFirstFrame });
    times.push(await (await until(page, () => window.firstFrame)).jsonValue());
    await page.context().close();
  }
  return median(times);
}

async function frameTime(open, path, scene, workload, seed) {
  const page = await open(path, { manualFrames: true });
  const time = await page.evaluate(
    async (values) => (await import("/tests/bench/workloads.js")).time(...values),
    [scene, workload, seed],
  );
  await page.context().close();
  return time;
}

export default async function benchmark({ open, pageWith, table }, scenes) {
  const seed = Date.now() % 1e6;
  const [loading, frames] = [[], []];
  for (const scene of scenes) {
    const tag = `gravity-${scene}`;
    const element = pageWith(
      `<script src="pkg/${scene}.iife.js"></script><${tag} controls style="width:1100px"></${tag}>`,
    );
    const kilobytes = (kind) =>
      gzipSync(readFileSync(`${ROOT}site/pkg/${scene}.${kind}.js`)).length / 1000;
    loading.push({
      Scene: scene,
      "Page script (KB gzipped)": kilobytes("page"),
      "Element script (KB gzipped)": kilobytes("iife"),
      "Page's first frame (ms)": await firstFrame(open, pageOf(scene)),
      "Element's first frame (ms)": await firstFrame(open, element),
    });
    for (const workload of Object.keys(WORKLOADS[scene])) {
      const row = { Scene: scene, Input: workload };
      for (const [name, path] of Object.entries({
        Page: pageOf(scene),
        Element: element,
        API: pageWith(""),
      })) {
        row[`${name} (ms)`] = await frameTime(open, path, scene, workload, seed);
      }
      frames.push(row);
    }
  }
  table("Size and time to the first frame", loading);
  table(`A frame at 60 Hz, through each interface (seed ${seed})`, frames);
}
