// The Toy's page in Chromium, with real input and real pixels. Tests name the criteria they cover.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fingers, PHONE, pixelAt, press, simulationReady, until } from "../support/browser.js";
import { ROOT } from "../support/server.js";
import { assertClose, browserSuite } from "../support/suite.js";

const { open, pageWith, add } = browserSuite();
const PAGE = "visuals-gravity.html";

const orbs = (page) =>
  page.evaluate(() => {
    const numbers = [...sim.bodies()];
    return Array.from({ length: numbers.length / 6 }, (_, index) => {
      const [x, y, vx, vy, mass, radius] = numbers.slice(index * 6);
      return { x, y, vx, vy, mass, radius };
    });
  });
const frames = (page, count) => page.evaluate((count) => runFrames(count), count);
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
const alphaAt = async (page, x, y) => (await pixelAt(page, x, y))[3];

/** The English page with frames by hand, holding only `spawns`. `at` turns canvas into page pixels. */
async function stage(t, spawns = [], options = {}) {
  const page = await open(t, `${PAGE}?lang=en`, { manualFrames: true, ...options });
  await page.evaluate((spawns) => {
    sim.clear();
    for (const orb of spawns) sim.spawn(...orb);
  }, spawns);
  const box = await page.locator("canvas").boundingBox();
  return { page, at: (x, y) => [box.x + x, box.y + y], box };
}

test("FS-01, FS-02, FS-12: the solar system starts by itself, and turns about a still star", async (t) => {
  const page = await open(t, PAGE);
  const [star, first] = await orbs(page);
  await until(page, (x) => Math.abs(sim.bodies()[6] - x) > 20, first.x);
  const later = await orbs(page);
  assert.equal(later.length, 9);
  assert.deepEqual(later[0], star);
  assertClose(Math.hypot(later[1].x - star.x, later[1].y - star.y), 60, 4, "the orbit's radius");
  assert.ok((await pixelAt(page, star.x, star.y)).every((channel) => channel > 245));
  assert.equal(await page.locator("canvas").getAttribute("aria-hidden"), "true");
});

test("FS-03, FS-04, FS-08, FS-17: a merge keeps momentum, flashes and sends out two rings", async (t) => {
  const { page } = await stage(t, [
    [400, 300, 0, 0, 190],
    [300, 300, 2, 0, 10],
  ]);
  await page.evaluate(() => {
    while (sim.bodyCount > 1) sim.step();
    sim.draw();
  });
  const [{ x, y, vx, mass, radius }] = await orbs(page);
  assert.equal(mass, 200);
  assertClose(vx, 0.1, 1e-12);
  assert.ok((await alphaAt(page, x, y + radius * 1.3)) > 90, "the flash");
  await page.evaluate(() => [sim.step(14), sim.draw()]);
  assert.ok((await alphaAt(page, x, y + radius * 1.3)) < 40, "the flash is over");
  assert.ok((await alphaAt(page, x, y + radius + 98)) > 40, "the outer ring");
  assert.ok((await alphaAt(page, x, y + radius + 35)) > 10, "the inner ring");
  assert.equal(await alphaAt(page, x, y + radius + 70), 0);
});

test("FS-05, FS-07: a mouse drag launches from the press, with a burst, also when it ends outside", async (t) => {
  const { page, at } = await stage(t);
  await page.mouse.move(...at(200, 100));
  await page.mouse.down();
  await page.mouse.move(...at(300, -60), { steps: 4 });
  await frames(page, 1);
  assert.ok((await alphaAt(page, 250, 20)) > 60, "the arrow");
  await page.mouse.up();
  const [orb] = await orbs(page);
  for (const [key, value] of Object.entries({ x: 200, y: 100, vx: 5, vy: -8 }))
    assertClose(orb[key], value, 0.01, key);
  await page.evaluate(() => [sim.step(10), sim.draw()]);
  assert.ok((await alphaAt(page, 200, 100 + orb.radius + 40)) > 30, "the burst");
});

