// Lessons, the laws, the editor and astronomers' files, on the page and in the element.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers, keptScenes, PHONE, pixelAt, press, until } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";
import { asteroidLines, horizonsTable } from "./files.js";
import {
  bodies,
  downloadBy,
  drop,
  frames,
  labelled,
  partShows,
  pick,
  pixelOf,
  read,
  stageOpener,
  textOf,
  toastShows,
} from "./stage.js";

const { open, pageWith } = browserSuite();
const stage = stageOpener(open);
const AU = 149_597_870_700;

const HORIZONS = horizonsTable(1);

async function type(page, label, text) {
  const field = await labelled(page, label);
  await field.fill(text);
  await field.press("Enter");
}
const choose = async (page, label, option) =>
  (await labelled(page, label)).selectOption({ label: option });
const arrive = (page) =>
  page.evaluate(async () => {
    while (sim.progress !== undefined) await runFrames(1);
  });

test("every lesson opens with its question in both languages", async (t) => {
  const { page } = await stage(t);
  const questions = new Set();
  for (const language of ["EN", "NL"]) {
    await press(page, language);
    for (const name of await read(page, "lessons()")) {
      await page.evaluate((name) => sim.preset(name), name);
      await frames(page, 1);
      assert.match(await textOf(page, "title"), /^[A-Z][\w ]+$/);
      assert.match(await textOf(page, "question"), /^.{60,}[.?] (Answer|Antwoord)\s*$/);
      questions.add(await textOf(page, "question"));
    }
  }
  assert.equal(questions.size, 18);
});

test("a pupil flies the Hohmann transfer in Dutch, and starts again", async (t) => {
  const { page } = await stage(t, { lang: "nl" });
  await press(page, "Hohmannbaan");
  const start = await bodies(page);
  const burn = page.getByLabel("Δv (km/s)");
  await burn.fill("2430 kg");
  await press(page, "Ontsteek");
  await toastShows(page, /^‘kg’ is geen eenheid/);
  await press(page, "Ontsteek");
  await burn.fill("2430 m/s");
  await page.getByText(/dichtste punt 6678 km, verste punt 42\s4\d\d km/).waitFor();
  assert.deepEqual(await bodies(page), start);
  await press(page, "Ontsteek");
  await frames(page, 3);
  await press(page, "Naar verste");
  await arrive(page);
  await partShows(page, "card", /Tot Aarde\s*42\s4\d\d km/);
  await type(page, "Δv (km/s)", "1,47");
  await choose(page, "Richting", "Achteruit");
  await page.getByText("Daarna raakt het Aarde.").waitFor();
  await choose(page, "Richting", "Vooruit");
  await press(page, "Ontsteek");
  assert.ok((await read(page, "describe('Sonde').eccentricity")) < 0.005);
  await partShows(page, "clock", "Gelukt");
  await frames(page, 3);
  await press(page, "Opnieuw");
  await frames(page, 3);
  assert.deepEqual(await bodies(page), start, "it waits for the next try");
});

