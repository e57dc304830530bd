// What host pages do to an element.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { pixelAt, SCENES, until } from "../support/browser.js";
import { ROOT } from "../support/server.js";
import { browserSuite } from "../support/suite.js";

const { open, pageWith, add } = browserSuite();
const script = (scene) => `<script src="pkg/${scene}.iife.js"></script>`;
const SCRIPT = script("toy");
const SMALL = '<gravity-toy style="display:inline-flex;width:150px"></gravity-toy>';

/** Waits until `count` simulations on the page have each moved. */
async function allMove(page, count) {
  await page.evaluate(async () => {
    const toys = [...document.querySelectorAll("gravity-toy")];
    window.running = (await Promise.all(toys.map((toy) => toy.ready))).filter(
      (_, index) => toys[index].simulation,
    );
    window.before = running.map((sim) => sim.bodies()[6]);
  });
  await until(
    page,
    (count) => running.filter((sim, index) => sim.bodies()[6] !== before[index]).length === count,
    count,
  );
}

test("twenty run on one page, with the script loaded twice", async (t) => {
  await allMove(await open(t, pageWith(SCRIPT + SMALL.repeat(20) + SCRIPT)), 20);
});

test("all the scenes share one page", async (t) => {
  const tags = SCENES.map(
    (scene) => `${script(scene)}<gravity-${scene} style="width:300px"></gravity-${scene}>`,
  );
  const page = await open(t, pageWith(tags.join("")));
  const ready = await page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll("[style]")].map(
        async (host) => (await host.ready).save().split(".")[1],
      ),
    ),
  );
  assert.deepEqual(ready, SCENES);
});

test("one that crashes says so, and the others run on", async (t) => {
  const page = await open(t, pageWith(SCRIPT + SMALL.repeat(3)));
  await page
    .locator("canvas")
    .first()
    .evaluate((canvas) => {
      canvas.getContext("2d").clearRect = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
  await page.getByRole("alert").getByText("stopped because of an error").waitFor();
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), SMALL);
  await allMove(page, 3);
  assert.ok(page.problems.splice(0).length <= 2);
});

test("removal before the wasm is ready leaves nothing running, and it can come back", async (t) => {
  const early =
    'window.toy = document.querySelector("gravity-toy"); window.ready = toy.ready; toy.remove();';
  const page = await open(t, pageWith(`${SCRIPT + SMALL}<script>${early}</script>`), {
    ready: false,
    manualFrames: true,
  });
  const state = await page.evaluate(async () => [
    await ready,
    pendingFrames(),
    toy.shadowRoot.childElementCount,
  ]);
  assert.deepEqual(state, [undefined, 0, 0]);
  await page.evaluate(() => document.body.append(toy));
  assert.equal(await page.evaluate(async () => (await toy.ready).bodyCount), 9);
});

test("moving it keeps its scene, and properties set before the script loads are kept", async (t) => {
  const early = '<script>document.querySelector("gravity-toy").preset = "binary"</script>';
  const page = await open(t, pageWith(SMALL + early + SCRIPT));
  const state = await page.evaluate(async () => {
    const toy = document.querySelector("gravity-toy");
    document.body.append(toy);
    return [(await toy.ready) === sim, sim.presetName];
  });
  assert.deepEqual(state, [true, "binary"]);
});

test("1,000 remounts leave wasm memory, nodes and listeners level", async (t) => {
  const page = await open(t, pageWith(""), { ready: false });
  const cdp = await page.context().newCDPSession(page);
  async function remount(times) {
    const wasm = await page.evaluate(async (times) => {
      const { default: init, defineElement } = await import("./pkg/toy.js");
      defineElement();
      for (let time = 0; time < times; time++) {
        const toy = Object.assign(document.createElement("gravity-toy"), { controls: true });
        toy.style.width = "200px";
        document.body.append(toy);
        (await toy.ready).draw();
        toy.remove();
      }
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return (await init()).memory.buffer.byteLength;
    }, times);
    for (const _ of [1, 2]) await cdp.send("HeapProfiler.collectGarbage");
    const { usedSize } = await cdp.send("Runtime.getHeapUsage");
    return { wasm, usedSize, ...(await cdp.send("Memory.getDOMCounters")) };
  }
  const before = await remount(50);
  const after = await remount(1000);
  assert.equal(after.wasm, before.wasm);
  assert.ok(after.nodes <= before.nodes + 100, `${before.nodes} → ${after.nodes} nodes`);
  assert.ok(after.jsEventListeners <= before.jsEventListeners + 50);
  assert.ok(after.usedSize < before.usedSize + 1e6, `${before.usedSize} → ${after.usedSize} bytes`);
});

test("React's StrictMode leaves one running scene for the element and one for mount()", async (t) => {
  const { outputFiles } = await build({
    entryPoints: [`${ROOT}tests/site/fixtures/react-app.jsx`],
    bundle: true,
    write: false,
    jsx: "automatic",
  });
  const app = add(outputFiles[0].text, { extension: ".js" });
  const page = await open(t, pageWith(`<div id="app"></div><script src="${app}"></script>`), {
    manualFrames: true,
    viewport: { width: 600, height: 900 },
  });
  await page.getByText("Ready: chaos").waitFor();
  await until(page, () => pendingFrames() === 2);
  assert.equal(await page.locator("canvas").count(), 2);
  await page.getByRole("button", { name: "Unmount" }).click();
  await until(page, () => pendingFrames() === 0);
  assert.equal(await page.locator("canvas").count(), 0);
});

test("it runs in a sandboxed iframe", async (t) => {
  const inner = pageWith(`${SCRIPT}<gravity-toy controls></gravity-toy>`);
  const frameTag = `<iframe sandbox="allow-scripts" src="${inner}" width="700" height="600"></iframe>`;
  const page = await open(t, pageWith(frameTag), { ready: false });
  const [, frame] = page.frames();
  await allMove(frame, 1);
  await frame.getByRole("button", { name: "Binary" }).click();
  assert.equal(await frame.evaluate(() => running[0].presetName), "binary");
});

test("it runs, with its styles, under a strict Content-Security-Policy", async (t) => {
  const policy =
    "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const headers = { "content-security-policy": policy };
  const page = await open(
    t,
    pageWith(`${SCRIPT}<gravity-toy controls></gravity-toy>`, { headers }),
  );
  await allMove(page, 1);
  assert.equal((await pixelAt(page, 632, 355))[3], 255);
});
