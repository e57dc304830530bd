// A seeded user of the sky, of burns and of tables, who also opens altered documents.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Simulation } from "../../site/pkg/orbits.js";
import { seededRandom } from "../support/random.js";
import { asteroidLines, horizonsTable } from "./files.js";

await init();

/** Set SOAK_SEEDS for a longer soak. */
const SEEDS = Number(process.env.SOAK_SEEDS ?? 7);
const MOVES = 120;
const KINDS = [undefined, "eclipse", "opposition", "transit", "conjunction", "approach"];
const AWKWARD = [0, -1, 0.5, 90, 181, 1e-300, 1e9, 1e308, null, true, "Earth", "", [], {}];
const PLACES = [
  null,
  { latitude: 52.37, longitude: 4.9 },
  { latitude: 90, longitude: 0 },
  { latitude: -90, longitude: 180, height: 3000 },
  { latitude: 0, longitude: -180 },
  { latitude: 91, longitude: 0 },
  { latitude: Number.NaN, longitude: 0 },
];

/** Each `[holder, key]` in a document, with few of a table's many rows. */
const slotsIn = (value) =>
  Object.keys(value instanceof Object ? value : {})
    .filter((_, index) => !Array.isArray(value) || index < 3 || index >= value.length - 2)
    .flatMap((key) => [[value, key], ...slotsIn(value[key])]);

function movesOn(sim, random) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const body = () => pick([...sim.ids(), sim.ids().at(-1), "Earth", "Moon", "Nobody"]);
  const maybe = (value) => pick([value, undefined]);
  const burn = () => ({ prograde: pick([1, -900, 3590, 1e5]), normal: maybe(500) });
  function altered() {
    const document = JSON.parse(sim.document());
    const [holder, key] = pick(slotsIn(document));
    holder[key] = pick(AWKWARD);
    return JSON.stringify(document);
  }
  const query = () => ({
    kind: pick(KINDS),
    body: maybe(body()),
    other: maybe(maybe(body())),
    previous: maybe(true),
    local: maybe(maybe(true)),
    years: pick([0, 0.01, 1, -1]),
  });
  return {
    observer: () => (sim.observer = pick(PLACES)),
    ownPlace: () => (sim.ownPlace = pick(PLACES)),
    lookUp: () => (sim.lookUp = random() < 0.7),
    zoom: () => sim.zoomAt(500, 300, pick([1e-9, 0.1, 10, 1e9])),
    lookAround: () => sim.lookAround(pick([0, 200, 1e9]), pick([-200, 5])),
    follow: () => sim.follow(body()),
    globe: () => (sim.pickingPlace = true),
    tap: () => ["down", "up"].map((phase) => sim.pointer(phase, 1, 550, 310, 0)),
    observe: () => assert.ok(Math.abs(sim.observe(body()).altitude) <= 90),
    riseAndSet: () => [sim.riseAndSet(body()), sim.localEclipse, sim.eclipse],
    search: () => sim.search(query()),
    list: () => sim.search({ years: 1 }),
    stop: () => sim.stop(),
    goToFound: () => sim.goToFound(pick([0, 0, 1, 5])),
    export: () => assert.doesNotMatch(sim.foundCsv() + sim.foundCalendar(), /NaN|\binf\b/),
    target: () => sim.setTarget(body()),
    plan: () => sim.planBurn(body(), burn()),
    burn: () => sim.burn(body(), burn()),
    table: () => sim.open(horizonsTable(pick([1, 2, 40]))),
    asteroids: () => sim.open(asteroidLines(3)),
    remove: () => random() < 0.3 && sim.remove(body()),
    undo: () => sim.undo(),
    redo: () => sim.redo(),
    again: () => sim.reset(),
    seek: () => sim.seek(Math.floor(random() * sim.timeline().newest)),
    pause: () => (sim.paused = random() < 0.5),
    reload: () => sim.restore(sim.save(pick(["file", "link", "session"]))),
    altered: () => sim.load(altered()),
  };
}

for (let seed = 1; seed <= SEEDS; seed++)
  test(`no move crashes or changes anything when refused, with seed ${seed}`, () => {
    const [sim, random] = [new Simulation(null), seededRandom(seed)];
    const moves = Object.entries(movesOn(sim, random));
    let refused = 0;
    for (let count = 0; count < MOVES; count++) {
      // Bodies get lost on the way, and with them the sky.
      if (count % 40 === 0)
        sim.load(
          JSON.stringify({ preset: "solar-system", date: "2026-01-01", observer: PLACES[1] }),
        );
      const [name, move] = moves[Math.floor(random() * moves.length)];
      const before = sim.document();
      try {
        move();
      } catch (error) {
        if (!error.code || error instanceof assert.AssertionError) throw error;
        assert.equal(sim.document(), before, `${name}, move ${count}: ${error.message}`);
        refused++;
      }
      for (let frame = 0; frame < 3; frame++) sim.tick(17 * (3 * count + frame));
      assert.ok(sim.bodies().every(Number.isFinite), `${name}, move ${count}`);
    }
    assert.ok(refused > 0 && refused < MOVES / 2);
    new Simulation(null).restore(sim.save());
  });