test("FS-06: holding grows the ghost and the mass", async (t) => {
  const page = await open(t, PAGE);
  await page.evaluate(() => Object.assign(sim, { paused: true }).clear());
  const box = await page.locator("canvas").boundingBox();
  await page.mouse.move(box.x + 200, box.y + 200);
  await page.mouse.down();
  // The ghost starts at a radius of 7, and reaches 12 after 0.9 s.
  await until(page, () => {
    const { data } = document
      .querySelector("canvas")
      .getContext("2d")
      .getImageData(212, 194, 30, 12);
    return data.some((value) => value > 0);
  });
  await page.mouse.up();
  assert.ok((await orbs(page))[0].mass > 75);
});

test("FS-05: a finger launches without scrolling; a second finger or a cancel launches nothing", async (t) => {
  const { page, at, box } = await stage(t, [], PHONE);
  const touch = await fingers(page);
  for (const interrupt of [
    () => touch("touchStart", at(90, 200), at(200, 200)).then(() => touch("touchEnd")),
    () => touch("touchCancel"),
  ]) {
    await touch("touchStart", at(90, 200));
    await interrupt();
  }
  assert.deepEqual(await orbs(page), []);
  await touch("touchStart", at(100, 300));
  await touch("touchMove", at(100, 250));
  await touch("touchMove", at(100, 200));
  await touch("touchEnd");
  await until(page, () => sim.bodyCount === 1);
  const scale = box.width / 620;
  const [orb] = await orbs(page);
  assertClose(orb.x, 100 / scale, 1);
  assertClose(orb.vy, -5 / scale, 0.1);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("FS-09, FS-10: presets load and are marked in a 2×2 grid; Reset replays the layout", async (t) => {
  const { page } = await stage(t);
  const places = [];
  for (const [name, count] of Object.entries({
    Sandbox: 1,
    "Solar System": 9,
    Binary: 17,
    Chaos: 30,
  })) {
    await press(page, name);
    assert.equal((await orbs(page)).length, count);
    const marked = page.locator("#scene [aria-pressed=true]");
    assert.deepEqual(await marked.allTextContents(), [name]);
    places.push(await marked.boundingBox());
  }
  assert.deepEqual(
    ["x", "y"].map((axis) => new Set(places.map((box) => box[axis])).size),
    [2, 2],
  );
  const start = await orbs(page);
  await frames(page, 60);
  assert.notDeepEqual(await orbs(page), start);
  await press(page, "Reset");
  assert.deepEqual(await orbs(page), start);
  await press(page, "Chaos");
  assert.notDeepEqual(await orbs(page), start);
});

test("FS-11: a pause freezes the effects, draws nothing more, and resumes where it was", async (t) => {
  const { page } = await stage(t, [
    [400, 300, 0, 0, 90],
    [405, 300, 1, 0, 10],
  ]);
  await frames(page, 5);
  await press(page, "Pause");
  await frames(page, 2);
  const frozen = await picture(page);
  assert.equal(await page.evaluate(() => pendingFrames()), 0);
  await frames(page, 100);
  await press(page, "Resume");
  await frames(page, 1);
  assert.equal(await picture(page), frozen);
  await frames(page, 1);
  assert.notEqual(await picture(page), frozen);
});

test("FS-13: an orb flung off the canvas is removed", async (t) => {
  const { page } = await stage(t, [[100, 300, -10, 0, 30]]);
  await frames(page, 29);
  assert.equal((await orbs(page)).length, 1);
  await frames(page, 5);
  assert.deepEqual(await orbs(page), []);
});

test("FS-14, FS-15, FS-16: colour by speed and mass, trails and force lines are on the canvas", async (t) => {
  const { page } = await stage(t, [
    [100, 100, 4, 0, 150],
    [900, 500.5, 0, 0, 150, true],
    [980, 500.5, 0, 0, 700, true],
  ]);
  await page.evaluate(() => [sim.step(50), sim.draw()]);
  const [fast, slow, heavy] = await orbs(page);
  const rim = ({ x, y, radius }) => pixelAt(page, x, y + radius - 2);
  const redness = async (orb) => rim(orb).then(([red, , blue]) => red - blue);
  assert.ok(
    (await redness(fast)) > 60 && (await redness(slow)) < -80 && (await redness(heavy)) > 120,
  );
  for (const [behind, alpha] of [
    [45, 0.3],
    [90, 0.13],
    [150, 0.05],
    [190, 0],
  ]) {
    assertClose(await alphaAt(page, fast.x - behind, fast.y), alpha * 255, 2, "the trail");
  }
  assert.ok(
    (await alphaAt(page, 938, 500)) > (await alphaAt(page, 938, 504)) + 15,
    "the force line",
  );
});

test("FS-18: reduced motion pauses and hides trails and the hint, live too; launches still show", async (t) => {
  const { page, at, box } = await stage(t, [[100, 100, 4, 0, 150]], { reducedMotion: "reduce" });
  const hintInk = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas
        .getContext("2d")
        .getImageData(0, canvas.height - 30, canvas.width, 20);
      return data.some((value) => value > 0);
    });
  await page.getByRole("button", { name: "Resume" }).waitFor();
  await page.evaluate(() => sim.step(50));
  await page.mouse.click(...at(box.width - 100, 100));
  await frames(page, 3);
  assert.equal(await alphaAt(page, box.width - 100, 100), 255);
  assert.deepEqual([await alphaAt(page, 210, 100), await hintInk()], [0, false]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await frames(page, 1);
  assert.ok((await alphaAt(page, 210, 100)) > 0 && (await hintInk()));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Resume" }).waitFor();
});

test("FS-19, FS-20: Dutch by default, English by toggle, memory or ?lang=", async (t) => {
  const page = await open(t, PAGE, {
    init: () => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...values) {
        [window.written] = values;
        fillText.apply(this, values);
      };
    },
  });
  async function expectLanguage(lang, button, hint) {
    await page.getByRole("button", { name: button }).waitFor();
    await until(page, (hint) => window.written?.startsWith(hint), hint);
    assert.equal(await page.locator("html").getAttribute("lang"), lang);
  }
  await expectLanguage("nl", "Zonnestelsel", "Sleep");
  await press(page, "EN");
  await page.evaluate(() => dispatchEvent(new Event("languagechange")));
  await expectLanguage("en", "Solar System", "Drag");
  await page.reload();
  await expectLanguage("en", "Solar System", "Drag");
  await page.goto(`${page.url()}?lang=nl`);
  await expectLanguage("nl", "Pauze", "Sleep");
  await page.goto(page.url().replace("=nl", "=en"));
  await expectLanguage("en", "Pause", "Drag");
});

