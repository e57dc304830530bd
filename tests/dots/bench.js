import { DESKTOP, PHONE, simulationReady } from "../support/browser.js";

/** In the page: the time of each frame of a flight and its aftermath, raster included. */
function timeFrames(level) {
  const context = document.querySelector("canvas").getContext("2d");
  // The least of several runs of each frame leaves out what other programs cost.
  const best = { flight: [], win: [], drag: [] };
  const time = (times, index, work) => {
    const start = performance.now();
    work();
    sim.draw();
    context.getImageData(0, 0, 1, 1);
    times[index] = Math.min(times[index] ?? Infinity, performance.now() - start);
  };
  for (let run = 0; run < 15; run++) {
    sim.loadLevel(level);
    const wells = sim.solution().map(({ x, y }) => ({ x, y, id: sim.placeWell(x, y) }));
    const { id, x, y } = wells.at(-1);
    // A miss first, so that there is a ghost to draw.
    sim.moveWell(id, x, 800);
    sim.launchParticle();
    sim.step(900);
    for (let left = 59; left >= 0; left--)
      time(best.drag, left, () => sim.moveWell(id, x + left, y));
    sim.launchParticle();
    for (let frame = 0; sim.status().flying; frame++) time(best.flight, frame, () => sim.step());
    for (let frame = 0; frame < 50; frame++) time(best.win, frame, () => sim.step());
  }
  const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
  return {
    "drag ms": median(best.drag),
    "flight ms": median(best.flight),
    "win ms": median(best.win),
    "worst ms": Math.max(...Object.values(best).flat()),
  };
}

/** In the page: whole flights through the API, each with the wells somewhere new. */
async function countFlights(level) {
  const { default: init, DotsGame } = await import("./pkg/dots.js");
  const reference = await import("../tests/dots/reference.js");
  await init();
  const game = new DotsGame(null);
  game.loadLevel(level);
  const spots = game.solution();
  for (const { x, y } of spots) game.placeWell(x, y);
  const { wells } = game.state();
  const layout = game.levels()[level - 1];
  const slip = () => Math.random() * 40 - 20;
  const rate = (flights, fly) => {
    let best = Infinity;
    for (let run = 0; run < 25; run++) {
      const start = performance.now();
      for (let flight = 0; flight < flights; flight++) {
        const index = flight % wells.length;
        wells[index].x = spots[index].x + slip();
        wells[index].y = spots[index].y + slip();
        fly(wells[index]);
      }
      best = Math.min(best, performance.now() - start);
    }
    return (flights / best) * 1000;
  };
  const move = ({ id, x, y }) => game.moveWell(id, x, y);
  return {
    "predict()": rate(1000, (well) => move(well) && game.predict()),
    "launchParticle() and step(), with sparks": rate(200, (well) => {
      move(well);
      game.launchParticle();
      game.step(300);
      game.retry();
    }),
    "plain JavaScript, unswept": rate(1000, () => reference.fly(layout, wells)),
  };
}

export default async function ({ open, table }) {
  const frames = [];
  const flights = [];
  const screens = { desktop: DESKTOP, "desktop ×2": { deviceScaleFactor: 2 }, "phone ×2": PHONE };
  for (const [screen, options] of Object.entries(screens)) {
    const page = await open("visuals-gravity-dots.html", options);
    await simulationReady(page);
    await page.click(".gd-card");
    await page.waitForTimeout(200);
    const canvas = await page.$eval("canvas", ({ width, height }) => `${width}×${height}`);
    for (const level of [2, 7])
      frames.push({ screen, canvas, level, ...(await page.evaluate(timeFrames, level)) });
    for (const level of screen === "desktop" ? [2, 4, 7] : [])
      flights.push({ level, ...(await page.evaluate(countFlights, level)) });
    await page.context().close();
  }
  table("Dots: step, draw and forced raster (target: under 2 ms)", frames);
  table("Dots: headless flights a second (target: 50,000)", flights);
}
