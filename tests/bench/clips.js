// How long a clip of 1280 × 720 at 30 frames a second takes to make, against how long it plays.
import { median } from "../support/median.js";

const ROUNDS = 3;
const SECONDS = 5;
const PRESETS = { toy: ["solar", "chaos"], lab: ["bounce", "ideal-gas"] };

async function timeClip(element, seconds) {
  const start = performance.now();
  const { size, type } = await element.record({ seconds });
  return { seconds: (performance.now() - start) / 1000, size, type };
}

export default async function benchmark({ browser, open, pageWith, table }, scenes) {
  const session = await browser.newBrowserCDPSession();
  /** Of all the browser's processes and threads. Unlike the clock, it leaves out other programs. */
  async function cpuSeconds() {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }
  const rows = [];
  for (const scene of scenes) {
    for (const preset of PRESETS[scene] ?? []) {
      const tag = `gravity-${scene}`;
      const page = await open(
        pageWith(
          `<script src="pkg/${scene}.iife.js"></script><${tag} paused preset="${preset}"></${tag}>`,
        ),
      );
      const clips = [];
      while (clips.length < ROUNDS) {
        const before = await cpuSeconds();
        const clip = await page.$eval(tag, timeClip, SECONDS);
        clips.push({ ...clip, cpu: (await cpuSeconds()) - before });
      }
      await page.context().close();
      if (page.problems.length) throw new Error(page.problems[0]);
      const seconds = median(clips.map((clip) => clip.seconds));
      rows.push({
        Scene: scene,
        Preset: preset,
        File: clips[0].type,
        "Size (MB)": clips[0].size / 1e6,
        "CPU (s)": median(clips.map((clip) => clip.cpu)),
        "Made in (s)": seconds,
        "Part of its length": seconds / SECONDS,
      });
    }
  }
  if (rows.length) table(`A clip of ${SECONDS} s at 720p`, rows);
}
