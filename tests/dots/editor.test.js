// Making a level and daring a friend, on the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";
import {
  advice,
  CALM,
  CLIPBOARD,
  copy,
  drag,
  land,
  level,
  make,
  onScreen,
  PAGE,
  press,
  reload,
  status,
  swipe,
} from "./support.js";

const { open, pageWith } = browserSuite();
const SEALED = { wellMasses: [1], walls: [{ x: 300, y: -100, width: 20, height: 1000 }] };

for (const [device, options, move] of [
  ["mouse", CALM, drag],
  ["finger", { ...CALM, ...PHONE }, swipe],
]) {
  test(`a level is made by ${device}, undone, reloaded and tried`, async (t) => {
    const page = await open(t, PAGE, options);
    const at = (x, y) => onScreen(page, { x, y });
    const stroke = async (x, y, toX, toY) => move(page, await at(x, y), await at(toX, toY));
    const tap = (x, y) => stroke(x, y, x, y);
    await press(page, "Make a level");
    await tap(900, 600);
    await stroke(500, 300, 560, 500);
    await stroke(200, 100, 300, 160);
    await stroke(530, 400, 630, 400);
    await tap(250, 130);
    await page.getByLabel("Mass of well 1").selectOption("2");
    await page.getByLabel("Mass of well 3").selectOption("");
    const made = async () => {
      const { targetPosition, walls, wellMasses } = await level(page);
      return [targetPosition, walls, wellMasses];
    };
    const wall = { x: 600, y: 300, width: 60, height: 200 };
    const expected = [{ x: 900, y: 600 }, [wall], [2, 1]];
    assert.deepEqual(await made(), expected);

    await stroke(900, 600, 630, 400);
    assert.match(await advice(page), /cannot be inside a wall/);
    for (let undo = 0; undo < 3; undo++) await press(page, "Undo");
    assert.equal((await level(page)).walls.length, 2);
    for (let redo = 0; redo < 3; redo++) await press(page, "Redo");
    await reload(page);
    assert.deepEqual([await made(), (await status(page)).mode], [expected, "editing"]);
    await page.getByText(/It can be won with 1 well\. Par 1\./).waitFor();

    await press(page, "Try it");
    await tap(300, 500);
    assert.equal((await status(page)).wells[0].mass, 2);
    await press(page, "Edit");
    assert.equal((await status(page)).mode, "editing");
  });
}

test("a level is made, tried and undone by keyboard alone", async (t) => {
  const page = await open(t, PAGE, CALM);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.locator(".gd-make").focus();
  await keys("Enter", "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  assert.ok(await page.getByText("Enter starts a wall").last().isVisible());
  await keys(...Array(12).fill("ArrowRight"), "Enter", "Enter");
  const { targetPosition, walls } = await level(page);
  assert.deepEqual([walls.length, targetPosition.x < 600], [1, true]);
  await keys("Space");
  assert.equal((await status(page)).mode, "playing");
  await keys("e", "Control+z");
  assert.deepEqual((await level(page)).targetPosition, { x: 1000, y: 200 });
});

test("a level that nobody has won says none found, and gets no link", async (t) => {
  const page = await open(t, PAGE, CALM);
  await press(page, "Make a level");
  await page.evaluate((changes) => sim.changeLevel(changes), SEALED);
  await page.getByText("a win: none found").waitFor();
  assert.doesNotMatch(await page.locator("#scene").innerText(), /impossible/i);
  await press(page, "Share");
  await page.getByText("Win it first").waitFor();
  assert.ok(await page.getByText("Copy link").isHidden());
  await page.keyboard.press("Escape");
  assert.ok(await page.getByText("Win it first").isHidden());
});

test("the solver's frames draw nothing, and stop when it is done", async (t) => {
  const page = await open(t, PAGE, { ...CALM, manualFrames: true, ready: false });
  await page.getByRole("button", { name: "Make a level" }).dispatchEvent("click");
  await until(page, () => (window.sim = document.getElementById("scene").simulation));
  await page.evaluate((changes) => sim.changeLevel(changes), SEALED);
  await until(page, () => void runFrames(1) || sim.progress > 0);
  await page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.events = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...values) {
      window.events++;
      clearRect.apply(this, values);
    };
  });
  await until(page, () => void runFrames(1) || pendingFrames() === 0);
  assert.equal((await status(page)).verdict.searching, false);
  assert.ok((await page.evaluate(() => events)) <= 2);
});

