// The built module, headless in Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dutchFileStrings } from "../../site/js/scenes/orbits/file-strings.js";
import init, { Simulation } from "../../site/pkg/orbits.js";
import { assertClose } from "../support/suite.js";
import { asteroidLines } from "./files.js";

const { memory } = await init();

const DAY = 86_400;
const AU = 149_597_870_700;
const reference = (name) =>
  readFileSync(new URL(`reference/${name}.json`, import.meta.url), "utf8");
const body = { mass: 2, x: 1, y: 0, vx: 0, vy: 0.5 };
const sceneWith = (changes) => JSON.stringify({ G: 1, bodies: [body, { ...body, ...changes }] });

function assertRefusals(calls) {
  const sim = new Simulation(null);
  sim.step(3);
  const before = sim.save();
  for (const [message, call] of calls) {
    assert.throws(
      () => call(sim),
      (error) => typeof error.code === "string" && message.test(error.message),
      `${message}`,
    );
  }
  assert.equal(sim.save(), before);
}

test("a bad argument throws an Error that names it, and changes nothing", () => {
  const set = (values) => (sim) => Object.assign(sim, values);
  assertRefusals([
    [/^x /, (sim) => sim.spawn(Number.NaN, 0, 0, 0, 1)],
    [/^vy /, (sim) => sim.spawn(0, 0, 0, "1", 1)],
    [/^mass /, (sim) => sim.spawn(0, 0, 0, 0, 1e61)],
    [/^radius /, (sim) => sim.spawn(0, 0, 0, 0, 1, -1)],
    [/^seconds /, (sim) => sim.advance("1")],
    [/^time /, (sim) => sim.goTo(1e19)],
    [/^text /, (sim) => sim.load({})],
    [/^body /, (sim) => sim.follow("Vulcan")],
    [/^body /, (sim) => sim.describe(10)],
    [/^radius /, (sim) => sim.glideTo("Mars", 0)],
    [/^y /, (sim) => sim.lookAt(0)],
    [/^boxes /, (sim) => sim.keepClear({})],
    [/preset "solar".* solar-system/, (sim) => sim.preset("solar")],
    [/^warp /, set({ warp: Number.POSITIVE_INFINITY })],
    [/^scale /, set({ scale: 0 })],
    [/^viewRadius /, set({ viewRadius: -1 })],
    [/^tilt /, set({ tilt: 181 })],
    [/^turn /, (sim) => sim.turnTo(0)],
    [/^vz /, (sim) => sim.spawn(0, 0, 0, 0, 1, 0, 0, "up")],
    [/^date /, (sim) => sim.goToDate("2030-02-30")],
    [/^date /, (sim) => sim.goToDate(new Date(Number.NaN))],
    [/"Vulcan".* Pluto/, (sim) => sim.addFromCatalogue("Vulcan")],
    [/"earth".* sun moon/, (sim) => sim.goToEclipse({ of: "earth" })],
    [/^launchMass /, set({ launchMass: -1 })],
    [/^text /, (sim) => sim.add({})],
    [/^bodies is missing/, (sim) => sim.add("{}")],
    [/^mass /, (sim) => sim.create("1")],
    [/"mas".* mass/, (sim) => sim.edit("Mars", { mas: 1 })],
    [/^mass /, (sim) => sim.edit("Mars", { mass: "1" })],
    [/^body /, (sim) => sim.remove("Vulcan")],
    [/^prograde /, (sim) => sim.burn("Mars", { prograde: 1e21 })],
    [/"along".* prograde/, (sim) => sim.planBurn("Mars", { along: 1 })],
    [/^frame /, (sim) => sim.setFrame("Mars", "Mars")],
    [/^limit /, (sim) => sim.thirdLaw(null, 0)],
    [/"foci".* ellipse/, set({ show: ["foci"] })],
    [/^show /, set({ show: "ellipse" })],
    [/^sectors /, set({ sectors: 2.5 })],
  ]);
});

test("a bad file gives the place and the cause, and the scene is kept", () => {
  const pretty = JSON.stringify({ G: 1, bodies: [body] }, null, 2);
  const files = [
    [/^Line 4: .*ends after 1 of its 2/, "2\n\n1e3\n0 0 0 0 1 sun.gif\n"],
    [/JSON.* line 7 /, pretty.replace('"y"', "y")],
    [/JSON.* line 5 /, pretty.replace('"mass": 2', '"mass": two')],
    [/JSON.* line 7 /, pretty.slice(0, pretty.indexOf('"y"'))],
    [/must be an object/, JSON.stringify([body])],
    [/^bodies .* 50000/, JSON.stringify({ G: 1, bodies: Array(50_001).fill(body) })],
    [/^G /, JSON.stringify({ bodies: [body] })],
    [/^bodies\[0\] /, JSON.stringify({ G: 1, bodies: [null] })],
    [/^bodies\[1\]\.vx /, sceneWith({ vx: "3" })],
    [/^bodies\[1\]\.mass /, sceneWith({ mass: undefined })],
    [/^bodies\[1\]\.radius /, sceneWith({ radius: -1 })],
    [/^bodies\[1\]\.z /, sceneWith({ z: "4" })],
    [/^bodies\[1\]\.name /, sceneWith({ name: 7 })],
    [/32 MB/, "0".repeat(32_000_001)],
  ];
  assertRefusals(files.map(([message, text]) => [message, (sim) => sim.load(text)]));
});

