// A scene as a figure in an article: bare, at a chosen moment, and with the author's own presets.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pageOf, SCENES, simulationReady, until } from "../support/browser.js";
import { ROOT } from "../support/server.js";
import { assertClose, browserSuite } from "../support/suite.js";

const { open, pageWith, add } = browserSuite();
const script = (scene) => `<script src="pkg/${scene}.iife.js"></script>`;
const child = (scene) => `<script type="application/json">${JSON.stringify(scene)}</script>`;
const host = (t, scene, attributes, { inside = "", ...options } = {}) =>
  open(
    t,
    pageWith(
      `${script(scene)}<gravity-${scene} id="figure" ${attributes}>${inside}</gravity-${scene}>`,
    ),
    options,
  );

/** Makes `writing()` give the words of the next drawing, and those that the page shows round it. */
function watchWriting() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  let drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    drawn.push(text);
    fillText.call(this, text, ...rest);
  };
  window.writing = async () => {
    await null;
    drawn = [];
    sim.draw();
    const parts = figure.shadowRoot.querySelectorAll("p:not(.gt-unseen), h2, button, input, table");
    const shown = [...parts].filter((part) => part.checkVisibility() && part.offsetWidth > 1);
    return [...drawn, ...shown.map((part) => part.textContent)].filter(Boolean);
  };
}

const BUSY = {
  lab: 'preset="elastic" names="false"',
  orbits: 'preset="solar-system" select="Earth" radius="3e11" names="false"',
  galaxy: 'count="500"',
  dots: 'level="1"',
};

for (const scene of SCENES) {
  test(`${scene}: bare shows only the picture, and can be taken off`, async (t) => {
    const page = await host(t, scene, `bare controls paused ${BUSY[scene] ?? ""}`, {
      init: watchWriting,
    });
    // Where there is a limit to reach, that gives a message.
    await page.evaluate(
      () => sim.setPalette && Array.from({ length: 60 }, () => sim.spawn(0, 0, 0, 0, 1)),
    );
    assert.deepEqual(await page.evaluate(() => writing()), []);
    await page.evaluate(() => (figure.bare = false));
    assert.notDeepEqual(await page.evaluate(() => writing()), []);
  });

  if (scene === "dots") continue;
  test(`${scene}: currentTime goes both ways to the very bits of playing there`, async (t) => {
    const page = await host(t, scene, 'paused count="500" current-time="1.5"');
    const [opened, sought, played] = await page.evaluate(() => {
      const now = () => sim.step(0) ?? [figure.currentTime, ...sim.bodies()];
      const seek = (seconds) => Object.assign(figure, { currentTime: seconds }) && now();
      const [opened, sought] = [now(), [0.5, 2, 1.5].map(seek)];
      sim.reset();
      const played = [30, 60, 30].map((steps) => sim.step(steps) ?? now());
      return [opened, sought, played];
    });
    assert.deepEqual([opened, ...sought], [played[1], played[0], played[2], played[1]]);
  });
}

test("a bare figure gets the labels that it asks for, one by one", async (t) => {
  const page = await host(t, "orbits", `bare paused ${BUSY.orbits}`, { init: watchWriting });
  const labels = {
    clock: /20\d\d/,
    names: /Mars/,
    signposts: /Neptune/,
    "scale-bar": /\d au/,
    "body-card": /Earth/,
  };
  for (const [name, expected] of Object.entries(labels)) {
    const words = await page.evaluate(async (name) => {
      figure.setAttribute(name, "");
      const words = await writing();
      figure.setAttribute(name, "false");
      return words.join(" ");
    }, name);
    const shown = Object.values(labels).filter((label) => label.test(words));
    assert.ok(shown.includes(expected) && shown.length <= 2, `${name}: ${words}`);
  }
});

const MOON = { title: { nl: "Maan", en: "Moon" }, bodies: [{ mass: 900 }, { x: 50 }] };
const ALONE = { title: "<b>Alone</b>", bodies: [{ mass: 900 }] };

for (const scene of ["toy", "lab"]) {
  test(`${scene}: each child document is a preset button, named by its title`, async (t) => {
    const page = await host(t, scene, "controls paused", { inside: child(MOON) + child(ALONE) });
    const state = async () => [
      await page.locator(".gt-own [aria-pressed=true]").allTextContents(),
      await page.evaluate(() => sim.bodyCount),
    ];
    assert.deepEqual(await state(), [["Moon"], 2]);
    await page.evaluate(() => (figure.lang = "nl"));
    assert.deepEqual(await state(), [["Maan"], 2]);
    await page.getByRole("button", { name: ALONE.title }).click();
    assert.deepEqual(await state(), [[ALONE.title], 1]);
  });
}

test("dots: each child level is a button too", async (t) => {
  const level = (title, y) => child({ title, targetPosition: { x: 1000, y }, wellMasses: [1] });
  const page = await host(t, "dots", "controls", {
    inside: level("High", 200) + level("Low", 600),
  });
  await page.getByRole("button", { name: "Low", exact: true }).click();
  assert.equal(await page.evaluate(() => sim.level().targetPosition.y), 600);
  assert.deepEqual(await page.locator(".gt-own [aria-pressed=true]").allTextContents(), ["Low"]);
});