test("the win card's Share gives a short link and embed code that open the level unsolved", async (t) => {
  const page = await open(t, PAGE, { ...CALM, ...CLIPBOARD });
  const title = "</script><b>Dare</b>";
  await make(page, title);
  await press(page, "Try it");
  await page.mouse.click(...(await onScreen(page, { x: 689, y: 309 })));
  await press(page, "Launch");
  await land(page);
  await page.locator(".gd-win").getByRole("button", { name: "Share" }).click();
  const link = await copy(page, "Copy link");
  assert.ok(link.length < 300, link);

  for (const path of [`${link}).`, pageWith(await copy(page, "Copy embed code"))]) {
    const friend = await open(t, path, CALM);
    const { mode, wells } = await status(friend);
    assert.deepEqual(
      [mode, wells, await friend.evaluate(() => sim.solution())],
      ["playing", [], []],
    );
    assert.equal(await friend.locator(".gd-name b").innerText(), title);
    await press(friend, "Levels");
    await press(friend, "Sent to you · Par 1");
    await friend.mouse.click(...(await onScreen(friend, { x: 689, y: 309 })));
    await press(friend, "Launch");
    await land(friend);
    assert.equal((await status(friend)).rating, 3);
    await press(friend, "Edit a copy");
    assert.notEqual((await level(friend)).own, (await level(page)).own);
  }
});

test("a level in a file opens, and a bad one gets its cause in the reader's language", async (t) => {
  const page = await open(t, PAGE.replace("=en", "=nl"), CALM);
  const choose = (level) =>
    page.locator("input[type=file]").setInputFiles({
      name: "level.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(level)),
    });
  await choose({ ...SEALED, targetPosition: { x: 310, y: 100 } });
  await page.getByText("targetPosition ligt in walls[0].").waitFor();
  await choose({ ...SEALED, targetPosition: { x: 900, y: 100 } });
  await until(page, () => sim.status().mode === "playing");
  assert.deepEqual((await level(page)).walls, SEALED.walls);
});

test("a title that is still being typed is kept by a button that takes no focus, as on iOS", async (t) => {
  const page = await open(t, PAGE, CALM);
  await press(page, "Make a level");
  await page.getByRole("textbox").fill("Typed");
  await page.evaluate(() => addEventListener("mousedown", (event) => event.preventDefault()));
  await press(page, "Try it");
  assert.equal(await page.locator(".gd-name b").innerText(), "Typed");
});

test("a long title leaves par and attempt whole on a phone, and wraps beside the field", async (t) => {
  const isWhole = (text) =>
    text.scrollWidth <= text.clientWidth && text.scrollHeight <= text.clientHeight + 2;
  for (const [options, part] of [
    [{ ...PHONE, viewport: { width: 375, height: 667 } }, "small"],
    [CALM, "b"],
  ]) {
    const page = await open(t, PAGE, options);
    await make(page, "For Sam and the rest of class 6");
    await press(page, "Try it");
    const text = page.locator(`.gd-name ${part}`);
    await text.waitFor();
    assert.ok(await text.evaluate(isWhole), part);
  }
});

test("a title that is still being typed is kept through Back and a reload", async (t) => {
  const page = await open(t, PAGE, CALM);
  await press(page, "Make a level");
  await until(page, () => location.hash);
  await page.getByLabel("Name your level").fill("Maze");
  await page.goBack();
  await page.getByRole("button", { name: /^Maze/ }).waitFor();
  await page.goForward();
  await page.getByLabel("Name your level").fill("Big maze");
  await reload(page);
  assert.equal((await level(page)).title, "Big maze");
});

test("the buttons over a custom level keep to one row on a phone that lies on its side", async (t) => {
  const page = await open(t, PAGE, { ...PHONE, viewport: { width: 812, height: 375 } });
  await make(page, "Maze");
  await press(page, "Try it");
  await page.locator(".gd-edit").waitFor();
  const top = async (part) => (await page.locator(`.gd-head ${part}`).boundingBox()).y;
  assert.equal(await top(".gd-share"), await top(".gd-levels"));
});

test("a tap on the field only closes Share", async (t) => {
  const page = await open(t, PAGE, { ...CALM, ...PHONE });
  await make(page, "Mine");
  const before = await level(page);
  await press(page, "Share");
  await page.touchscreen.tap(...(await onScreen(page, { x: 1100, y: 700 })));
  await page.getByText("Dare a friend", { exact: true }).waitFor({ state: "hidden" });
  assert.deepEqual(await level(page), before);
});
