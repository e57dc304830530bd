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

export default async function benchmark({ open, pageWith, table }, scenes) {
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
      while (clips.length < ROUNDS) clips.push(await page.$eval(tag, timeClip, SECONDS));
      await page.context().close();
      if (page.problems.length) throw new Error(page.problems[0]);
      const seconds = median(clips.map((clip) => clip.seconds));
      rows.push({
        Scene: scene,
        Preset: preset,
        File: clips[0].type,
        "Size (MB)": clips[0].size / 1e6,
        "Made in (s)": seconds,
        "Part of its length": seconds / SECONDS,
      });
    }
  }
  if (rows.length) table(`A clip of ${SECONDS} s at 720p`, rows);
}
