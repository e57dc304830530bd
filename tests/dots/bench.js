import { DESKTOP, PHONE, simulationReady, until } from "../support/browser.js";
import { median } from "../support/median.js";

const VISITS = 5;
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const TURNS = 25;
const ACTIVITIES = ["new screen", "dragging", "flight", "editing", "solving"];

/**
 * Every frame of some visits to a level, the first included. Besides the clock, a trace has the
 * thread's CPU time, which leaves out other programs and nothing of ours.
 */
async function traceVisits(browser, page, level) {
  await browser.startTracing(page, { categories: ["blink.user_timing"] });
  const visit = async (level) => (await import("/tests/dots/frames.js")).visit(level);
  for (let count = 0; count < VISITS; count++) await page.evaluate(visit, level);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const marks = traceEvents
    .filter(({ name }) => name.startsWith("frame "))
    .sort((a, b) => a.ts - b.ts);
  return marks.flatMap(({ name, ts, tts }, index) => {
    if (name.startsWith("frame end")) return [];
    const end = marks[index + 1];
    // On another screen the browser lays out other controls, such as the win card.
    return {
      activity: end.name === "frame end" ? name.replace("frame ", "") : "new screen",
      cpu: (end.tts - tts) / 1000,
      wall: (end.ts - ts) / 1000,
    };
  });
}

/** In the page: whole flights a second, ours and plain JavaScript's in turn, on the same wells. */
async function countFlights([level, seed, turns]) {
  const { default: init, DotsGame } = await import("./pkg/dots.js");
  const reference = await import("../tests/dots/reference.js");
  const { seededRandom } = await import("../tests/support/random.js");
  await init();
  const game = new DotsGame(null);
  game.loadLevel(level);
  const spots = game.solution();
  for (const { x, y } of spots) game.placeWell(x, y);
  const layout = game.level();
  const move = ({ id, x, y }) => game.moveWell(id, x, y);
  const sides = {
    predicted: (well) => move(well) && game.predict(),
    played(well) {
      move(well);
      game.launchParticle();
      game.step(300);
      game.retry();
    },
    plain: (_, wells) => reference.fly(layout, wells),
  };
  const rates = { predicted: [], played: [], plain: [] };
  const flights = 1000;
  for (let turn = 0; turn < turns; turn++) {
    for (const [side, fly] of Object.entries(sides)) {
      const random = seededRandom(seed + turn);
      const wells = game.state().wells.map((well, index) => ({ ...well, ...spots[index] }));
      wells.forEach(move);
      const start = performance.now();
      for (let flight = 0; flight < flights; flight++) {
        const index = flight % wells.length;
        wells[index].x = spots[index].x + random() * 40 - 20;
        wells[index].y = spots[index].y + random() * 40 - 20;
        fly(wells[index], wells);
      }
      rates[side].push((flights / (performance.now() - start)) * 1000);
    }
  }
  return rates;
}

/** In the page: how many frames the solver takes over a level of which it is told nothing. */
async function timeSolver(level) {
  sim.newLevel();
  sim.changeLevel(typeof level === "number" ? sim.level(level) : level);
  let [frames, first, best] = [0, undefined, undefined];
  let known = sim.status().verdict;
  while (known.searching) {
    await runFrames(1);
    frames++;
    const { verdict } = sim.status();
    if (verdict.wells !== known.wells || verdict.robust !== known.robust) best = frames / 60;
    first ??= best;
    known = verdict;
  }
  return {
    found: known.wells === null ? "none" : `${known.wells}${known.robust ? "" : ", narrowly"}`,
    "first win, s": first ?? "",
    "best win, s": best ?? "",
    "done, s": frames / 60,
  };
}

/** In the page: the ms that each daily level takes to make, by the day of the week. */
async function timeDays(weeks) {
  const { default: init, dailyLevel } = await import("./pkg/dots.js");
  await init();
  const times = Array.from({ length: 7 }, () => []);
  for (let day = 0; day < 7 * weeks; day++) {
    const date = new Date(Date.UTC(2027, 0, 4 + day)).toISOString().slice(0, 10);
    const start = performance.now();
    dailyLevel(date);
    times[day % 7].push(performance.now() - start);
  }
  return times;
}

