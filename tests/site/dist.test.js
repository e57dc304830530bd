// The folder that `./build.sh dist` leaves, on a static host that serves it under a path.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { copySite } from "../../site/js/build/dist.js";
import { PAGES } from "../../site/js/build/pages.js";
import { staticHost } from "../../site/js/build/serve.js";
import { SCENES, simulationReady } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";

const { open } = browserSuite();
const STILL = { reducedMotion: "reduce" };
const PATH = "/owner/gravity";
const folder = mkdtempSync(join(tmpdir(), "gravity-dist-"));
const served = new Set();
const host = staticHost(folder);
const server = createServer((request, response) => {
  request.url = request.url.startsWith(`${PATH}/`) ? request.url.slice(PATH.length) : "/outside";
  served.add(request.url.slice(1).split("?")[0]);
  host(request, response);
});
let site;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  site = `http://127.0.0.1:${server.address().port}${PATH}`;
  copySite(folder, site);
});
after(() => {
  server.closeAllConnections();
  server.close();
  rmSync(folder, { recursive: true });
});

test("every page runs and has a picture for its link, and the folder has no sources or types", async (t) => {
  const page = await open(t, `${site}/`, { ...STILL, ready: false });
  for (const name of PAGES) {
    await page.goto(`${site}/${name}`);
    if (!["index.html", "visuals.html"].includes(name)) await simulationReady(page);
    const picture = await page.locator('[property="og:image"]').getAttribute("content");
    assert.ok((await fetch(picture)).ok, picture);
  }
  for (const scene of SCENES)
    await page.goto(`${site}/embed.html?element=${scene}`).then(() => simulationReady(page));
  assert.ok(!served.has("outside"));
  assert.deepEqual(
    readdirSync(folder).filter((name) => !/\.(html|css)$/.test(name)),
    ["article.js", "i18n.js", "images", "pkg", "stories"],
  );
  assert.deepEqual(
    readdirSync(join(folder, "pkg")).filter((name) => /^(toy\.js|\w+|.*\.ts)$/.test(name)),
    [],
  );
});

test("a missing page is styled, translated and alive at any depth, and keeps its address", async (t) => {
  for (const path of ["lost.html", "old/news/2019/lost.html"]) {
    const page = await open(t, `${site}/${path}?lang=en`, STILL);
    await page.getByRole("heading", { name: "Out of orbit" }).waitFor();
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).margin), "0px");
    assert.equal(page.url(), `${site}/${path}?lang=en`);
    await page.getByRole("link", { name: "Gravity Toy" }).click();
    await page.getByRole("button", { name: "Solar System" }).waitFor();
    page.problems = page.problems.filter((problem) => !/status of 404|MIME type/.test(problem));
  }
});
