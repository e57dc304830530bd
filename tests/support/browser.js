import { accessSync, constants, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT, serve } from "./server.js";

/** As in the build, the folders are the list, so a new scene is in every test that loops over them. */
export const SCENES = readdirSync(join(ROOT, "site/js/scenes"));
export const BENCHES = SCENES.filter((scene) =>
  readFileSync(join(ROOT, "site/js/scenes", scene, "scene.js"), "utf8").includes("onWorkbench("),
);
export const pageOf = (scene) => `visuals-gravity${scene === "toy" ? "" : `-${scene}`}.html`;

/** A save of a scene with something in it, from its oldest `save-v<N>.txt`. */
export function sampleSave(scene) {
  const folder = join(ROOT, "tests", scene);
  const name = readdirSync(folder).find((name) => /^save-v\d+\.txt$/.test(name));
  return readFileSync(join(folder, name), "utf8").trim();
}

export const DESKTOP = { viewport: { width: 1280, height: 830 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** The path in the environment variable `variable`, or the first of `names` on the PATH. */
export function findProgram(variable, names) {
  const candidates = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env[variable] ?? candidates.find(isExecutable);
  if (!found) throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable}.`);
  return found;
}

const WHOLE_CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"];

/** Only the whole browser keeps a page alive for Back. */
export const findWholeChromium = () => findProgram("CHROMIUM", WHOLE_CHROMIUMS);

/** The shell goes first: without a browser's windows, a page costs less than half the work. */
const findChromium = () => findProgram("CHROMIUM", ["chromium-headless-shell", ...WHOLE_CHROMIUMS]);

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Replaces requestAnimationFrame: frames come only from `window.runFrames(count, hertz)`. */
function installManualFrames() {
  const pending = new Map();
  let lastId = 0;
  let now = performance.now();
  window.requestAnimationFrame = (callback) => {
    pending.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => pending.delete(id);
  window.pendingFrames = () => pending.size;
  window.runFrames = async (count = 1, hertz = 60) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / hertz;
      const callbacks = [...pending.values()];
      pending.clear();
      for (const callback of callbacks) callback(now);
      await null;
    }
  };
}

const blankPage = (body, lang = "en") =>
  `<!doctype html><html lang="${lang}"><meta name="viewport" content="width=device-width"><title>Test</title><body><main>${body}</main></html>`;

/** Chromium and a server for the checkout. */
export async function launch({ headers } = {}) {
  const [server, other] = await Promise.all([serve({ headers }), serve()]);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu"],
  });

  /**
   * Opens a path under site/, or any URL. Besides Playwright's context options: `manualFrames`,
   * and `init`, a function to run before the page's scripts. `page.problems` lists uncaught errors,
   * console errors and requests to other hosts.
   */
  async function open(path, { manualFrames, init, ...options } = {}) {
    const context = await browser.newContext({ ...DESKTOP, ...options });
    if (manualFrames) await context.addInitScript(installManualFrames);
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.TEST_TIMEOUT_MS ?? 30_000));
    page.problems = [];
    page.on("pageerror", (error) => page.problems.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && page.problems.push(message.text()),
    );
    page.on("request", (request) => {
      if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
        page.problems.push(request.url());
    });
    await page.goto(new URL(path, `${server.origin}/site/`).href);
    return page;
  }

  /** Makes a page of `body`, beside the site's own, and gives its path. */
  const pageWith = (body, { lang, headers } = {}) => server.add(blankPage(body, lang), { headers });

  /** The same on a second server, as somebody else's site. */
  function elsewhere(body) {
    return `${other.origin}/site/${other.add(blankPage(body))}`;
  }

  async function close() {
    await browser.close();
    server.close();
    other.close();
  }

  return { browser, server, open, pageWith, elsewhere, close };
}

/** Opens the workbench's tabs in turn until `control` shows, as someone who looks for it would. */
export async function reveal(page, control) {
  for (const tab of await page.locator(":is(.gt-tab, .gd-share):visible").all()) {
    if (await control.isVisible()) break;
    if ((await tab.getAttribute("aria-expanded")) === "false") await tab.click();
    const more = page.locator(".gt-more:not([open]) > summary:visible");
    if (!(await control.isVisible()) && (await more.count())) await more.click();
  }
  return control;
}

export const press = async (page, name) =>
  (await reveal(page, page.getByRole("button", { name, exact: true }))).click();

/** Polls by timer, because the page's animation frames may be manual. */
export const until = (page, condition, argument) =>
  page.waitForFunction(condition, argument, { polling: 20 });

/** Waits for the page's or the first element's simulation, and makes it the global `sim`. */
export async function simulationReady(page) {
  await until(page, () => {
    const hosts = [...document.querySelectorAll("*")];
    window.sim = hosts.find((host) => host.simulation)?.simulation;
    return window.sim !== undefined && (window.pendingFrames?.() ?? 1) > 0;
  });
}

/**
 * Real touch input: `touch("touchStart", [x, y], …)`, then `touchMove`, then `touchEnd`. From a
 * `timestamp` in seconds, the events say that they are 30 ms apart, however busy the machine is.
 */
export async function fingers(page, timestamp) {
  const session = await page.context().newCDPSession(page);
  let sent = 0;
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      timestamp: timestamp && timestamp + 0.03 * sent++,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

/** The `[r, g, b, a]` of the first canvas at a place in CSS pixels. */
export function pixelAt(page, x, y) {
  return page
    .locator("canvas")
    .first()
    .evaluate(
      (canvas, [x, y]) => {
        const ratio = canvas.width / canvas.clientWidth;
        return [...canvas.getContext("2d").getImageData(x * ratio, y * ratio, 1, 1).data];
      },
      [x, y],
    );
}

/** The entries of My scenes, once `count` of them have arrived in the database. */
export async function keptScenes(page, count) {
  const read = () =>
    new Promise((done) => {
      indexedDB.open("gravity-scenes").onsuccess = ({ target: { result } }) => {
        const all = result.transaction("entries").objectStore("entries").getAll();
        all.onsuccess = () => done(result.close() ?? all.result);
      };
    });
  let entries = await page.evaluate(read);
  for (let tries = 0; entries.length !== count && tries < 200; tries++)
    entries = await page.waitForTimeout(50).then(() => page.evaluate(read));
  if (entries.length !== count)
    throw new Error(`Not ${count} kept: ${entries.map(({ title }) => `"${title}"`)}`);
  return entries;
}
