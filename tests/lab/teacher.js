// What a teacher does on the Lab's page.
import { press, reveal } from "../support/browser.js";

export const PROJECTOR = { viewport: { width: 1366, height: 650 } };

export const frames = (page, count) => page.evaluate((count) => runFrames(count), count);
export const ball = (page, id) => page.evaluate((id) => sim.circle(id), id);
export const field = (page, label) => page.getByRole("textbox", { name: new RegExp(`^${label}`) });

export async function type(page, label, text) {
  await reveal(page, field(page, label));
  await field(page, label).fill(text);
  await page.keyboard.press("Enter");
}

/** Gives a function that opens the page with a suite's `open`, and chooses a lesson by its title. */
export const teacher =
  (open) =>
  async (t, name, options = PROJECTOR, language = "en") => {
    const page = await open(t, `visuals-gravity-lab.html?lang=${language}`, {
      manualFrames: true,
      ...options,
    });
    await press(page, name);
    await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
    await frames(page, 2);
    return page;
  };

/** Where a point of the box is on the page. */
export async function at(page, x, y) {
  const corner = await page.locator(".gt-stage canvas").boundingBox();
  const pixel = await page.evaluate(([x, y]) => sim.toScreen(x, y), [x, y]);
  return [corner.x + pixel.x, corner.y + pixel.y];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}
