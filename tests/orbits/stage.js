// Helpers for the tests of the Orbits page.
import { readFile } from "node:fs/promises";
import { press, reveal } from "../support/browser.js";

export const frames = (page, count) => page.evaluate((count) => runFrames(count, 10), count);
/** Runs frames until a search and the journey after it are over, however slow the machine is. */
export const arrival = (page) =>
  page.evaluate(async () => {
    do await runFrames(2, 10);
    while (sim.progress !== undefined);
    await runFrames(2, 10);
  });
export const labelled = (page, name) => reveal(page, page.getByLabel(name, { exact: true }));
export const read = (page, member) => page.evaluate(`sim.${member}`);
export const bodies = (page) => page.evaluate(() => [...sim.bodies()]);
export const textOf = (page, part) => page.locator(`[part=${part}]`).innerText();
export const pixelOf = (page, name) =>
  page.evaluate((name) => {
    const { x, y, z } = sim.describe(name);
    return Object.values(sim.toScreen(x, y, z));
  }, name);
export const partShows = (page, part, hasText) =>
  page.locator(`[part=${part}]`, { hasText }).waitFor();
export const toastShows = (page, pattern) => partShows(page, "toast", pattern);

/** The page with frames by hand, on the solar system from above. `at` turns canvas into page pixels. */
export const stageOpener =
  (open) =>
  async (t, { lang = "en", ...options } = {}) => {
    const path = `visuals-gravity-orbits.html?lang=${lang}#preset=solar-system`;
    const page = await open(t, path, { manualFrames: true, ...options });
    const box = await page.locator("canvas").boundingBox();
    return { page, at: (x, y) => [box.x + x, box.y + y] };
  };

export async function pick(page, label, text, name = "mine.txt") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function downloadBy(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFile(await download.path(), "utf8");
}

export async function drop(page, text, name = "mine.txt") {
  const dataTransfer = await page.evaluateHandle(
    ([text, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [text, name],
  );
  await page.locator("canvas").dispatchEvent("drop", { dataTransfer });
}