async function openPage({ open }, options) {
  const page = await open("visuals-gravity-dots.html", { ...options, manualFrames: true });
  await until(page, () => document.getElementById("scene").simulation);
  await page.evaluate(() => document.getElementById("scene").simulation.loadLevel(1));
  await simulationReady(page);
  return page;
}

/** The game's own frame, without the controls that the browser lays out. */
async function openClass({ open, pageWith }, options) {
  const page = await open(pageWith("<canvas></canvas>"), options);
  await page.evaluate(async () => {
    const { default: init, DotsGame } = await import("./pkg/dots.js");
    await init();
    const size = { width: 947, height: 776, pixelRatio: devicePixelRatio };
    window.sim = new DotsGame(document.querySelector("canvas"), size);
    let frame = 0;
    window.runFrames = () => sim.tick((++frame * 1000) / 60);
    sim.loadLevel(1);
    runFrames();
  });
  return page;
}

export default async function (tools) {
  const { browser, table } = tools;
  const seed = Date.now() % 1e6;
  const { crowdedLevel } = await import("./frames.js");
  // The benchmark draws one more wall itself.
  const made = { "5 walls": crowdedLevel(seed, 4), "32 walls": crowdedLevel(seed, 31) };
  const screens = {
    desktop: DESKTOP,
    "desktop ×2": { deviceScaleFactor: 2 },
    "phone ×2": PHONE,
    class: DESKTOP,
    "class ×2": { deviceScaleFactor: 2 },
  };
  const [frames, solving, flights, days] = [[], [], [], []];
  for (const [screen, options] of Object.entries(screens)) {
    const page = await (screen.startsWith("class") ? openClass : openPage)(tools, options);
    const canvas = await page.$eval("canvas", ({ width, height }) => `${width}×${height}`);
    for (const [name, level] of Object.entries({ "level 2": 2, "level 7": 7, ...made })) {
      const all = await traceVisits(browser, page, level);
      const times = (clock, frames = all) =>
        frames.map((frame) => frame[clock]).sort((a, b) => a - b);
      const medians = ACTIVITIES.map((name) => {
        const of = times(
          "cpu",
          all.filter(({ activity }) => activity === name),
        );
        return [name, of.length ? median(of) : ""];
      });
      const steady = all.filter(({ activity }) => activity !== "new screen");
      frames.push({
        ...{ screen, canvas, level: name, ...Object.fromEntries(medians), frames: all.length },
        "over 2 ms": all.filter(({ cpu }) => cpu > 2).length,
        "99%": times("cpu")[Math.floor(all.length * 0.99)],
        "worst on one screen": times("cpu", steady).at(-1),
        worst: times("cpu").at(-1),
        "worst by the clock": times("wall").at(-1),
      });
    }
    if (screen === "desktop") {
      for (const [day, times] of (await page.evaluate(timeDays, 52)).entries())
        days.push({ day: WEEKDAYS[day], median: median(times), worst: Math.max(...times) });
      for (const [name, level] of Object.entries({ 2: 2, 4: 4, 5: 5, 6: 6, 7: 7, ...made }))
        solving.push({ level: name, ...(await page.evaluate(timeSolver, level)) });
      for (const level of [2, 4, 7]) {
        const rates = await page.evaluate(countFlights, [level, seed, TURNS]);
        flights.push({
          level,
          "predict()": median(rates.predicted),
          "launchParticle() and step(), with sparks": median(rates.played),
          "plain JavaScript, unswept": median(rates.plain),
          "predict(), times as fast": median(rates.predicted) / median(rates.plain),
        });
      }
    }
    await page.context().close();
  }
  table(
    `Dots: ms of CPU a frame, on the page and through the class, with forced raster (target: under 2; seed ${seed})`,
    frames,
  );
  table("Dots: the solver in the editor, at 60 frames a second", solving);
  table("Dots: ms to make a daily level, over 52 weeks", days);
  table("Dots: headless flights a second (target: 50,000)", flights);
}
