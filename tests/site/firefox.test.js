// Firefox runs every page and element, and reaches the same bits as Chromium.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, launch, pageOf, SCENES, sampleSave } from "../support/browser.js";
import { bytesOf, greyFrames, probe, recordElement } from "../support/clips.js";

let chromium;
let firefox;
before(async () => {
  chromium = await launch();
  firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: { width: 1280, height: 830 },
    timeout: 120_000,
  });
});
after(() => Promise.all([chromium.close(), firefox?.close()]));

async function openInFirefox(t, path) {
  const page = await firefox.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(`${chromium.server.origin}/site/${path}`);
  return page;
}

/** Runs in a browser: restores `text`, takes `steps` and saves again. */
async function resume(scene, text, steps) {
  const entry = await import(new URL(`pkg/${scene}.js`, location.href).href);
  await entry.default();
  const sim = new (entry.Simulation ?? entry.DotsGame)(null);
  sim.restore(text);
  sim.launchParticle?.();
  sim.step(steps);
  return { save: sim.save(), bodies: sim.bodies ? [...sim.bodies()] : sim.state().particle };
}

test("the element draws, and a drag launches an orb", async (t) => {
  const body = '<script src="pkg/toy.iife.js"></script><gravity-toy paused></gravity-toy>';
  const page = await openInFirefox(t, chromium.pageWith(body));
  await page.waitForFunction(() => document.querySelector("gravity-toy").simulation);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(200, 100);
  await page.mouse.up();
  const state = await page.$eval("gravity-toy", ({ simulation, shadowRoot }) => {
    simulation.draw();
    const { data } = shadowRoot.querySelector("canvas").getContext("2d").getImageData(92, 92, 1, 1);
    return [simulation.bodyCount, simulation.bodies()[9 * 6 + 2], data[3]];
  });
  assert.deepEqual(state, [10, 5, 255]);
});

test("a clip has every frame, its size and its length", async (t) => {
  const body = '<script src="pkg/toy.iife.js"></script><gravity-toy paused></gravity-toy>';
  const page = await openInFirefox(t, chromium.pageWith(body));
  const clip = bytesOf(await page.evaluate(recordElement, { seconds: 1, width: 320, height: 180 }));
  const { container, codec, ...found } = probe(clip);
  // Firefox borrows H.264 from the system, which may not have it.
  assert.match(`${container} ${codec}`, /^(mp4 h264|webm vp[89])$/);
  assert.deepEqual(found, { pixels: "yuv420p", width: 320, height: 180, frames: 30, seconds: 1 });
  assert.ok(greyFrames(clip, 320, 180)[29][90 * 320 + 160] > 150, "the sun is in the middle");
});

for (const scene of SCENES) {
  test(`the page of ${scene} shows a picture`, async (t) => {
    const page = await openInFirefox(t, pageOf(scene));
    const colours = await page.waitForFunction(
      () => {
        const canvas = document.querySelector(".gt-stage canvas");
        const { simulation } = document.getElementById("scene");
        if (!simulation) return 0;
        // Dots opens on its level select, with the canvas hidden.
        simulation.loadLevel?.(7);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const { size } = new Set(new Uint32Array(data.buffer));
        return size > 50 && size;
      },
      { polling: 200, timeout: 90_000 },
    );
    assert.ok((await colours.jsonValue()) > 50);
  });

  test(`a save of ${scene} made in Chromium resumes in Firefox, bit for bit`, async (t) => {
    const fixture = sampleSave(scene);
    const blank = chromium.pageWith("");
    const first = await chromium.open(blank);
    const inChromium = (...values) => first.evaluate(`(${resume})(...${JSON.stringify(values)})`);
    const { save } = await inChromium(scene, fixture, 60);
    const second = await openInFirefox(t, blank);
    assert.deepEqual(
      await second.evaluate(resume, scene, save, 120),
      await inChromium(scene, save, 120),
    );
  });
}