test("a damaged JSON scene is refused or runs", () => {
  const sim = new Simulation(null);
  const good = sceneWith({ x: -1, name: "B", radius: 0.1 });
  for (let index = 0; index < good.length; index++) {
    for (const patch of ["", "\n", "-", "e9", "e-99", "[", "}", '"', "null", "\ud800"]) {
      try {
        sim.load(good.slice(0, index) + patch + good.slice(index + 1));
      } catch (error) {
        assert.match(error.code, /^(file|document)-/);
        continue;
      }
      sim.step(3);
      assert.ok(sim.bodies().every(Number.isFinite));
    }
  }
});

test("the reference file, however it was saved, gives the preset's bodies", () => {
  const [preset, loaded] = [new Simulation(null), new Simulation(null)];
  loaded.load(`\ufeff\r\n${reference("solar-j2000").replaceAll("\n", "\r\n\t")}`);
  assert.deepEqual(loaded.describe("Mars"), preset.describe("Mars"));
  // The preset's Moon and Earth have another speed, which is fitted together with the tide.
  const others = (sim) => sim.bodies().filter((_, index) => ![20, 21, 26, 27].includes(index));
  assert.deepEqual(others(loaded), others(preset));
  assert.match(preset.csv("nl"), /^naam;x \(m\);.*\r\nSun;-1067706805,38/);
});

test("a document's bodies are described by the elements that it gave them", () => {
  const sim = new Simulation(null);
  const station = { name: "Station", mass: 4e5, orbits: "Earth", a: 6.78e6, e: 0, i: 51.6 };
  const bodies = [{ catalogue: "Apophis" }, station, { ...station, name: "ISS", plane: "equator" }];
  sim.load(JSON.stringify({ preset: "solar-system", date: "2029-04-13T18:00Z", bodies }));
  assert.equal(sim.date.toISOString(), "2029-04-13T18:00:00.000Z");
  const [earth, facts] = [sim.describe("Earth"), sim.describe("Station")];
  assertClose(facts.semiMajorAxis, 6.78e6, 0.01);
  assertClose(facts.inclination, 51.6, 1e-6);
  assertClose(sim.describe("ISS").equatorialInclination, 51.6, 1e-6);
  assertClose(Math.hypot(...["vx", "vy", "vz"].map((v) => facts[v] - earth[v])), facts.speed, 1e-9);
  assert.equal(sim.bodies().length, 6 * 13);
  sim.goToDate(new Date("2029-04-13T21:45Z"));
  assertClose(sim.describe("Apophis").distance, 38_011e3, 10e3);
  assert.ok(sim.describe("Apophis").semiMajorAxis < 0, "it passes Earth on a hyperbola");
});

test("add gives the ids of a file's bodies, says when they have arrived, and keeps its notes", () => {
  const sim = new Simulation(null);
  sim.goToDate("2026-01-01");
  sim.takeEvents();
  assert.deepEqual([...sim.add(asteroidLines(3))], [10, 11, 12]);
  assert.deepEqual(sim.takeEvents(), [{ type: "add", count: 3, lost: 0 }]);
  assertClose(sim.describe("Rock 1").semiMajorAxis / AU, 2.1, 1e-3);
  assert.deepEqual([...sim.open(asteroidLines(1))], [13]);
  assert.deepEqual(sim.notes, [
    {
      code: "note-replaced",
      message: "Bodies of the same name were replaced: Rock 1.",
      details: ["Rock 1"],
    },
  ]);
  assert.equal(sim.open(sim.save()), undefined);
  assert.deepEqual([sim.bodyCount, sim.notes], [13, []]);
});

