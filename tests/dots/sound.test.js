import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";
import { land, onScreen, PAGE, press, status, win } from "./support.js";

const { open } = browserSuite();
const RATE = 44100;
const START = 0.1;

const slice = (samples, from, to) => samples.slice((START + from) * RATE, (START + to) * RATE);

/** The strength of one frequency in `samples`, under a Hann window. */
function strength(samples, frequency) {
  let [real, imaginary] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    const weighted = sample * Math.sin((Math.PI * index) / samples.length) ** 2;
    real += weighted * Math.cos((2 * Math.PI * frequency * index) / RATE);
    imaginary += weighted * Math.sin((2 * Math.PI * frequency * index) / RATE);
  }
  return Math.hypot(real, imaginary);
}

/** From the rising zero crossings. */
function pitch(samples) {
  const crossings = samples.flatMap((sample, index) => {
    const next = samples[index + 1];
    return sample < 0 && next >= 0 ? [index + sample / (sample - next)] : [];
  });
  return ((crossings.length - 1) * RATE) / (crossings.at(-1) - crossings[0]);
}

test("the six sounds, rendered offline, have their pitches, lengths and level", async (t) => {
  const page = await open(t, PAGE);
  async function render(name, length, decibelTolerance) {
    const samples = await page
      .evaluate(
        async ([name, rate, start]) => {
          const context = new OfflineAudioContext(1, rate, rate);
          (await import("./pkg/dots.js"))[name](context, start);
          return (await context.startRendering()).getChannelData(0).join();
        },
        [name, RATE, START],
      )
      .then((text) => text.split(",").map(Number));
    const heard = (sample) => Math.abs(sample) > 1e-5;
    assertClose(samples.findIndex(heard) / RATE, START, 0.002, `start of ${name}`);
    assertClose(samples.findLastIndex(heard) / RATE, START + length, 0.002, `end of ${name}`);
    const peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)));
    assertClose(20 * Math.log10(peak), -8 - 3, decibelTolerance, `level of ${name}`);
    return samples;
  }

  for (const [name, length, notes] of [
    ["playWhomp", 0.3, [110]],
    ["playStarPing", 0.1, [1568]],
    ["playChimeCascade", 0.6, [1319, 1568, 1976, 2637]],
    ["playVictoryJingle", 0.8, [440, 494, 523, 587]],
  ]) {
    const samples = await render(name, length, 0.1);
    const each = length / notes.length;
    for (const [index, note] of notes.entries())
      assertClose(
        pitch(slice(samples, (index + 0.1) * each, (index + 0.9) * each)),
        note,
        0.5,
        name,
      );
  }

  const rising = await render("playRisingTone", 0.4, 0.1);
  for (const time of [0.02, 0.2, 0.38])
    assertClose(pitch(slice(rising, time - 0.015, time + 0.015)), 400 + 500 * time, 2, "sweep");

  const thud = slice(await render("playThud", 0.2, 2), 0, 0.2);
  assertClose(pitch(thud.slice(400, -400)), 80, 2, "thud");
  const band = (from) =>
    Math.hypot(...Array.from({ length: 30 }, (_, step) => strength(thud, from + step * 10)));
  assert.ok(band(150) > 20 * band(2000) && band(2000) > 0, "noise, low-passed");
});

/** Counts the audio contexts that are made, and lists the sources that are window.started. */
function listen() {
  window.contexts = [];
  window.started = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.contexts.push(this);
    }
  };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (time) {
      window.started.push(this.frequency?.value ?? "thud");
      start.call(this, time);
    };
  }
}

const heard = (page) => page.evaluate(() => window.started.splice(0));

test("sound waits for a gesture, follows the game, and stops when muted", async (t) => {
  const page = await open(t, PAGE, { init: listen, reducedMotion: "reduce" });
  await win(page, 1);
  assert.equal(await page.evaluate(() => window.contexts.length), 0);
  await press(page, "Next level");
  await until(page, () => window.contexts[0].state === "running");
  assert.deepEqual(await heard(page), []);

  await press(page, "Launch");
  await land(page);
  await page.mouse.click(...(await onScreen(page, { x: 689, y: 309 })));
  assert.deepEqual(await heard(page), [400, "thud", 110]);
  await win(page, 2, 1);
  const fanfare = [1319, 1568, 1976, 2637, 1568, 1568, 440, 494, 523, 587];
  assert.deepEqual(await heard(page), [110, 110, 400, ...fanfare]);

  await press(page, "Sound");
  await win(page, 3);
  assert.deepEqual(await heard(page), []);
  await press(page, "Sound");
  await until(page, () => window.contexts.at(-1).state === "running");
  assert.deepEqual(await heard(page), []);
});

test("sounds from while the browser held audio back are not played later", async (t) => {
  const page = await open(t, PAGE, { init: listen });
  await press(page, "2. The bend");
  await page.evaluate(async () => {
    const [context] = window.contexts;
    await context.suspend();
    const { promise, resolve } = Promise.withResolvers();
    context.resume = () => promise;
    window.allowAudio = () => AudioContext.prototype.resume.call(context).then(resolve);
  });
  await win(page, 2);
  await page.waitForTimeout(200);
  await page.evaluate(() => window.allowAudio());
  assert.deepEqual(await heard(page), []);
});

test("the game works without Web Audio", async (t) => {
  const page = await open(t, PAGE, { init: () => delete window.AudioContext });
  await press(page, "1. Lift-off");
  await press(page, "Launch");
  await land(page);
  assert.equal((await status(page)).mode, "complete");
});
