// The studio, as a site's owner uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, simulationReady, until } from "../support/browser.js";
import { ROOT } from "../support/server.js";
import { browserSuite } from "../support/suite.js";

const { open, elsewhere } = browserSuite();
const STILL = { reducedMotion: "reduce" };

async function choose(page, ...names) {
  for (const name of names) await page.getByRole("radio", { name }).click();
}

/** Where the heading and the stage lie within `holder`, and what is drawn. */
async function looks(page, holder, isFrame) {
  const canvas = (isFrame ? holder.frameLocator("iframe") : holder).locator("canvas");
  const picture = () => canvas.evaluate((canvas) => canvas.toDataURL());
  let [before, now] = ["", await picture()];
  while (before !== now) [before, now] = [now, await page.waitForTimeout(150).then(picture)];
  const stage = await canvas.boundingBox();
  const heading =
    (await holder.locator("h1").count()) && (await holder.locator("h1").boundingBox());
  const place = heading && [heading.x - stage.x, heading.y - stage.y].map(Math.round);
  return { size: [stage.width, stage.height], place, picture: now };
}

test("each kind of code, pasted on another site, shows what the preview shows", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "examples.html?lang=en", { ...STILL, ...PHONE, permissions });
  await choose(page, "Your own", "Light", "Ocean");
  await page.getByRole("slider", { name: "Zoom" }).fill("1.5");
  for (const name of ["Behind a heading", "In an article", "As an iframe", "Behind a heading"]) {
    await choose(page, name);
    await page.getByRole("button", { name: "Copy the code" }).click();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    const isFrame = code.includes("<iframe");
    const shown = await looks(page, page.locator("#preview"), isFrame);
    assert.ok(shown.size[1] >= 200, `a stage of ${shown.size}`);
    const column = `<div style="width: ${shown.size[0]}px; font-family: system-ui">${code}</div>`;
    const pasted = await open(t, elsewhere(column), { ...STILL, ...PHONE, ready: !isFrame });
    if (isFrame) await simulationReady(pasted.frames()[1]);
    assert.deepEqual(await looks(pasted, pasted.locator("main"), isFrame), shown, name);
  }
  await choose(page, "With a script");
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the script" }).click();
  assert.deepEqual(
    readFileSync(await (await saving).path()),
    readFileSync(`${ROOT}site/pkg/toy.iife.js`),
  );
});

test("the code follows the preview's own buttons, a slip is never copied, and the focus stays in view", async (t) => {
  const init = () => Object.defineProperty(navigator, "clipboard", { value: undefined });
  const page = await open(t, "examples.html?lang=nl", {
    init,
    viewport: { width: 800, height: 600 },
  });
  const codeHas = (text) =>
    until(page, (text) => document.getElementById("code").textContent.includes(text), text);
  await choose(page, "In een artikel");
  for (const name of ["Dubbelster", "Pauze"])
    await page.getByRole("button", { name, exact: true }).click();
  await codeHas('preset="binary" controls paused');
  await choose(page, "Achter een kop", "Je eigen");
  assert.equal(await page.locator("#preview gravity-toy").evaluate((toy) => toy.paused), false);

  const [editor, copy] = [page.getByRole("textbox"), page.locator("#copy")];
  await editor.fill('{ "bodies": [{ "mas": 900 }] }');
  await page.getByText("Bedoelde je ‘mass’?").waitFor();
  await editor.fill('{\n"bodies": [{ "mass": 900 }],\n}');
  await page
    .getByText("Let op komma’s, haakjes en aanhalingstekens. De fout zit op regel 3")
    .waitFor();
  await copy.click();
  await page.getByText("Er is niets gekopieerd").waitFor();
  await editor.fill('{ "title": "</script><b>", "bodies": [{ "mass": 900 }] }');
  await copy.click();
  await page.getByText("Kopieer de geselecteerde tekst.").waitFor();
  assert.match(await page.evaluate(() => `${getSelection()}`), /"mass": 900/);
  const title = await page.locator("#preview gravity-toy").evaluate((toy) => toy.simulation.title);
  assert.equal(title, "</script><b>");

  while (await page.evaluate(() => document.activeElement.name !== "use")) {
    await page.keyboard.press("Shift+Tab");
    const [focused, preview] = await Promise.all(
      [":focus", "#preview"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(focused.y >= preview.y + preview.height);
  }
});