test("on a small phone a pupil finds the way to Mars, and is told of the arrival", async (t) => {
  const { page } = await stage(t, { ...PHONE, viewport: { width: 360, height: 560 } });
  await press(page, "Hohmann transfer");
  await choose(page, "Direction", "Backwards");
  await press(page, "To Mars");
  await frames(page, 1);
  for (const [speed, words] of [
    ["3.5", /circles Sun between .* Closest to Mars: 36\.\d+ million km, on 9 Oct 2029\.\s*$/],
    ["3590 m/s", /on 27 Sep 2029\. That reaches the goal/],
  ]) {
    await page.getByLabel("Δv (km/s)").fill(speed);
    await page.evaluate(() => sim.forecast());
    await page.getByText(words).waitFor();
  }
  const [note, sheet] = await Promise.all(
    [".gt-forecast", ".gt-sheet:visible"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(note.y > sheet.y && note.y + note.height < sheet.y + sheet.height);
  assert.ok(await page.getByRole("button", { name: "To the encounter" }).isDisabled());
  await press(page, "Fire");
  await page.getByText(/^Nearing Mars: 231 million km to go/).waitFor();
  await press(page, "To the encounter");
  await arrive(page);
  await partShows(page, "clock", /27 Sep 2029.*You did it/);
  await partShows(page, "card", /From Mars\s*1\d\s\d+ km/);
});

test("a link to the transfer after one burn opens on its tab, and Run again gives the lesson", async (t) => {
  const { page } = await stage(t);
  await press(page, "Hohmann transfer");
  const start = await bodies(page);
  await type(page, "Δv (km/s)", "2.43");
  await press(page, "Fire");
  await frames(page, 30);
  const link = `visuals-gravity-orbits.html?lang=en#scene=${await read(page, "save('link')")}`;
  const reader = await open(t, link, { manualFrames: true });
  await reader.getByLabel("Δv (km/s)").waitFor();
  await press(reader, "Run again");
  await frames(reader, 3);
  assert.deepEqual(await bodies(reader), start);
});

test("a system that is built while the clock runs survives Run again and a reload", async (t) => {
  const { page } = await stage(t);
  await press(page, "Empty sky");
  for (const label of ["Add", "Add in orbit"]) {
    await press(page, label);
    await frames(page, 5);
  }
  await type(page, "Name", "Home");
  await press(page, "Run again");
  assert.deepEqual(await read(page, "names()"), ["Star 1", "Home"]);
  await page.reload();
  await press(page, "Run again");
  const names = () => document.querySelector("#scene").simulation.names();
  assert.deepEqual(await page.evaluate(names), ["Star 1", "Home"]);
});

test("on a phone, the card has a name and covers nothing, whatever is open", async (t) => {
  const { page } = await stage(t, PHONE);
  await press(page, "Geostationary");
  await press(page, "Bodies");
  await partShows(page, "card", /^Satellite/);
  assert.doesNotMatch(await textOf(page, "card"), /Period/, "that is the lesson's answer");
  const boxes = ["canvas", "[part=card]"].map((part) => page.locator(part).first().boundingBox());
  const [canvas, card] = await Promise.all(boxes);
  assert.ok(card.y >= canvas.y + canvas.height);
  await press(page, "Laws");
  await page.getByText("Figures on the card").click();
  await page.locator("details").getByRole("button", { name: "Force" }).click();
  await choose(page, "Distance to", "GPS");
  await partShows(page, "card", /Force\s*673 N\s*From GPS\s*6\d\s\d+ km/);
  await press(page, "Graph of energy");
  await partShows(page, "readout", /Satellite round Earth.*Total\s*−1\.42×10¹⁰ J/);
});

test("the laws show on today's sky: an orbit's figures, its sectors and the table as CSV", async (t) => {
  const { page } = await stage(t, { reducedMotion: "reduce" });
  await page.evaluate(() => sim.goToDate("2027-01-01"));
  await press(page, "Laws");
  await press(page, "Areas");
  await partShows(page, "card", /^Mars/);
  await partShows(page, "sheet", "Each sector takes 85.9 days and has an area of 0.908 au².");
  await frames(page, 1);
  const [x, y] = await pixelOf(page, "Sun");
  assert.ok((await pixelAt(page, x + 101, y + 117))[3] > 20, "the sectors are filled");
  await choose(page, "Chosen body", "Moon");
  await partShows(page, "card", /Period now\s*≈ 2[78] days/);
  assert.equal(await read(page, "following"), 3);
  await choose(page, "Chosen body", "Earth");
  await press(page, "Periods");
  await partShows(page, "table", /Jupiter\s*5\.20\s*11\.9\s*0\.999/);
  assert.match(
    await downloadBy(page, "Table (CSV)"),
    /^\ufeffname,a \(au\),T \(yr\),.*\r\nMercury,0\.387/,
  );
});

test("a frame is chosen from a list, and comes back with the page", async (t) => {
  const { page } = await stage(t);
  await choose(page, "Frame of reference", "Turning with Sun and Jupiter");
  await frames(page, 20);
  const [sun, jupiter] = [await pixelOf(page, "Sun"), await pixelOf(page, "Jupiter")];
  assert.ok(jupiter[0] > sun[0] + 150 && Math.abs(jupiter[1] - sun[1]) < 1e-6);
  await choose(page, "Frame of reference", "Seen from Earth");
  await page.reload();
  await page.locator("[part=card]").waitFor();
  const frame = () => [...document.querySelector("#scene").simulation.frame];
  assert.deepEqual(await page.evaluate(frame), [3]);
});

test("a body is made, renamed, recoloured, typed into orbit and deleted, and all is undone", async (t) => {
  const { page } = await stage(t, { reducedMotion: "reduce" });
  const before = await bodies(page);
  await press(page, "Add in orbit");
  await partShows(page, "card", /^Probe 1/);
  await type(page, "Name", "<b>Mine</b>");
  await (await labelled(page, "Colour")).fill("#ff00ff");
  await type(page, "Mass (kg)", "2 × 10^3");
  await press(page, "Orbit");
  await type(page, "Semi-major axis (au)", "1.3");
  await type(page, "Eccentricity", "-1");
  await toastShows(page, /^Eccentricity must be at least 0/);
  await type(page, "Eccentricity", "0.25");
  const { name, colour, mass, semiMajorAxis, eccentricity } = await read(page, "describe(10)");
  assert.deepEqual([name, colour, mass], ["<b>Mine</b>", "#ff00ff", 2000]);
  assertClose(semiMajorAxis / AU + eccentricity, 1.55, 1e-9);
  await choose(page, "Goes round", "Mars");
  await press(page, "State");
  await type(page, "vz (km/s)", "0.1");
  const [mine, mars] = [await read(page, "describe(10)"), await read(page, "describe('Mars')")];
  assertClose(mine.vz - mars.vz, 100, 1e-6);
  await press(page, "Delete");
  assert.equal(await read(page, "bodyCount"), 10);
  await press(page, "Undo");
  assert.equal(await read(page, "nameOf(10)"), "<b>Mine</b>");
  for (let action = 0; action < 8; action++) await press(page, "Undo");
  assert.deepEqual([await bodies(page), await read(page, "canUndo")], [before, false]);
});

test("a satellite typed into Earth is said to crash, and a refusal has the field's name and unit", async (t) => {
  const { page } = await stage(t);
  await page.evaluate(() => sim.preset("geostationary"));
  await frames(page, 2);
  await type(page, "Semi-major axis (km)", "0");
  await toastShows(page, /^Semi-major axis must be more than 0/);
  await type(page, "Semi-major axis (km)", "3000");
  await frames(page, 2);
  await toastShows(page, /^Satellite has crashed into Earth/);
});

test("on a phone a finger drags the planet, and the lesson stays in view", async (t) => {
  const { page } = await stage(t, { ...PHONE, reducedMotion: "reduce" });
  await press(page, "Equal areas");
  await frames(page, 2);
  const box = await page.locator("canvas").boundingBox();
  assert.ok(box.height > 330);
  const [[x, y], touch] = [await pixelOf(page, "Planet"), await fingers(page)];
  await touch("touchStart", [box.x + x, box.y + y]);
  await touch("touchMove", [box.x + x + 15, box.y + y]);
  await touch("touchEnd");
  assertClose((await pixelOf(page, "Planet"))[0], x + 15, 0.01);
  assertClose(await read(page, "describe('Planet').eccentricity"), 0.6, 1e-6);
  assert.ok((await read(page, "describe('Planet').semiMajorAxis")) > 1.1 * AU);
  assert.equal(await read(page, "tilt"), 0);
});

test("astronomers' files join the sky by picker, drop and paste, and the wrong table is named", async (t) => {
  const { page } = await stage(t, { lang: "nl", reducedMotion: "reduce" });
  await page.evaluate(() => sim.goToDate("2026-01-05"));
  await pick(page, "Open een bestand…", Buffer.from(`\ufeff${HORIZONS}`, "utf16le"));
  await toastShows(page, "Toegevoegd: Scout.");
  await partShows(page, "card", /^Scout\s*Tot Aarde\s*(4\d|50)\s\d+ km/);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, HORIZONS);
  await toastShows(page, /Toegevoegd: Scout\. Lichamen met dezelfde naam zijn vervangen/);
  await drop(page, HORIZONS.replace("JDTDB", "Date__(UT)__HR:MN, R.A._(ICRF)"));
  await toastShows(page, /^Dit is een Observer Table .* Vector Table/);

  await page.evaluate(() => {
    sim.remove("Scout");
    sim.goToDate("2050-01-01");
  });
  await drop(page, asteroidLines(3000));
  await partShows(page, "clock", /onderweg, \d+%/);
  await arrive(page);
  await toastShows(page, "Toegevoegd: 3.000 lichamen.");
  await type(page, "Zoek op naam", "rock 2718");
  await partShows(page, "card", /^Rock 2718/);
});

test("a table is followed after a reload too, until a burn frees its body", async (t) => {
  const { page } = await stage(t, { reducedMotion: "reduce" });
  await drop(page, horizonsTable(30));
  await partShows(page, "clock", /^(31 Dec 2025|1 Jan 2026).*Scout follows its table/s);
  await keptScenes(page, 1);
  await page.reload();
  await partShows(page, "clock", "Scout follows its table");
  await press(page, "Burn");
  await type(page, "Δv (km/s)", "10 m/s");
  await press(page, "Fire");
  await toastShows(page, "Scout no longer follows its table");
  assert.doesNotMatch(await textOf(page, "clock"), /table/);
});

test("the Dutch export opens again, and rows beyond a file's count are mentioned", async (t) => {
  const { page } = await stage(t, { lang: "nl", reducedMotion: "reduce" });
  const [csv, before] = [await downloadBy(page, "Gegevens (CSV)"), await bodies(page)];
  await pick(page, "Open een bestand…", "1\n10\n0 0 0 0 1\n1 0 0 0 1");
  await toastShows(page, /^Regel 4: het aantal is 1/);
  await pick(page, "Open een bestand…", csv);
  await until(page, () => sim.bodyCount === 10);
  assert.deepEqual(await bodies(page), before);
});

test("the element takes a lesson, overlays and a frame, live, and locked it only looks", async (t) => {
  const page = await open(
    t,
    pageWith(`<script src="pkg/orbits.iife.js"></script>
      <gravity-orbits follow="Aarde" select="Maan" show="ellipse velocity" sectors="5" radius="6e8" controls locked paused></gravity-orbits>`),
  );
  const study = () =>
    page.evaluate(() => [sim.following, sim.selected, sim.show, sim.sectors, [...sim.frame]]);
  assert.deepEqual(await study(), [3, 4, ["ellipse", "velocity"], 5, []]);
  const [before, [x, y], box] = [
    await bodies(page),
    await pixelOf(page, "Moon"),
    await page.locator("canvas").boundingBox(),
  ];
  await page.mouse.move(box.x + x, box.y + y);
  await page.mouse.down();
  await page.mouse.move(box.x + x + 40, box.y + y);
  await page.mouse.up();
  assert.deepEqual(await bodies(page), before);
  assert.equal(await page.getByRole("button", { name: "Bodies" }).count(), 0);
  await page.locator("gravity-orbits").evaluate((element) => {
    Object.assign(element, { frame: "Earth, Moon", show: null });
  });
  assert.deepEqual(await study(), [3, 4, [], 5, [3, 4]]);
  await page.locator("gravity-orbits").evaluate((element) => {
    Object.assign(element, {
      frame: null,
      select: null,
      follow: null,
      radius: null,
      preset: "trojan",
    });
  });
  assert.deepEqual(await study(), [0, 3, [], 5, [0, 1]]);
  await page.locator("gravity-orbits").evaluate((element) => {
    Object.assign(element, { controls: false, locked: false, paused: false, preset: "hohmann" });
  });
  assert.deepEqual(await page.evaluate(() => [sim.paused, sim.time]), [true, 0], "it waits");
});
