import assert from "node:assert/strict";
import { test } from "node:test";
import init, { DotsGame } from "../../site/pkg/dots.js";
import { advance, fly, START } from "./reference.js";

await init();

function assertHas(actual, expected) {
  assert.deepEqual(actual, { ...actual, ...expected });
}

test("state() has the reference's shape through a whole attempt", () => {
  const game = new DotsGame(null, { seed: 1 });
  assertHas(game.state(), {
    ...{ mode: "select", currentLevel: null, wells: [], particle: null, sparks: [], attempts: 1 },
    starsEarned: { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0 },
    audioMuted: false,
  });

  game.loadLevel(1);
  const id = game.placeWell(400, 300);
  assert.match(id, /^well-/);
  assert.equal(game.placeWell(500, 300), undefined);
  assertHas(game.state(), {
    ...{ mode: "playing", currentLevel: 1 },
    wells: [{ id, x: 400, y: 300, mass: 0.5, effectRadius: 150, createdTime: 0 }],
  });
  assert.equal(game.predict(), "lost");
  assert.deepEqual([game.removeWell("well-0"), game.removeWell(id)], [false, true]);

  game.launchParticle();
  assert.deepEqual(game.state().particle, {
    ...{ x: 32, y: 400, vx: 400, vy: 0, radius: 8, isLaunched: true },
    trailPoints: [{ x: 32, y: 400, time: 0 }],
  });
  game.step();
  const { sparks, particle } = game.state();
  assert.ok(sparks.length >= 5 && sparks.length <= 10);
  for (const spark of sparks) {
    assertHas(spark, { x: particle.x, y: 400, createdTime: 1 / 60, lifetime: 0.3 });
    assert.match(spark.color, /^#(ffffff|00ddff|0088ff)$/);
  }

  game.step(200);
  assertHas(game.state(), { mode: "complete", outcome: "target", rating: 3 });
  game.resetLevel();
  assertHas(game.state(), { mode: "playing", wells: [], particle: null, attempts: 2 });
  assert.equal(game.state().starsEarned[1], 3);
});

test("levels() gives the reference's level data", () => {
  const levels = new DotsGame(null).levels();
  assert.equal(levels.length, 7);
  assert.deepEqual(levels[0], {
    ...{ levelNumber: 1, targetPosition: { x: 1100, y: 400 }, hitboxRadius: 32, par: 1 },
    ...{ walls: [], wellMasses: [0.5], difficulty: "Tutorial" },
  });
  assert.deepEqual(levels[3].walls[0], { x: 600, y: 250, width: 100, height: 300 });
});

test("each stored solution flies as it does in plain JavaScript", () => {
  const game = new DotsGame(null);
  for (const level of game.levels()) {
    game.loadLevel(level.levelNumber);
    for (const { x, y } of game.solution()) game.placeWell(x, y);
    const { wells } = game.state();
    assert.equal(fly(level, wells), "target");
    game.launchParticle();
    for (let expected = START; game.state().flying; game.step()) {
      const { x, y } = game.state().particle;
      assert.ok(Math.hypot(x - expected.x, y - expected.y) < 1e-6);
      expected = advance(expected, wells);
    }
    assert.equal(game.state().mode, "complete");
  }
});

test("a bad argument is named and changes nothing", () => {
  const game = new DotsGame(null);
  game.loadLevel(2);
  const id = game.placeWell(100, 100);
  const before = game.state();
  for (const [name, call] of [
    ["level", () => game.loadLevel(8)],
    ["level", () => game.loadLevel("2")],
    ["level", () => game.recordStars(0, 1)],
    ["stars", () => game.recordStars(1, 4)],
    ["x", () => game.placeWell(Number.NaN, 1)],
    ["y", () => game.moveWell(id, 1)],
    ["id", () => game.removeWell(1)],
    ["mass", () => game.placeWell(1, 1, 3)],
    ["level", () => game.resumeLevel("{}")],
    ["id", () => game.newLevel(-1)],
    ["changes", () => game.changeLevel("{}")],
    ["audioMuted", () => (game.audioMuted = "yes")],
  ]) {
    assert.throws(call, { message: new RegExp(`^${name} must`) });
    assert.deepEqual(game.state(), before);
  }
});

test("a level as levels() gives it is a document, and a changed one earns no stock stars", () => {
  const game = new DotsGame(null);
  for (const level of game.levels()) {
    game.load(JSON.stringify(level));
    assert.deepEqual([game.level(), game.status().currentLevel], [level, level.levelNumber]);
    const { hitboxRadius, ...written } = level;
    assert.deepEqual(JSON.parse(game.document()), { scene: "dots", version: 2, ...written });
  }
  game.load(JSON.stringify({ ...game.levels()[0], targetPosition: { x: 900, y: 400 } }));
  game.launchParticle();
  game.step(300);
  assertHas(game.status(), { mode: "complete", currentLevel: null, rating: 3 });
  assert.equal(game.status().starsEarned[1], 0);
});

test("a level is made, solved, kept and shared through the API", () => {
  const game = new DotsGame(null);
  game.newLevel(5);
  const { targetPosition, walls } = game.level(4);
  assert.ok(game.changeLevel({ title: "Mine", targetPosition, walls, wellMasses: [2, 1, 0.5] }));
  assert.deepEqual(game.status().verdict, { searching: true, wells: null, robust: false });
  assert.throws(() => game.changeLevel({ targetPosition: { x: 650, y: 400 } }), {
    code: "dots-buried",
    details: ["targetPosition", "walls[0]"],
  });
  assert.deepEqual(game.solve(), { searching: false, wells: 2, robust: true });

  const later = new DotsGame(null);
  later.resumeLevel(game.customLevels()[0]);
  assertHas(later.level(), { own: 5, title: "Mine", par: 2, walls });
  for (const { x, y, mass } of later.solution()) later.placeWell(x, y, mass);
  assert.equal(later.predict(), "target");

  const friend = new DotsGame(null);
  friend.restore(later.save("link"));
  assert.deepEqual([friend.title, friend.level().own, friend.level().par], ["Mine", undefined, 2]);
  assert.deepEqual([friend.status().wells, friend.solution()], [[], []]);
  assert.equal(friend.changeLevel({ walls: [] }), false);
});

test("a pause does not carry over into another level", () => {
  const game = new DotsGame(null);
  for (const go of ["loadLevel", "resumeLevel", "editLevel", "newLevel", "tryLevel"]) {
    game.paused = true;
    game[go](2);
    assert.equal(game.paused, false, go);
  }
});

test("a reset can be undone, and a run of moves is one step", () => {
  const game = new DotsGame(null);
  game.loadLevel(2);
  const id = game.placeWell(100, 100);
  for (const x of [110, 120, 130]) game.moveWell(id, x, 100);
  game.resetLevel();
  const xs = [];
  while (game.undo()) xs.push(game.status().wells[0]?.x);
  assert.deepEqual(xs, [130, 100, undefined]);
});
