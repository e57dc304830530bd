import { raceToFirstPicture } from "./start.js";

const CASES = [
  ["9 orbs (Solar)", 1, 61],
  ["60 orbs", 1, 61],
  ["60 in rings", 1, 21],
  ["Chaos mid-merge", 1, 31],
  ["2,000 orbs", 1, 3],
  ["2,000 in rings", 1, 3],
  ["9 orbs (Solar)", 2, 21],
  ["60 orbs", 2, 21],
  ["60 in rings", 2, 11],
  ["2,000 orbs", 2, 3],
  ["2,000 in rings", 2, 3],
];

export default async function benchmark({ open, pageWith, table }) {
  const rows = [];
  for (const [scene, pixelRatio, rounds] of CASES) {
    const page = await open(pageWith(""));
    const { baseline, ours, orbs, mean } = await page.evaluate(
      async (values) => (await import("/tests/toy/duel.js")).race(...values),
      [scene, pixelRatio, rounds],
    );
    await page.close();
    rows.push({
      Scene: scene,
      "Pixel ratio": pixelRatio,
      "Orbs at the end": orbs,
      "Baseline frame (ms)": baseline.whole,
      "Our frame (ms)": ours.whole,
      "× frame": baseline.whole / ours.whole,
      "Baseline script (ms)": baseline.script,
      "Our script (ms)": ours.script,
      "× script": baseline.script / ours.script,
      "Mean pixel difference (of 255)": mean,
    });
  }
  table("Toy against the inline JavaScript", rows);
  const { baseline, element } = await raceToFirstPicture({ open, pageWith });
  table("From the page's arrival to the first picture", [
    { "Inline script (ms)": baseline, "Element (ms)": element, Ratio: element / baseline },
  ]);
}
