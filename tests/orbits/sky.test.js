// The sky through the API, against JPL's figures.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Simulation } from "../../site/pkg/orbits.js";
import { answersOf, casesIn, misses } from "./sky/misses.js";

await init();

const AMSTERDAM = { latitude: 52.37, longitude: 4.9 };
const BOUNDS = {
  "Wrong kinds": 0,
  "Contacts from 1970, s": 3,
  "Contacts before 1970, s": 3,
  Obscuration: 0.0005,
  "Places, ″": 0.6,
  "Rising and setting, s": 5,
  "Oppositions, s": 2,
  "Transits, s": 2,
  "Conjunctions, s": 60,
  "Approaches, km": 30,
};

function opened(date, more) {
  const sim = new Simulation(null);
  sim.load(JSON.stringify({ preset: "solar-system", date, ...more }));
  sim.advance(0);
  return sim;
}

function listed(sim, query) {
  sim.search(query);
  sim.step(0);
  return sim.found().events;
}

for (const name of ["observer", "observer-drawn"])
  test(`eclipses, places and events are those of ${name}.json`, () => {
    const all = misses(casesIn(name), answersOf(new Simulation(null)));
    assert.ok(Object.keys(all).length >= 9);
    for (const sort in all)
      assert.ok(Math.max(...all[sort]) <= BOUNDS[sort], `${sort}: ${all[sort]}`);
  });

test("a bad place or query is refused by name", () => {
  const sim = opened("2027-01-01");
  const refusals = [
    [() => sim.observe("Mars"), /needs an observer/],
    [() => sim.findLocalEclipse(), /needs an observer/],
    [() => (sim.observer = { latitude: 91, longitude: 0 }), /observer\.latitude/],
    [() => (sim.observer = { latitude: 52 }), /longitude/],
    [() => (sim.observer = { lat: 52, lon: 5 }), /"lat"/],
    [() => sim.findEvent({ body: "Mars" }), /kind/],
    [() => sim.findEvent({ kind: "approach" }), /body/],
    [() => sim.findEvent({ kind: "opposition", body: "Earth" }), /seen from Earth/],
    [() => sim.findEvent({ kind: "conjunction", body: "Mars", other: "Mars" }), /differ/],
    [() => sim.goToFound(0), /index/],
  ];
  for (const [call, message] of refusals) assert.throws(call, message);
  assert.equal(sim.observer, null);
  assert.equal(sim.findEvent({ kind: "opposition", body: "Venus" }), undefined);
});

test("a search is sliced, can be stopped, and says how far it looked", () => {
  const sim = opened("2027-01-01");
  sim.search({ kind: "transit", body: "Mars", years: 1e5 });
  sim.tick(0);
  assert.ok(sim.searching && sim.progress > 0 && sim.progress < 0.1);
  sim.takeEvents();
  sim.stop();
  const { events, time } = sim.found();
  assert.deepEqual(sim.takeEvents(), [{ type: "found", count: 0, time }]);
  assert.ok(events.length === 0 && time > sim.time && sim.progress === undefined);
});

test("a search ends after its years, also where rounding oversteps that time", () => {
  const sim = opened("1900-01-01T00:00Z", { observer: { latitude: -33.87, longitude: 151.21 } });
  const events = listed(sim, { kind: "eclipse", of: "sun", local: true, years: 100, limit: 70 });
  // Astronomy Engine counts as many.
  assert.equal(events.length, 49);
  assert.equal(sim.found().date.getUTCFullYear(), 2000);
});

test("the list has every kind in order, frames Apophis, and exports", () => {
  const name = "Apophis, =1;2";
  const sim = opened("2029-01-01", {
    observer: AMSTERDAM,
    bodies: [{ catalogue: "Apophis", name }],
  });
  const events = listed(sim, { body: name, years: 4, limit: 200 });
  assert.equal(new Set(events.map(({ kind }) => kind)).size, 5);
  assert.deepEqual(
    events,
    events.toSorted((a, b) => a.time - b.time),
  );
  const index = events.findIndex(({ distance }) => distance < 1e8);
  assert.ok(Math.abs(events[index].distance - 38_011e3) < 10e3);
  assert.ok(
    sim.foundCsv().includes(`\r\n"${name} nearest to Earth",2029-04-13 21:45:03,,,,,,38011,\r\n`),
  );
  assert.ok(sim.foundCalendar().includes("20290413T214503Z\r\nSUMMARY:Apophis\\, =1\\;2 nearest"));
  assert.equal(sim.foundCalendar().split("BEGIN:VEVENT").length, events.length + 1);

  sim.goToFound(index);
  for (const { x, y, z } of [name, "Earth"].map((body) => sim.describe(body))) {
    const pixel = sim.toScreen(x, y, z);
    assert.ok(Math.hypot(pixel.x - 550, pixel.y - 310) < 310);
  }
  assert.ok(sim.scale * 38e6 > 100);
});

test("the reader's own place enters no document, link or file", () => {
  const saves = (place, shared) => {
    const sim = opened("2027-08-01");
    sim.ownPlace = place;
    listed(sim, { kind: "eclipse", local: true, limit: 1 });
    sim.goToFound(0);
    sim.lookAround(1, 1);
    assert.ok(sim.lookUp && sim.observer.latitude === place.latitude);
    if (shared) sim.observer = shared;
    return [sim.document(), sim.save(), sim.save("link"), sim.save("session"), sim.foundCsv()];
  };
  for (const shared of [null, { latitude: 52.4, longitude: 4.9 }])
    assert.deepEqual(
      saves({ latitude: 52.3712, longitude: 4.9034 }, shared),
      saves({ latitude: 52.3801, longitude: 4.8891 }, shared),
    );
});
