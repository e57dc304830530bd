// What screenshots.js takes a picture of. Each has a `document` that is played for some `seconds`,
// or a `pose`, which runs in the browser and brings the scene to a good moment.
import { readdirSync, readFileSync } from "node:fs";
import { STORY_FILES } from "../../site/js/build/stories.js";
import { ROOT } from "./server.js";

/** The size of each kind of file, and the width of the stage that it is drawn on, in CSS pixels. */
const HERO = { width: 1200, height: 750, stage: 1200, quality: 0.7 };
const TILE = { width: 960, height: 540, stage: 640, quality: 0.8 };
const STORY = { width: 480, height: 300, stage: 340, quality: 0.75 };
const BUTTON = { width: 240, height: 150, stage: 340, quality: 0.75 };

/** The Lab has margins and walls of a fixed size, so it is drawn larger and cut to what it shows. */
const scaled = (size, scene) => (scene === "lab" ? { ...size, stage: 500, isCut: true } : size);

/** Words are too small to read in a list, and would be in one language. */
const WORDLESS = {
  galaxy: { count: 100_000 },
  lab: { names: false, freeBody: false, momenta: false, grid: false },
  orbits: { names: false },
};

/** The second of play at which a preset or a lesson is shown. A lesson that is not here gets `usual`. */
const MOMENTS = {
  galaxy: { presets: { spiral: 4, collision: 14.5, collapse: 4, ring: 12 } },
  lab: {
    presets: {
      perpetual: 3,
      bounce: 1.2,
      "head-on": 0.2,
      cradle: 0.1,
      "heavy-light": 0.2,
      gas: 3,
      "ball-pit": 1,
      pile: 0.6,
      empty: 0,
    },
    lessons: {
      usual: 0.6,
      sticking: 1.6,
      explosion: 1.3,
      glancing: 1.8,
      "free-fall": 1,
      projectile: 0.9,
      "ideal-gas": 4,
      drop: 2.6,
      throw: 1.9,
      slope: 1.3,
      whirl: 1.5,
    },
  },
  orbits: {
    presets: {
      "solar-system": 0,
      "jupiter-moons": 2,
      "trappist-1": 2,
      "figure-eight": 5,
      lagrange: 3,
      pythagorean: 8,
      empty: 0,
    },
    lessons: { usual: 6, retrograde: 12, trojan: 16 },
  },
};

/** Pictures that show only their middle, this many times as large. */
export const ZOOMS = {
  "stories/collision": 1.3,
  "stories/luxor": 1.4,
  "stories/black-hole": 1.35,
  "stories/apophis": 1.4,
  "stories/intruder": 1.15,
  "stories/halley": 1.4,
  "stories/ring": 1.3,
  "stories/three-suns": 1.5,
  "orbits/escape": 3,
};

/** Each preset and lesson of a scene, with its document and its moment. */
function listedIn(scene) {
  const { presets, lessons } = MOMENTS[scene];
  const folder = `${ROOT}src/scenes/${scene}/lessons/`;
  const read = (file) => JSON.parse(readFileSync(folder + file, "utf8"));
  return [
    ...Object.entries(presets).map(([preset, seconds]) => [preset, { preset }, seconds]),
    ...(lessons ? readdirSync(folder).map(read) : []).map((lesson) => [
      lesson.basedOn,
      scene === "lab" ? { ...lesson, speed: 1, strobe: !lesson.track } : lesson,
      lessons[lesson.basedOn] ?? lessons.usual,
    ]),
  ];
}

const buttons = Object.keys(MOMENTS).flatMap((scene) =>
  listedIn(scene).map(([name, document, seconds]) => ({
    path: `${scene}/${name}`,
    scene,
    size: scaled(BUTTON, scene),
    document: { ...document, ...WORDLESS[scene] },
    seconds,
  })),
);

const stories = STORY_FILES.map(({ name, document }) => ({
  path: `stories/${name}`,
  scene: document.scene,
  size: scaled(STORY, document.scene),
  document: { ...document, ...WORDLESS[document.scene] },
  seconds: document.pictureAt,
}));

/** Balls thrown equally fast at five angles. */
const fountain = {
  ...WORDLESS.lab,
  units: "si",
  gravity: "earth",
  box: { width: 13, height: 7.3 },
  walls: false,
  collisions: false,
  strobe: true,
  bodies: [82, 72, 62, 54, 47].map((angle) => ({
    name: `${angle}`,
    x: 1,
    y: 1,
    radius: 0.3,
    speed: 10.5,
    angle,
  })),
};

const tiles = Object.entries({
  toy: {
    attributes: 'backdrop seed="4"',
    pose: () => {
      sim.setFraming({ zoom: 1.35 });
      sim.step(1550);
    },
  },
  galaxy: { document: { preset: "collision", seed: 4, count: 400_000 }, seconds: 14.7 },
  orbits: {
    size: { ...TILE, stage: 440 },
    document: {
      preset: "solar-system",
      date: "2027-08-02",
      tilt: 58,
      viewRadius: 1.55e11,
      ...WORDLESS.orbits,
    },
  },
  lab: { size: { ...TILE, stage: 800, isCut: true }, document: fountain, seconds: 1.3 },
  dots: {
    attributes: 'backdrop seed="4" level="7"',
    pose: () => {
      sim.loadLevel(7);
      for (const { x, y } of sim.solution()) sim.placeWell(x, y);
      sim.launchParticle();
      sim.step(900);
      sim.retry();
      sim.launchParticle();
      sim.step(140);
    },
  },
}).map(([scene, moment]) => ({ path: scene, scene, size: TILE, ...moment }));

/** The home page's live galaxy, at the moment that it takes over from this picture. */
const hero = {
  path: "home",
  scene: "galaxy",
  size: HERO,
  document: { preset: "spiral", seed: 4, count: 400_000, view: { tilt: 56, zoom: 1.3 } },
  seconds: 2,
};

export const TILES = tiles.map(({ scene }) => scene);
export const PICTURES = [hero, ...tiles, ...stories, ...buttons];
