// Clips, by record() and by the dialog. firefox.test.js has Firefox's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { pageOf, press, SCENES, until } from "../support/browser.js";
import { bytesOf, greyFrames, probe, recordElement } from "../support/clips.js";
import { ROOT } from "../support/server.js";
import { assertClose, browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const SMALL = { seconds: 0.5, width: 320, height: 180, fps: 20 };
const MP4 = { container: "mp4", codec: "h264", pixels: "yuv420p" };

const STRICT = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };

const host = (t, scene, attributes) =>
  open(
    t,
    pageWith(
      `<script src="pkg/${scene}.iife.js"></script><gravity-${scene} ${attributes}></gravity-${scene}>`,
      { headers: STRICT },
    ),
  );
const record = async (page, options) => bytesOf(await page.evaluate(recordElement, options));

for (const scene of SCENES) {
  test(`${scene}: record() gives an MP4 that moves, and leaves the scene as it was`, async (t) => {
    const page = await host(t, scene, 'paused count="500" level="1" current-time="0.2"');
    const state = () => page.evaluate(() => [sim.step(0), sim.save("session"), sim.canUndo]);
    const recorders = () =>
      page.evaluate(
        () => performance.getEntries().filter(({ name }) => name.includes("recorder")).length,
      );
    const before = await state();
    assert.equal(await recorders(), 0);
    const clip = await record(page, SMALL);
    assert.deepEqual(probe(clip), { ...MP4, width: 320, height: 180, frames: 10, seconds: 0.5 });
    const frames = greyFrames(clip, 320, 180);
    // The first frames are coarser than the rest, which would pass for motion.
    assert.ok(frames[9].some((grey, pixel) => Math.abs(grey - frames[6][pixel]) > 30));
    assert.deepEqual([await state(), await recorders()], [before, 1]);
  });
}

test("each frame shows its own moment of the run, on the page's background", async (t) => {
  const orb = '{"width":640,"height":360,"bodies":[{"x":120,"y":180,"vx":8,"colour":"white"}]}';
  const style = "--gravity-background: rgb(60 60 60)";
  const page = await host(t, "toy", `paused current-time="0.7" scene='${orb}' style="${style}"`);
  const frames = greyFrames(await record(page, SMALL), 320, 180);
  for (const [index, frame] of frames.entries()) {
    const row = [...frame.subarray(90 * 320, 91 * 320)];
    // Three steps a frame, at half size. A frame is drawn between the last two steps.
    const expected = (120 + 8 * Math.max(3 * index - 1, 0)) / 2;
    assertClose(row.indexOf(Math.max(...row)), expected, 3, `the orb in frame ${index}`);
    assertClose(frame[0], 60, 4, "the corner");
  }
});

test("Orbits' clip has the clock, unless the figure is bare", async (t) => {
  const page = await host(t, "orbits", `paused scene='{"G":1,"bodies":[{"mass":1}]}'`);
  async function brightest() {
    const [frame] = greyFrames(await record(page, { ...SMALL, seconds: 0.1 }), 320, 180);
    return Math.max(...frame.subarray(0, 320 * 14));
  }
  assert.ok((await brightest()) > 120);
  await page.$eval("gravity-orbits", (orbits) => (orbits.bare = true));
  assert.ok((await brightest()) < 60);
});

test("the reader's own place enters a clip only when they say so, and rounded", async (t) => {
  const page = await host(t, "orbits", "controls paused look-up");
  await page.evaluate(() => {
    Object.assign(sim, { ownPlace: { latitude: 52.3731, longitude: 4.8922 }, azimuth: 77 });
    const { prototype } = sim.constructor;
    const { free } = prototype;
    window.events = [];
    prototype.free = function () {
      events.push([this.observer?.latitude ?? null, this.ownPlace, this.azimuth]);
      free.call(this);
    };
    // Whose place the copy had is known without the frames.
    VideoEncoder.isConfigSupported = async () => ({ supported: false });
  });
  await press(page, "Clip");
  for (const count of [1, 2]) {
    await page.getByRole("button", { name: "Make the clip" }).click();
    await until(page, (count) => events.length === count, count);
    await page.getByRole("checkbox", { name: "from my place" }).check();
  }
  assert.deepEqual(await page.evaluate(() => events), [
    [null, null, 180],
    [52.4, null, 77],
  ]);
});

