// The Orbits page and element in Chromium, with real input and real pixels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers, keptScenes, PHONE, pixelAt, press, until } from "../support/browser.js";
import { assertClose, browserSuite } from "../support/suite.js";
import { horizonsTable } from "./files.js";
import {
  arrival,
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
const DAY = 86_400;
const secondsFromJ2000 = (ms) => (ms - Date.UTC(2000, 0, 1, 12)) / 1000;

test("it opens on today's sky, and a click on a planet follows it and gives its figures", async (t) => {
  const { page, at } = await stage(t);
  assert.equal(await read(page, "bodyCount"), 10);
  assertClose(await read(page, "time"), secondsFromJ2000(Date.now()), 300);
  await frames(page, 1);
  const mars = await pixelOf(page, "Mars");
  const [red, , blue, alpha] = await pixelAt(page, ...mars);
  assert.ok(red > 200 && blue < 120 && alpha === 255);
  await page.mouse.click(...at(...mars));
  assert.match(
    await textOf(page, "card"),
    /^Mars\s+From Sun\s+1\.\d+ au\s+Speed\s+2\d.* km\/s\s+Period\s+68[67].* days\s+Eccentricity\s+0\.093/,
  );
  await press(page, "NL");
  await page.locator("[part=card]", { hasText: /Tot Zon\s*1,\d+ AE/ }).waitFor();
});

test("a date and a time are gone to, a far one with progress and Stop", async (t) => {
  const { page } = await stage(t);
  const goTo = async (date, time) => {
    await (await labelled(page, "Date")).fill(date);
    await (await labelled(page, "Time (UTC)")).fill(time);
    await press(page, "Go to date");
    await frames(page, 1);
  };
  await goTo("9999-01-01", "00:00");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Stop");
  await frames(page, 2);
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  await goTo("1769-06-03", "22:25");
  await page.evaluate(async () => {
    while (sim.progress !== undefined) await runFrames(1);
  });
  await partShows(page, "clock", /^3 Jun 1769, 22:25 UTC\s*paused/);
  // The middle of the transit of Venus that Cook sailed to see: Venus is within the Sun's disc.
  const [sun, venus, earth] = await page.evaluate(() => [0, 2, 3].map((id) => sim.describe(id)));
  const [a, b] = [sun, venus].map((body) => {
    const way = [..."xyz"].map((axis) => body[axis] - earth[axis]);
    return way.map((part) => part / Math.hypot(...way));
  });
  assert.ok(Math.hypot(...a.map((part, axis) => part - b[axis])) < sun.radius / earth.distance);
});

test("a low satellite and a far date do not block a page, and can be stopped without controls", async (t) => {
  const station = { orbits: "Earth", a: 6.78e6 };
  const scene = JSON.stringify({ preset: "solar-system", date: "2026-01-01", bodies: [station] });
  const page = await open(
    t,
    pageWith(`<script src="pkg/orbits.iife.js"></script>
      <gravity-orbits date="2110-01-01" scene='${scene}'></gravity-orbits>`),
  );
  await partShows(page, "clock", /on the way, \d+%/);
  await press(page, "Stop");
  assert.equal(await read(page, "progress"), undefined);
  assert.ok((await read(page, "date.getUTCFullYear()")) < 2110);
});

test("Next and Previous go to eclipses, name them and show their shadows", async (t) => {
  const { page } = await stage(t, { reducedMotion: "reduce" });
  await page.evaluate(() => sim.goToDate("2025-01-01"));
  const middle = async () => {
    await frames(page, 2);
    const { width, height } = await page.locator("canvas").boundingBox();
    return pixelAt(page, width / 2, height / 2);
  };
  await press(page, "Next eclipse");
  await arrival(page);
  await partShows(page, "clock", /^14 Mar 2025, 06:5\d UTC\s*paused.*Total lunar eclipse/);
  assert.doesNotMatch(await textOf(page, "card"), /Eccentricity/);
  const [red, green] = await middle();
  assert.ok(red > 90 && red > 2 * green, "the Moon is copper");
  await press(page, "Solar");
  await press(page, "Previous eclipse");
  await arrival(page);
  await press(page, "NL");
  await partShows(page, "clock", /^2 okt 2024, 18:4\d UTC.*Ringvormige zonsverduistering/);
  assert.ok((await middle())[2] < 130, "the Pacific lies in shadow");
  await press(page, "Ongedaan maken");
  await partShows(page, "clock", /^14 mrt 2025/);
});

test("a place gives the eclipse there in the reader's zone, and the browser's is not shared", async (t) => {
  const geolocation = { latitude: 25.6872, longitude: 32.6396 };
  const zone = { timezoneId: "Europe/Amsterdam", locale: "en-GB" };
  const { page } = await stage(t, { ...zone, ...PHONE, geolocation, permissions: ["geolocation"] });
  await page.evaluate(() => sim.goToDate("2027-07-01"));
  await press(page, "Sky");
  const typed = await labelled(page, "Latitude, longitude");
  for (const text of ["52,37 4,9", "4.9 E, 52.37 N", "52°22′12″N 4°54′0″E", "52.37"]) {
    await typed.fill(text);
    await typed.press("Enter");
    assertClose(await read(page, "observer.latitude"), 52.37, 1e-9);
    assertClose(await read(page, "observer.longitude"), 4.9, 1e-9);
  }
  await toastShows(page, /Type a latitude and a longitude/);
  await typed.press("Escape");
  await press(page, "Next here");
  await arrival(page);
  await partShows(page, "clock", /^2 Aug 2027, 11:05 CEST.*Partial solar eclipse/);
  await partShows(page, "card", /Altitude\s*43.2°.*Sets\s*21:30/);
  await press(page, "Show UTC");
  await partShows(page, "sheet", /Begins\s*08:09:0\d.*Covered\s*38%/);

  await press(page, "My location");
  await partShows(page, "sheet", /Totality lasts\s*6 min 2\d s/);
  const shared = async () => JSON.parse(await read(page, "document()")).observer;
  assert.equal(await shared(), undefined);
  await press(page, "Include it, rounded");
  assert.deepEqual(await shared(), { latitude: 25.7, longitude: 32.6 });

  await press(page, "Coming up");
  await arrival(page);
  assert.match(await downloadBy(page, "Calendar file"), /SUMMARY:Saturn at opposition/);
  await page.getByRole("button", { name: /^Saturn at opposition\s*18 Oct 2027/ }).click();
  await arrival(page);
  await partShows(page, "card", /^Saturn.*Altitude\s*[2-8]\d/);
});

test("the sky is today's however long the first view has run, unless a date was chosen", async (t) => {
  const page = await open(t, "visuals-gravity-orbits.html?lang=en", { manualFrames: true });
  const daysAhead = () => page.evaluate(() => (sim.date - Date.now()) / 864e5);
  await page.evaluate(() => sim.step(1800));
  assert.ok((await daysAhead()) > 200);
  await press(page, "Sky");
  await arrival(page);
  assertClose(await daysAhead(), 0, 0.01);
  await page.evaluate(() => {
    sim.goToDate(new Date(Date.now() + 100 * 864e5));
    sim.paused = false;
  });
  await press(page, "Coming up");
  assert.ok((await daysAhead()) > 99);
});

test("a body from a file is found in the sky, after the zoom of an eclipse too", async (t) => {
  const { page } = await stage(t, PHONE);
  await page.evaluate(() => sim.goToDate("2027-07-01"));
  await press(page, "Sky");
  await (await labelled(page, "City")).selectOption("Amsterdam");
  await press(page, "Next here");
  await arrival(page);
  const bottomOf = (part) => part.boundingBox().then(({ y, height }) => y + height);
  const [row, sheet] = [
    page.getByText("38%", { exact: true }),
    page.locator("[part=sheet]:visible"),
  ];
  assert.ok((await bottomOf(row)) <= (await bottomOf(sheet)), "the answer is in sight");

  await drop(page, horizonsTable(10));
  await partShows(page, "clock", /Scout.* follows its table/);
  await page.evaluate(() => (sim.fieldOfView = 2));
  await press(page, "Look up");
  assert.deepEqual(
    await page.evaluate(() => [sim.following === sim.ids().at(-1), sim.fieldOfView, sim.warp]),
    [true, 60, 60],
  );
  await (await labelled(page, "Look at…")).selectOption("Sun");
  await partShows(page, "clock", /Sun is under the horizon/);
  assert.match((await keptScenes(page, 1))[0].title, /^Solar system with Scout/);
});

test("one click adds a body from the catalogue and shows it with the Sun", async (t) => {
  const { page } = await stage(t, { lang: "nl", reducedMotion: "reduce" });
  for (const name of ["Pluto", "Ceres", "Halley", "Apophis", "Voyager 1", "Pluto"]) {
    await press(page, name);
    await partShows(page, "card", new RegExp(`^${name}`));
    const [[x, y], box] = [await pixelOf(page, "Sun"), await page.locator("canvas").boundingBox()];
    assert.ok(x > 0 && x < box.width && y > 0 && y < box.height);
  }
  assert.equal(await read(page, "bodyCount"), 15);
  await page.evaluate(() => sim.load('{"preset": "solar-system", "date": "1970-01-01"}'));
  await press(page, "Voyager 1");
  await toastShows(page, /^Voyager 1: de baan is pas bekend vanaf december 1980/);
});

test("time runs from real time to years a second, and the speed shown is the real one", async (t) => {
  const { page } = await stage(t);
  const secondOfPlay = () =>
    page.evaluate(() => {
      const before = sim.time;
      sim.step(60);
      return sim.time - before;
    });
  const list = page.getByRole("combobox", { name: "Speed" });
  await list.selectOption({ index: 0 });
  assertClose(await secondOfPlay(), 1, 1e-4);
  await partShows(page, "clock", /real time/);
  await list.selectOption("30 years/s");
  await press(page, "Backwards");
  assertClose(await secondOfPlay(), -30 * 365.25 * DAY, 1);
  await partShows(page, "clock", /30 years back a second/);
  await page.evaluate(async () => {
    const { x, y, vx, vy } = sim.describe("Earth");
    sim.spawn(x + 7e6, y, vx, vy + 7500, 1);
    await runFrames(120);
  });
  await partShows(page, "clock", /days back a second \(as fast as it can go\)/);
  assert.match(await list.locator(":checked").textContent(), /days\/s/);
});

test("the wheel, keys and buttons zoom, a drag tilts and turns, and with Shift it pans", async (t) => {
  const { page, at } = await stage(t);
  const zoomBy = async (action) => {
    const before = await read(page, "scale");
    await action();
    await until(page, (before) => sim.scale !== before, before);
    return (await read(page, "scale")) / before;
  };
  const drag = async () => {
    await page.mouse.move(...at(300, 200));
    await page.mouse.down();
    await page.mouse.move(...at(360, 170), { steps: 3 });
    await page.mouse.up();
  };
  await page.mouse.move(...at(300, 200));
  assert.ok((await zoomBy(() => page.mouse.wheel(0, -200))) > 1.2);
  assertClose(await zoomBy(() => page.getByRole("application").press("-")), 0.8, 1e-9);
  assertClose(await zoomBy(() => press(page, "Zoom in")), 2.5, 1e-9);
  await drag();
  assertClose(await read(page, "tilt"), 12, 0.01);
  assertClose(await read(page, "turn"), -24, 0.01);
  const [x, y] = await pixelOf(page, "Sun");
  await page.keyboard.down("Shift");
  await drag();
  const moved = await pixelOf(page, "Sun");
  assertClose(Math.hypot(moved[0] - x - 60, moved[1] - y + 30), 0, 0.01);
  await press(page, "Edge on");
  assert.equal(await read(page, "tilt"), 90);
});

test("on a phone one finger tilts, two zoom, and the card leaves the Moon in sight", async (t) => {
  const { page, at } = await stage(t, PHONE);
  const [touch, before] = [await fingers(page), await read(page, "scale")];
  await touch("touchStart", at(140, 200), at(200, 200));
  await touch("touchMove", at(80, 200), at(260, 200));
  await touch("touchEnd");
  assertClose((await read(page, "scale")) / before, 3, 0.01);
  await press(page, "Earth and Moon");
  await press(page, "Explore");
  await page.locator("[part=card]").waitFor();
  await frames(page, 2);
  const card = await page.locator("[part=card]").boundingBox();
  for (let day = 0; day < 28; day += 2) {
    await page.evaluate((seconds) => sim.advance(seconds), 2 * DAY);
    assert.ok(at(...(await pixelOf(page, "Moon")))[1] < card.y);
  }
  await touch("touchStart", at(180, 350));
  await touch("touchMove", at(180, 250));
  await touch("touchEnd");
  assertClose(await read(page, "tilt"), 40, 0.01);
});

test("flying away starts with Earth filling the view, and gives the speed back", async (t) => {
  const { page } = await stage(t);
  await press(page, "Fly away");
  await frames(page, 1);
  const [x, y] = await pixelOf(page, "Earth");
  assert.equal((await pixelAt(page, x, 0.2 * y))[3], 255);
  await frames(page, 250);
  assert.ok((await read(page, "viewRadius")) > 4.5e12);
  assert.deepEqual([await read(page, "flying"), await read(page, "warp")], [false, DAY]);
});

test("a drag launches the chosen mass, and time waits while aiming", async (t) => {
  const { page, at } = await stage(t);
  await (await labelled(page, "Mass to launch")).selectOption("A Jupiter");
  await press(page, "Drag to launch");
  await frames(page, 2);
  await page.mouse.move(...at(200, 250));
  await page.mouse.down();
  await page.mouse.move(...at(200, 330));
  const before = await read(page, "time");
  await frames(page, 10);
  assert.equal(await read(page, "time"), before);
  await page.mouse.up();
  assert.equal((await read(page, "describe(10)")).mass, 1.898e27);
  const [x, y] = await pixelOf(page, 10);
  assertClose(Math.hypot(x - 200, y - 250), 0, 0.01);
});

test("the keyboard alone follows, tilts, launches, reverses and pauses", async (t) => {
  const { page } = await stage(t);
  await page.getByRole("application").focus();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("n", "n", "n", "b");
  assert.match(await textOf(page, "card"), /^Mercury/);
  await keys("t", "t", "t", "g", "e");
  assert.deepEqual(await page.evaluate(() => [sim.tilt, sim.turn]), [20, -10]);
  await keys("h", "l", "Enter", "ArrowDown", "ArrowDown", "+", "Enter", "r", "f", "p");
  assertClose((await read(page, "describe(10)")).mass / 1e3, 10, 1e-9);
  assert.deepEqual(await page.evaluate(() => [sim.following, sim.warp, sim.paused]), [
    undefined,
    -3 * DAY,
    true,
  ]);
});

test("the timeline steps back, scrubs, and plays the same again", async (t) => {
  const { page } = await stage(t);
  await press(page, "Pythagorean");
  const start = await bodies(page);
  await page.evaluate(() => sim.step(1000));
  const [{ newest }, end] = [await read(page, "timeline()"), await bodies(page)];
  await press(page, "Pause");
  await press(page, "Step back");
  assert.equal((await read(page, "timeline()")).position, newest - 1);
  await page.getByRole("slider", { name: "Timeline" }).press("Home");
  assert.deepEqual(await bodies(page), start);
  await page.evaluate((steps) => sim.step(steps), newest);
  assert.deepEqual(await bodies(page), end);
});

test("a picked file opens, and a bad one gives its line in Dutch and keeps the scene", async (t) => {
  const { page } = await stage(t, { lang: "nl" });
  const file = "\ufeff2\r\n1e9\r\n\r\n0\t0 0 0 6e24 earth.gif\r\n4e8 0 0 1000 7e22 moon.gif\r\n";
  await pick(page, "Open een bestand…", file);
  await toastShows(page, "mine.txt is geopend.");
  const before = await read(page, "save()");
  await pick(page, "Open een bestand…", file.replace("1000", "1,5o"));
  await toastShows(page, /^Regel 5: vy .*‘1,5o’/);
  await pick(page, "Open een bestand…", '{"G": 1, "bodies": [{}]}');
  await toastShows(page, "bodies[0].mass ontbreekt.");
  assert.equal(await read(page, "save()"), before);
});

test("names in a dropped scene stay text, in the page and in the CSV", async (t) => {
  const { page } = await stage(t);
  const names = ["<img src=x>{0}", '=SUM(1,"2")'];
  const dropped = names.map((name, x) => ({ name, mass: 2 - x, x, y: 0.1, vx: 0, vy: -x }));
  await drop(page, JSON.stringify({ G: 1, bodies: dropped }), "scene.json");
  await toastShows(page, "Opened scene.json");
  await (await labelled(page, "Body to follow")).selectOption(names[1]);
  assert.ok((await textOf(page, "card")).includes(`From ${names[0]}`));
  assert.equal(await page.locator("#scene img").count(), 0);
  assert.deepEqual((await downloadBy(page, "Data (CSV)")).split("\r\n"), [
    "\ufeffname,x,y,vx,vy,mass,radius,z,vz,colour,G",
    "<img src=x>{0},0,0.1,0,0,2,0,0,0,#ffbe6e,1",
    `"'=SUM(1,""2"")",1,0.1,0,-1,1,0,0,0,#6ec8ff,1`,
    "",
  ]);
});

test("a scene too large for a link is downloaded, and opens again", async (t) => {
  const { page } = await stage(t);
  const saved = await page.evaluate(() => {
    for (let index = 1; index < 400; index++) sim.spawn(1e10 * index, 3e11, 1e4, 0, 1);
    sim.step(5);
    return sim.save();
  });
  assert.equal(await downloadBy(page, "Copy link"), saved);
  await press(page, "Lagrange");
  await pick(page, "Open a file…", saved);
  await toastShows(page, "Opened mine.txt");
  assert.equal(await read(page, "save()"), saved);
});

test("under reduced motion it waits, also with a file, and still answers a view button", async (t) => {
  const { page } = await stage(t, { reducedMotion: "reduce" });
  const before = await read(page, "time");
  await press(page, "Earth and Moon");
  await frames(page, 2);
  assert.equal(await read(page, "time"), before);
  assert.equal((await pixelAt(page, ...(await pixelOf(page, "Moon"))))[3], 255);
  await pick(page, "Open a file…", "1 10\n0 0 1 0 1");
  await toastShows(page, "Opened mine.txt");
  assert.equal(await read(page, "paused"), true);
});

test("a document opens at a place, looking up at a body, zoomed in and running", async (t) => {
  const observer = { latitude: 25.69, longitude: 32.64, height: 0 };
  const view = { observer, lookUp: true, follow: "Sun", fieldOfView: 2, warp: 60 };
  const story = JSON.stringify({ preset: "solar-system", date: "2027-08-02T10:00Z", ...view });
  const html = `<script src="pkg/orbits.iife.js"></script><gravity-orbits scene='${story}'></gravity-orbits>`;
  const page = await open(t, pageWith(html), { manualFrames: true, timezoneId: "UTC" });
  assert.deepEqual(await read(page, "observer"), observer);
  const { width, height } = await page.locator("canvas").boundingBox();
  await page.evaluate(async () => {
    while (sim.date < new Date("2027-08-02T10:04Z")) await runFrames(1, 10);
  });
  await partShows(page, "clock", /^2 Aug 2027, 10:0[34] UTC\s*1 min.*Total solar eclipse/);
  assert.ok(
    (await pixelAt(page, width / 2 + height / 10, height / 2))[0] < 30,
    "the Moon is black",
  );
  assert.ok(
    (await pixelAt(page, width / 2 + height / 6.5, height / 2))[0] > 60,
    "the corona shines",
  );
});

test("the element takes a date, a warp and a view, live, and reports a bad value", async (t) => {
  const page = await open(
    t,
    pageWith(`<script src="pkg/orbits.iife.js"></script>
      <gravity-orbits date="2024-04-08T18:20" warp="-60" follow="Earth" radius="5e8" tilt="60" paused></gravity-orbits>`),
  );
  assert.deepEqual(
    await page.evaluate(() => [sim.warp, sim.following, Math.round(sim.viewRadius), sim.tilt]),
    [-60, 3, 5e8, 60],
  );
  await partShows(page, "clock", /^8 Apr 2024, 18:20 UTC.*Total solar eclipse/);
  const messages = await page.locator("gravity-orbits").evaluate((element) => {
    const seen = [];
    element.addEventListener("error", ({ detail }) => seen.push(detail.message));
    element.setAttribute("date", "2024-02-30");
    element.setAttribute("preset", "lagrange");
    return seen;
  });
  assert.match(messages.join(), /^date: .*2024-02-30/);
  assert.equal(page.problems.splice(0).length, 1, "it is also logged");
  assert.equal(await read(page, "bodyCount"), 3);
});