test("a launch into a full toy is refused in words", async (t) => {
  const grid = Array.from({ length: 60 }, (_, index) => [20 + index * 18, 50, 0, 0, 5]);
  const { page, at } = await stage(t, grid);
  await page.mouse.click(...at(300, 300));
  await page.getByText("No room: there are 60 orbs").waitFor();
  assert.equal((await orbs(page)).length, 60);
});

test("the keyboard alone aims, weighs and launches, and the scene is put in words", async (t) => {
  const { page } = await stage(t);
  const focused = () => page.evaluate(() => document.activeElement.role === "application");
  for (let tabs = 0; tabs < 12 && !(await focused()); tabs++) await page.keyboard.press("Tab");
  assert.ok(await page.getByText("Arrows move").isVisible());
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "+"]) await page.keyboard.press(key);
  await page.getByText("Mass 70, speed 1, heading 180 degrees.").waitFor();
  await page.keyboard.press("Enter");
  const [{ vx, vy, mass }] = await orbs(page);
  assert.deepEqual([vx, vy, mass], [0, 1, 70]);
  await page.getByText("Orbs: 1. Heaviest mass: 70.").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the canvas follows the window and the pixel ratio, and repaints while paused", async (t) => {
  const page = await open(t, PAGE, { deviceScaleFactor: 2, reducedMotion: "reduce" });
  await page.setViewportSize({ width: 400, height: 800 });
  await until(page, () => document.querySelector("canvas").width === 752);
  const box = await page.locator("canvas").boundingBox();
  assert.equal(await alphaAt(page, box.width / 2, box.height / 2), 255);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 400,
    height: 801,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await until(page, () => document.querySelector("canvas").width === 1128);
  assert.equal((await orbs(page)).length, 9);
});