test("without H.264 it is a WebM, and from disk too", async (t) => {
  const init = () => {
    const { isConfigSupported } = VideoEncoder;
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith("avc") ? { supported: false } : isConfigSupported(config);
  };
  const page = await open(t, pathToFileURL(`${ROOT}site/article.html`).href, {
    init,
    reducedMotion: "reduce",
  });
  const { container, frames, seconds } = probe(await record(page, SMALL));
  assert.deepEqual([container, frames, seconds], ["webm", 10, 0.5]);
});

test("a clip past the limits is refused, one can be stopped, and an old browser says so", async (t) => {
  // As a module, which has no tag to find the recorder by.
  const start = 'import { defineElement } from "./pkg/toy.js"; defineElement()';
  const page = await open(
    t,
    pageWith(`<script type="module">${start}</script><gravity-toy paused></gravity-toy>`),
  );
  const outcomes = await page.evaluate(async (small) => {
    const toy = document.querySelector("gravity-toy");
    const refusal = (options) =>
      toy.record(options).then(
        () => "made",
        ({ name, code, message }) => (name === "Error" ? `${code}: ${message}` : name),
      );
    const stopper = new AbortController();
    const parts = [];
    const onProgress = (part) => parts.push(part) === 3 && stopper.abort();
    const all = [
      await refusal({ seconds: 121 }),
      await refusal({ width: 3840, height: 3840 }),
      await refusal({ second: 5 }),
      await refusal({ ...small, signal: stopper.signal, onProgress }),
      parts,
    ];
    window.VideoEncoder = undefined;
    return [...all, await refusal({})];
  }, SMALL);
  assert.match(outcomes[0], /^argument: seconds .* to 120/);
  assert.match(outcomes[1], /^argument: .*3840 × 2160/);
  assert.match(outcomes[2], /^argument: unknown option "second"/);
  assert.deepEqual(outcomes.slice(3, 5), ["AbortError", [0.1, 0.2, 0.3]]);
  assert.match(outcomes[5], /^unsupported: /);
});

test("Share's Clip can be stopped, and saves an upright file from this moment to the lesson's end", async (t) => {
  const page = await open(t, `${pageOf("lab")}?lang=en`, { manualFrames: true });
  const ball = { units: "si", duration: 0.6, bodies: [{ x: 1, y: 1, vx: 1 }] };
  await page.evaluate((ball) => sim.load(JSON.stringify(ball)) ?? sim.step(30), ball);
  await press(page, "Clip");
  const dialog = page.getByRole("dialog");
  const button = (name) => dialog.getByRole("button", { name });
  for (const choice of ["Upright", "At this moment"]) await dialog.getByText(choice).click();
  await button("Make the clip").evaluate((make) => {
    const actions = make.parentNode;
    make.click();
    actions.firstChild.click();
  });
  await button("Make the clip").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button("Save").click()]);
  const { container, width, height, seconds } = probe(readFileSync(await download.path()));
  assert.deepEqual(
    [download.suggestedFilename(), container, width, height],
    ["gravity-lab.mp4", "mp4", 720, 1280],
  );
  assertClose(seconds, 1.1, 0.11, "its length");
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.deepEqual(await page.evaluate(() => [sim.paused, sim.currentTime]), [false, 0.5]);
});

test("a clip of Dots lasts as long as its shot, so no length is asked for", async (t) => {
  const page = await host(t, "dots", 'controls level="1"');
  for (const name of ["Share", "Clip"]) await page.getByRole("button", { name }).click();
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  assert.deepEqual(await dialog.locator("legend").allTextContents(), ["Shape"]);
});

test("the studio offers a clip, and says in Dutch that a browser cannot record", async (t) => {
  const init = () => delete window.VideoEncoder;
  const page = await open(t, "examples.html", { init, ready: false, reducedMotion: "reduce" });
  await until(page, () => document.getElementById("code").textContent);
  await page.getByRole("button", { name: "Clip" }).click();
  await page.getByRole("dialog").getByText("kan geen video opnemen").waitFor();
  assert.equal(await page.getByRole("dialog").getByRole("radio").count(), 0);
  await page.getByRole("button", { name: "Sluit" }).click();
  // On plain http it is the page that is at fault, and another browser would not help.
  await page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await page.getByRole("button", { name: "Clip" }).click();
  await page.getByRole("dialog").getByText("met https begint").waitFor();
});
