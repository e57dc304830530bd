// The layout that Galaxy, Orbits and Lab share, and its number field.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BENCHES, PHONE, pageOf, press, reveal, until } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const STILL = { reducedMotion: "reduce" };
const WINDOWS = [
  { viewport: { width: 1366, height: 650 } },
  { ...PHONE, viewport: { width: 375, height: 667 } },
  { ...PHONE, viewport: { width: 812, height: 375 } },
];

for (const scene of BENCHES) {
  for (const options of WINDOWS) {
    const { width, height } = options.viewport;
    test(`${scene} at ${width} × ${height}: one view, with a dozen controls at most`, async (t) => {
      const page = await open(t, pageOf(scene), { ...options, manualFrames: true });
      async function inView(locator) {
        const box = await locator.boundingBox();
        const fits =
          box.x >= 0 &&
          box.y >= 0 &&
          box.x + box.width <= width + 0.5 &&
          box.y + box.height <= height + 0.5;
        assert.ok(fits, `${locator} is at ${JSON.stringify(box)}`);
        return (box.width * box.height) / (width * height);
      }
      const stage = page.locator("[part=stage]");
      assert.ok((await inView(stage)) >= (scene === "lab" ? 0.3 : 0.5));
      if (scene === "lab") assert.ok((await inView(page.locator("[part=chart]").first())) > 0.04);
      const controls = await page.locator("#scene :is(button, input, select):visible").all();
      assert.ok(controls.length <= 12, `${controls.length} controls`);
      for (const control of controls) await inView(control);

      for (const tab of await page.locator(".gt-tab").all()) {
        const place = await tab.boundingBox();
        await tab.click();
        assert.deepEqual(await tab.boundingBox(), place, "a tab moved under the finger");
        assert.ok((await inView(stage)) >= 0.25);
        const sheet = page.locator("[part=sheet]:visible");
        await inView(sheet);
        assert.ok(await sheet.evaluate((sheet) => sheet.scrollWidth <= sheet.clientWidth));
      }
    });
  }

  test(`${scene}: the key help covers no part of the scene`, async (t) => {
    const page = await open(t, pageOf(scene), STILL);
    await page.locator(".theme-switch").focus();
    await page.keyboard.press("Tab");
    const [keys, stage] = await Promise.all(
      ["keys", "stage"].map((part) => page.locator(`[part=${part}]`).boundingBox()),
    );
    assert.ok(keys.y >= stage.y + stage.height - 1);
  });
}

test("the light theme is remembered, and full screen magnifies for the back of the room", async (t) => {
  const page = await open(t, `${pageOf("lab")}?lang=en`, {
    ...STILL,
    viewport: { width: 2200, height: 1240 },
  });
  await press(page, "Light theme");
  await page.reload();
  await until(page, () => document.getElementById("scene").simulation?.theme === "light");
  const play = page.getByRole("button", { name: "Play" });
  const before = await play.boundingBox();
  await press(page, "Full screen");
  await until(page, () => document.querySelector(".gt-full"));
  assert.equal((await play.boundingBox()).width, 2 * before.width);
  await until(page, () => {
    const canvas = document.querySelector("canvas");
    return Math.abs(canvas.width - canvas.getBoundingClientRect().width) < 2;
  });
});

for (const scene of ["lab", "orbits"]) {
  test(`${scene}: the very first action is undone and redone, by button and by keys`, async (t) => {
    const page = await open(t, `${pageOf(scene)}?lang=en`, STILL);
    await until(page, () => sim.progress === undefined);
    const count = await page.evaluate(() => sim.bodyCount);
    assert.equal(await page.evaluate(() => sim.canUndo), false);
    await page.evaluate(() => sim.clear());
    const counts = [];
    for (const act of ["Undo", "Redo", "Control+z", "Control+Shift+z", "Control+z", "Control+y"]) {
      await (act.includes("+") ? page.keyboard.press(act) : press(page, act));
      counts.push(await page.evaluate(() => sim.bodyCount));
    }
    assert.deepEqual(counts, [count, 0, count, 0, count, 0]);
  });
}

test("a field shows what was typed, reads units, and lets no button use what it refused", async (t) => {
  const page = await open(t, `${pageOf("lab")}?lang=nl`, { ...PHONE, ...STILL });
  await page.evaluate(() => {
    document.documentElement.dir = "rtl";
    sim.preset("glancing");
  });
  const [mass, vx] = [0, 3].map((index) => page.locator(".lab-balls .gt-number").nth(index));
  await reveal(page, mass);
  const type = async (field, text) => {
    await field.fill(text);
    await field.press("Enter");
  };
  const toast = (text) => page.locator(".gt-toast", { hasText: text }).waitFor();
  await type(mass, "1250,75");
  await type(vx, "-25 cm/s");
  assert.deepEqual([await mass.inputValue(), await vx.inputValue()], ["1250,75", "−0,25"]);
  for (const field of [mass, vx])
    assert.deepEqual(
      await field.evaluate((input) => [
        input.scrollWidth <= input.clientWidth,
        getComputedStyle(input).direction,
      ]),
      [true, "ltr"],
    );
  await type(mass, "0,0001");
  await toast("minstens 0,001 kg");
  await type(mass, "2.426");
  await toast("kan 2,426 of 2426 betekenen");
  const add = page.locator(".lab-scroll + .lab-pair > button:first-child");
  await add.tap();
  assert.deepEqual(await page.evaluate(() => [sim.bodyCount, sim.circle(0).mass]), [2, 1250.75]);
  await add.tap();
  assert.equal(await page.evaluate(() => sim.bodyCount), 3);
});

test("in a sandboxed frame, controls that a form would submit still work", async (t) => {
  const inner = pageWith(
    '<script src="pkg/orbits.iife.js"></script><gravity-orbits id="toy" controls paused></gravity-orbits>',
  );
  const page = await open(
    t,
    pageWith(`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="600"></iframe>`),
    { ready: false },
  );
  const [, frame] = page.frames();
  await until(frame, () => window.toy?.simulation);
  const date = await reveal(frame, frame.locator("input[type^=date]").first());
  await date.fill((await date.getAttribute("type")) === "date" ? "2001-01-01" : "2001-01-01T12:00");
  await date.press("Enter");
  await until(frame, () => Math.round(toy.simulation.time / 86400) === 366);
});