test("?presets=literal gives the specification's numbers, which lose planets at once", async (t) => {
  const page = await open(t, `${PAGE}?presets=literal`);
  await page.evaluate(() => sim.step(1200));
  assert.ok(await page.evaluate(() => sim.bodyCount < 9));
});

test("with storage blocked, the chosen language outlasts a reload", async (t) => {
  const page = await open(t, PAGE, {
    init: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }),
  });
  await press(page, "EN");
  await page.getByRole("button", { name: "Solar System" }).waitFor();
  await page.reload();
  await simulationReady(page);
  await page.getByRole("button", { name: "Solar System" }).waitFor();
});

test("a language that the owner adds to the page gets its words, and English for the rest", async (t) => {
  const words = { lead: "Ein kleines Weltall.", "presets.solar": "Sonnensystem" };
  const html = readFileSync(`${ROOT}site/${PAGE}`, "utf8")
    .replace('<button type="button" data-lang="en"', '<button data-lang="de">DE</button>$&')
    .replace(
      "</body>",
      `<script type="application/json" data-words="de">${JSON.stringify(words)}</script>$&`,
    );
  const page = await open(t, add(html));
  await press(page, "DE");
  await page.reload();
  for (const name of ["Sonnensystem", "Binary"]) await page.getByRole("button", { name }).waitFor();
  await page.getByText(words.lead).waitFor();
  await press(page, "NL");
  await page.getByRole("button", { name: "Zonnestelsel" }).waitFor();

  // The button is in every page's header, before each has its words.
  const wordless = await open(t, add(html.replace('data-words="de"', "")));
  await press(wordless, "DE");
  await wordless.getByText("A small universe").waitFor();
  await wordless.getByRole("button", { name: "Solar System" }).waitFor();
});

test("without WebAssembly, or after a crash, the page says so in the reader's language", async (t) => {
  const without = await open(t, PAGE, { ready: false, init: () => delete window.WebAssembly });
  await without.getByRole("alert").getByText("heeft WebAssembly nodig").waitFor();
  await press(without, "EN");
  await without.getByRole("alert").getByText("needs WebAssembly").waitFor();
  assert.equal(without.problems.splice(0).length, 1);

  const crashed = await open(t, PAGE);
  await crashed.evaluate(() => {
    document.querySelector("canvas").getContext("2d").clearRect = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await crashed.getByRole("alert").getByText("door een fout gestopt").waitFor();
  assert.ok(crashed.problems.splice(0).length <= 2, "the loop stops at the first error");
});

test("every pass looks as the baseline draws it", async (t) => {
  const page = await open(t, pageWith(""), { ready: false });
  // A crowd is all edges, and has its own anti-aliasing.
  for (const [name, pixelRatio, most, mostShare] of [
    ["9 orbs (Solar)", 1, 0.4, 0.001],
    ["60 orbs", 1, 0.4, 0.001],
    ["Chaos mid-merge", 1, 0.4, 0.001],
    ["60 in rings", 2, 0.4, 0.001],
    ["2,000 orbs", 1, 1.5, 0.02],
  ]) {
    const { mean, visibleShare } = await page.evaluate(
      async ([name, pixelRatio]) => {
        const { contestants, difference, SCENES } = await import("/tests/toy/duel.js");
        const sides = await contestants(pixelRatio);
        for (const side of sides) [side.load(SCENES[name](1)), side.draw()];
        return difference(sides);
      },
      [name, pixelRatio],
    );
    assert.ok(mean < most && visibleShare < mostShare, `${name}: ${mean}, ${visibleShare}`);
  }
});
