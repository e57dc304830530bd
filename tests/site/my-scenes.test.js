// What a user makes is kept unasked. Dots' own tests have the cases of full, blocked and released storage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { keptScenes } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";

const { open } = browserSuite();
const STILL = { reducedMotion: "reduce" };

test("the studio keeps a typed scene and its colours, through a reload and for a later visit", async (t) => {
  const page = await open(t, "examples.html?lang=en", STILL);
  const code = () => page.locator("#code").innerText();
  const stock = await code();
  for (const name of ["Your own", "Choose"]) await page.getByRole("radio", { name }).click();
  await page
    .getByLabel("The scene as JSON")
    .fill('{ "title": "Logo", "bodies": [{ "mass": 900 }] }');
  await page.getByLabel("Colour 2").fill("#123456");
  const made = await code();
  await page.reload();
  assert.equal(await code(), made);
  await page.getByRole("radio", { name: "Light" }).click();
  const last = await code();

  await page.goto(`${page.url()}&later`);
  assert.equal(await code(), stock);
  await page.getByRole("button", { name: /^Logo/ }).click();
  assert.equal(await code(), last);
  await keptScenes(page, 1);
});
