// Links, embed code, files and the timeline, as a teacher uses them.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  pageOf,
  press,
  SCENES,
  sampleSave,
  simulationReady,
  until,
} from "../support/browser.js";
import { browserSuite } from "../support/suite.js";

const { open, elsewhere } = browserSuite();
const SHARING = SCENES.filter((scene) => scene !== "toy");
const REWINDING = SCENES.filter((scene) => scene === "lab" || scene === "orbits");
// With frames by hand, nothing moves between two readings.
const BY_HAND = { manualFrames: true, permissions: ["clipboard-read", "clipboard-write"] };

const saved = (page) => page.evaluate(() => sim.document());
const bodies = (page) => page.evaluate(() => [...sim.bodies()]);
/** A link has no working state, so its last digits may differ. */
const assertBodies = (actual, expected) =>
  assert.deepEqual(...[actual, expected].map((all) => all.map((value) => value.toPrecision(9))));
const openScene = (t, scene, save = sampleSave(scene)) =>
  open(t, `${pageOf(scene)}?lang=en#scene=${save}`, BY_HAND);

async function copy(page, name) {
  await press(page, name);
  await page.getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The element and the iframe in `code`, on a page of another origin that keeps storage from its frames. */
async function paste(t, code) {
  const sandboxed = code.replace("<iframe", '<iframe sandbox="allow-scripts"');
  const page = await open(t, elsewhere(sandboxed), {
    ...BY_HAND,
    viewport: { width: 800, height: 1300 },
  });
  await simulationReady(page.frames()[1]);
  return page.frames();
}

for (const scene of SHARING) {
  test(`${scene}: a copied link, the embed code and the iframe all open the same scene`, async (t) => {
    const page = await openScene(t, scene);
    const original = await saved(page);
    const link = await copy(page, "Copy link");
    assert.match(link, /\?lang=en#scene=[\w.-]+[0-9a-f]$/);
    assert.equal(await saved(await open(t, `${link}.`, BY_HAND)), original);
    const code = await copy(page, "Copy embed code");
    const frame = await copy(page, "Copy iframe");
    for (const pasted of await paste(t, code + frame)) assert.equal(await saved(pasted), original);
  });

  test(`${scene}: a cut, altered, newer or foreign link is explained, and the scene is kept`, async (t) => {
    const page = await openScene(t, scene);
    const [save, opened] = [sampleSave(scene), await saved(page)];
    const links = [
      [save.slice(0, -4), "cut short or altered"],
      [save.replace(".1.", ".9."), "newer version"],
      [
        save.replace(/.(?=.{6}$)/, (letter) => (letter === "A" ? "B" : "A")),
        "cut short or altered",
      ],
      [sampleSave("toy"), "another page"],
      ["<img src=x>", "not a saved scene"],
    ];
    for (const [text, message] of links) {
      await page.evaluate((text) => location.assign(`#scene=${text}`), text);
      await page.getByRole("status").getByText(message).waitFor();
      assert.equal(await saved(page), opened);
    }
  });
}

for (const [scene, lesson] of Object.entries({ lab: "elastic", orbits: "hohmann" })) {
  test(`${scene}: link, element and iframe open where the sender chose, locked or not`, async (t) => {
    const page = await open(t, `${pageOf(scene)}?lang=en#preset=${lesson}`, BY_HAND);
    const start = await bodies(page);
    await page.evaluate(() => sim.step(60));
    const moment = await bodies(page);
    async function expectAll(expected, locked) {
      const link = await open(t, await copy(page, "Copy link"), BY_HAND);
      const code = (await copy(page, "Copy embed code")) + (await copy(page, "Copy iframe"));
      for (const sent of [link, ...(await paste(t, code))]) {
        assert.deepEqual(await sent.evaluate(() => [sim.locked, sim.paused]), [locked, true]);
        assertBodies(await bodies(sent), expected);
        await sent.evaluate(() => sim.reset());
        assertBodies(await bodies(sent), start);
      }
    }
    await expectAll(start, false);
    for (const answer of ["At this moment", "Locked"]) await press(page, answer);
    await expectAll(moment, true);
    assert.deepEqual(await bodies(page), moment);
  });
}

test("a phone's Share has the link, the picture and the clip, and a locked link is passed on locked", async (t) => {
  const address = `${pageOf("lab")}?lang=en&locked#preset=elastic`;
  const page = await open(t, address, { ...BY_HAND, ...PHONE });
  await press(page, "Share");
  const shown = () => page.locator(".gt-sheet button:visible").allTextContents();
  assert.deepEqual(await shown(), ["Copy link", "Picture", "Clip"]);
  await page.getByText("The link opens at the start, locked.").waitFor();
  await page.getByText("More", { exact: true }).click();
  assert.ok((await shown()).includes("At this moment") && !(await shown()).includes("Locked"));
  assert.match(await copy(page, "Copy link"), /\?lang=en&locked#scene=/);
});

test("an iframe's address can add no markup and fetch nothing, and one that is cut short says so", async (t) => {
  const query = "element=lab&lang=nl&src=visuals.html&onclick=alert(1)&style=color:red&controls";
  const page = await open(
    t,
    `embed.html?${query}#scene=${sampleSave("lab").slice(0, -4)}`,
    BY_HAND,
  );
  await page.getByRole("alert").getByText("afgekapt").waitFor();
  const names = await page
    .locator("gravity-lab")
    .evaluate((element) => element.getAttributeNames());
  assert.deepEqual(names.sort(), ["controls", "lang", "scene"]);
  await page.goto(new URL("?element=../../added&lang=<b>", page.url()).href);
  await page.getByText("must be one of").waitFor();
  assert.equal(await page.locator("script").count(), 1);
  assert.match(page.problems.splice(0).join(), /^<gravity-lab> scene: this save is damaged[^,]*$/);
});

for (const scene of REWINDING) {
  test(`${scene}: a scene too large for a link becomes a file, which opens again`, async (t) => {
    const page = await open(t, `${pageOf(scene)}?lang=en`, BY_HAND);
    await page.evaluate(
      (unit) => {
        sim.clear();
        for (let index = 0; index < 500; index++) {
          sim.spawn(
            (20 + (index % 25) * 15.1) * unit,
            (20 + Math.floor(index / 25) * 15.1) * unit,
            Math.sin(index),
            Math.cos(index),
            16,
          );
        }
      },
      scene === "lab" ? 1 : 1e9,
    );
    const original = await saved(page);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Copy link")]);
    await page.getByText("too large for a link").waitFor();
    await page.evaluate(() => sim.clear());
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Open a file…"),
    ]);
    await chooser.setFiles(await download.path());
    await until(page, () => sim.bodyCount === 500);
    assert.equal(await saved(page), original);
  });

  test(`${scene}: the timeline goes back a minute, replays exactly, and branches on an action`, async (t) => {
    const page = await openScene(t, scene);
    const start = await page.evaluate(() => (sim.step(10) ?? sim.timeline()).position);
    const early = await bodies(page);
    await page.evaluate(() => sim.step(3700));
    const late = await bodies(page);

    const bar = page.getByRole("slider", { name: "Timeline" });
    await bar.fill(`${start + 1}`);
    await until(page, () => void runFrames(1) || pendingFrames() === 0);
    await press(page, "Step back");
    await until(page, () => void runFrames(1) || pendingFrames() === 0);
    assert.deepEqual(await bodies(page), early);
    assert.equal(await bar.getAttribute("aria-valuetext"), "61.67 s back");

    await page.evaluate(() => sim.step(3700));
    assert.deepEqual(await bodies(page), late);
    const branch = await page.evaluate((start) => {
      sim.seek(start);
      sim.clear();
      return sim.timeline();
    }, start);
    assert.deepEqual([branch.position, branch.newest], [start, start]);
  });
}

for (const scene of SHARING) {
  test(`${scene}: the link of the scene that a page opens with fits a chat message`, async (t) => {
    const page = await (scene === "dots"
      ? openScene(t, scene)
      : open(t, `${pageOf(scene)}?lang=en`, BY_HAND));
    await page.evaluate(() => sim.step(sim.count ? 1 : 90));
    const { length } = await copy(page, "Copy link");
    assert.ok(length < 2000, `${length} characters`);
  });
}

test("Send hands the link to the system's share sheet, where there is one", async (t) => {
  const init = () => (navigator.share = async (data) => (window.before = data));
  const page = await open(t, `${pageOf("lab")}?lang=nl`, { ...BY_HAND, init });
  await press(page, "Verstuur…");
  assert.match(await page.evaluate(() => before.url), /\?lang=nl#scene=gravity\.lab\./);
});
