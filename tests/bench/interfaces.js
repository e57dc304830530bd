// Every scene through its page, its element and its class, at a small and a large size.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pageOf, until } from "../support/browser.js";
import { median } from "../support/median.js";
import { ROOT, serve } from "../support/server.js";
import { KEPT, WORKLOADS } from "./workloads.js";

const LOADS = 5;
const SLOW_LINE = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

/** Notes the end of the first frame in which the scene runs, with nothing left to prepare. */
function noteFirstFrame() {
  requestAnimationFrame(function look() {
    const sim = [...document.querySelectorAll("*")].find((host) => host.simulation)?.simulation;
    if (!sim || sim.progress !== undefined) return requestAnimationFrame(look);
    setTimeout(() => Object.assign(window, { firstFrame: performance.now() }));
  });
}

async function firstFrame(open, url, line) {
  const times = [];
  for (let load = 0; load < LOADS; load++) {
    const page = await open("about:blank", { init: noteFirstFrame });
    if (line) {
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", { offline: false, ...line });
    }
    await page.goto(url, { waitUntil: "commit" });
    times.push(await (await until(page, () => window.firstFrame)).jsonValue());
    await page.context().close();
  }
  return median(times);
}

const at = ({ origin }, path) => `${origin}/site/${path}`;

/** Calls a timer of workloads.js in a new page. */
async function measure(open, path, ...call) {
  const page = await open(path, { manualFrames: true });
  const result = await page.evaluate(
    async ([timer, ...values]) => (await import("/tests/bench/workloads.js"))[timer](...values),
    call,
  );
  await page.context().close();
  return result;
}

export default async function benchmark({ open, pageWith, server, table }, scenes) {
  const host = await serve({ gzip: true });
  const seed = Date.now() % 1e6;
  const [loading, frames, keeping] = [[], [], []];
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
      "Page's first frame (ms)": await firstFrame(open, at(server, pageOf(scene))),
      "Element's first frame (ms)": await firstFrame(open, at(server, element)),
      "Page at 1.6 Mbit/s (ms)": await firstFrame(open, at(host, pageOf(scene)), SLOW_LINE),
    });
    const paths = Object.entries({ Page: pageOf(scene), Element: element, API: pageWith("") });
    for (const workload of Object.keys(WORKLOADS[scene])) {
      const row = { Scene: scene, Input: workload };
      for (const [name, path] of paths)
        row[`${name} (ms)`] = await measure(open, path, "timeFrame", scene, workload, seed);
      frames.push(row);
    }
    for (const workload of KEPT[scene] ?? []) {
      for (const [name, path] of paths) {
        const times = await measure(open, path, "timeKeeping", scene, workload, seed);
        keeping.push({ Scene: scene, Input: workload, Through: name, ...times });
      }
    }
  }
  host.close();
  table("Size and time to the first frame", loading);
  table(`A frame at 60 Hz, through each interface (seed ${seed})`, frames);
  if (keeping.length) table("Keeping and opening: ms, with the next frame", keeping);
}