test("on the Toy's page they follow the stock four, and a broken one says what is wrong", async (t) => {
  const documents = child(MOON) + child({ title: "Slip", bodies: [{ mas: 1 }] });
  const html = readFileSync(`${ROOT}site/${pageOf("toy")}`, "utf8");
  const page = await open(t, `${add(html.replace('id="scene">', `$&${documents}`))}?lang=en`, {
    reducedMotion: "reduce",
  });
  const presets = page.getByRole("group", { name: "Presets" }).first().getByRole("button");
  assert.deepEqual((await presets.allTextContents()).slice(3), ["Sandbox", "Moon", "Slip"]);
  assert.equal(await page.evaluate(() => sim.presetName), "solar");
  await presets.nth(4).click();
  await presets.nth(5).click();
  await page.getByText("bodies[0].mas").waitFor();
  assert.deepEqual(await page.locator(".gt [aria-pressed=true]").allTextContents(), ["Moon"]);
});

test("pointer-mass pulls through the page's own content, takes no click, and rests when asked", async (t) => {
  const link = '<a href="#read" style="position:absolute;inset:0"></a>';
  const attributes = `backdrop pointer-mass="2000" centre="50% 50%" scene='{"bodies":[{}]}'`;
  const body = `${script("toy")}<gravity-toy ${attributes} style="height:400px"></gravity-toy>${link}`;
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await open(t, pageWith(body), { manualFrames: true, reducedMotion });
    await page.mouse.click(800, 208);
    const [, , vx, vy, , , more] = await page.evaluate(() => sim.step(5) ?? [...sim.bodies()]);
    assert.deepEqual(
      [vx > 0, more, new URL(page.url()).hash],
      [reducedMotion !== "reduce", undefined, "#read"],
    );
    assertClose(vy, 0, vx / 50, "the pull up or down");
  }
});

test("a bad zoom or centre is an error that leaves the others, and centre reads as in CSS", async (t) => {
  const listen =
    "<script>window.errors = []; addEventListener('error', ({ detail }) => errors.push(detail.setting), true)</script>";
  const tag =
    '<gravity-toy id="figure" backdrop paused centre="top right" zoom="150%"></gravity-toy>';
  const page = await open(t, pageWith(listen + script("toy") + tag));
  const sunAt = (centre) =>
    page.evaluate((centre) => {
      if (centre) figure.centre = centre;
      sim.draw();
      const canvas = figure.shadowRoot.querySelector("canvas");
      const isSun = (x, y) =>
        canvas.getContext("2d").getImageData(x * (canvas.width - 1), y * (canvas.height - 1), 1, 1)
          .data[3] === 255;
      return [0, 0.5, 1]
        .flatMap((x) => [0, 0.5, 1].filter((y) => isSun(x, y)).map((y) => `${x} ${y}`))
        .join();
    }, centre);
  const places = [];
  for (const centre of ["", "bottom", "left", "center left", "0% 100%", "top bottom"])
    places.push(await sunAt(centre));
  assert.deepEqual(places, ["1 0", "0.5 1", "0 0.5", "0 0.5", "0 1", "0.5 0.5"]);
  assert.deepEqual(
    [await page.evaluate(() => errors), page.problems.splice(0).length],
    [["zoom", "centre"], 2],
  );
});

test("scene takes an object and date a Date, a lesson waits, and a page from the right keeps its figures", async (t) => {
  const page = await host(t, "orbits", 'preset="hohmann" dir="rtl"');
  const seen = await page.evaluate(() => {
    const waits = sim.paused && sim.currentTime === 0;
    figure.scene = { preset: "solar-system", follow: "Mars" };
    figure.date = new Date("2001-02-03T04:05Z");
    sim.step(0);
    // React hands over an equal object at each render.
    const { scene } = sim.work();
    figure.scene = { preset: "solar-system", follow: "Mars" };
    if (sim.work().scene !== scene) return "started again";
    const { direction } = getComputedStyle(figure.shadowRoot.querySelector("canvas"));
    return [waits, sim.presetName, new Date(sim.date).toJSON().slice(0, 16), direction];
  });
  assert.deepEqual(seen, [true, "solar-system", "2001-02-03T04:05", "ltr"]);
});

test("the article's figures follow the scroll and the slider, and do what its words say", async (t) => {
  const page = await open(t, "article.html?lang=en", { manualFrames: true });
  await simulationReady(page);
  const scrollTo = async (part) => {
    await page
      .locator("[data-seconds]")
      .first()
      .evaluate((section, part) => {
        scrollTo(0, section.offsetTop + part * (section.offsetHeight - innerHeight));
        dispatchEvent(new Event("scroll"));
      }, part);
    return page.$eval("gravity-lab", async (lab) => [
      lab.currentTime,
      ...(await lab.ready).bodies(),
    ]);
  };
  await page.$$eval("figure > *", (all) => Promise.all(all.map(({ ready }) => ready)));
  await scrollTo(0.9);
  const [seconds, ...balls] = await scrollTo(0.5);
  assert.equal(seconds, 0.5);
  for (const ball of [0, 1, 2])
    assertClose(balls[6 * ball + 1], 5.1 - 9.81 / 8, 0.01, "a ball's height");

  for (const [speed, bodies] of [
    ["7", 1],
    ["7.1", 2],
  ]) {
    await page.getByRole("slider").fill(speed);
    await until(page, (speed) => document.querySelector("output").value.startsWith(speed), speed);
    const left = await page.$eval(
      "#cannon",
      ({ simulation }) => simulation.step(400) ?? simulation.bodyCount,
    );
    assert.equal(left, bodies, `at ${speed} km/s`);
  }
});