test("the laws' figures and a burn's forecast come as numbers", () => {
  const sim = new Simulation(null);
  const { primary, ids, semiMajorAxes, periods } = sim.thirdLaw();
  assert.deepEqual([primary, ids[2]], [0, 3]);
  assertClose(semiMajorAxes[2] / AU + periods[2] / DAY / 365.25, 2, 1e-3);
  const [earth, [first]] = [sim.describe("Earth"), sim.lagrangePoints("Sun", "Earth")];
  assertClose(Math.hypot(first.x - earth.x, first.y - earth.y), 1.47e9, 1e7);
  sim.preset("equal-areas");
  sim.sectors = 4;
  for (const { area } of sim.sweptAreas("Planet")) assertClose(area / AU ** 2, 0.2 * Math.PI, 1e-9);
  sim.preset("hohmann");
  sim.planBurn("Probe", { prograde: 2425.8 });
  const { prograde, radial, normal, ...promised } = sim.plannedBurn;
  assertClose(promised.apoapsisDistance, 42_164e3, 5e3);
  sim.burn("Probe", { prograde, radial, normal });
  assert.deepEqual([sim.describe("Probe"), sim.plannedBurn], [promised, undefined]);
});

test("each reason to refuse a file has its words, with all its details, in both languages", () => {
  const source = readFileSync(
    new URL("../../src/scenes/orbits/format/import/faults.rs", import.meta.url),
    "utf8",
  );
  const faults = [...source.matchAll(/^ {4}[A-Z_]+ "([a-z-]+)" "(.*)"$/gm)];
  assert.ok(faults.length > 40);
  for (const [, code, cause] of faults) {
    const dutch = dutchFileStrings[`error.${code}`];
    const details = dutch.replace(/^Regel \{0\}/, "").match(/\{\d\}/g);
    assert.equal(details?.length, cause.match(/\{\}/g)?.length, code);
  }
  assert.equal(Object.keys(dutchFileStrings).length, faults.length);
});

test("eclipses are found, gone to and told of, in wasm too", () => {
  const sim = new Simulation(null);
  sim.goToDate("2026-03-10");
  assert.equal(sim.eclipse, undefined);
  const lunar = sim.findEclipse({ previous: true });
  assert.deepEqual([lunar.of, lunar.kind], ["moon", "total"]);
  const solar = sim.goToEclipse({ of: "sun" });
  assert.match(solar.date.toISOString(), /^2026-08-12T17:4[56]/);
  assert.deepEqual([sim.time, sim.eclipse.kind, sim.following], [solar.time, "total", 3]);
});

test("the catalogue's bodies join at the scene's date", () => {
  const sim = new Simulation(null);
  sim.goToDate("now");
  assertClose(sim.date.getTime(), Date.now(), 5000);
  const ids = sim.catalogue().map((name) => sim.addFromCatalogue(name));
  assert.deepEqual(ids, [10, 11, 12, 13, 14]);
  assertClose(sim.describe("Halley").inclination, 162.2, 0.2);
  assertClose(sim.describe("Pluto").period / DAY / 365.25, 248, 1);
});

test("the classic problems match at every check in wasm too", () => {
  const sim = new Simulation(null);
  for (const { name, bodies, checks } of JSON.parse(reference("classic"))) {
    sim.load(JSON.stringify({ G: 1, bodies }));
    for (const check of checks) {
      sim.advance(check.t - sim.time);
      const expected = check.bodies.flatMap(({ x, y, vx, vy }) => [x, y, vx, vy]);
      const actual = sim.bodies().filter((_, index) => index % 6 < 4);
      for (const [index, value] of expected.entries())
        assertClose(actual[index], value, 1e-8, name);
    }
  }
});

test("centring on a body is one call, by name or id, and holds as it moves", () => {
  const sim = new Simulation(null, { width: 800, height: 600 });
  sim.follow("neptune");
  sim.scale = 1e-3;
  sim.advance(1000 * DAY);
  const { x, y, z, id } = sim.describe(9);
  assert.deepEqual([sim.following, sim.centre], [id, { x, y, z }]);
  const above = sim.toScreen(x, y + 1e5);
  assert.deepEqual([above.x, Math.round(above.y)], [400, 200]);
  sim.tilt = 90;
  assert.equal(Math.round(sim.toScreen(x, y, z + 1e5).y), 200);
  sim.follow(null);
  sim.advance(DAY);
  assert.deepEqual([sim.following, sim.centre], [undefined, { x, y, z }]);
});

test("the Moon is described about Earth, and an escaping body has no period", () => {
  const sim = new Simulation(null);
  const moon = sim.describe("Moon");
  assert.equal(moon.primary, sim.describe("Earth").id);
  assertClose(moon.period / DAY, 27.3, 0.6);
  assertClose(moon.distance, 3.85e8, 0.25e8);
  const comet = sim.describe(sim.spawn(0, -1e11, 1e5, 0, 1));
  assert.ok(comet.period === undefined && comet.eccentricity > 1);
});

test("memory is level once the timeline is full", () => {
  const sim = new Simulation(null);
  const play = (minutes) => {
    for (let minute = 0; minute < minutes; minute++) {
      sim.warp = (minute % 2 ? -1 : 1) * 10 * DAY;
      sim.step(3600);
    }
    return memory.buffer.byteLength;
  };
  assert.equal(play(45), play(45));
});
