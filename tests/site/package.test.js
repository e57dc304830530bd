// The npm package as a user gets it: installed outside the checkout, from a tarball and from git.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { packTarball } from "../../site/js/build/dist.js";
import { SCENES, until } from "../support/browser.js";
import { ROOT } from "../support/server.js";
import { browserSuite } from "../support/suite.js";

const { open } = browserSuite();
const scratch = mkdtempSync(join(tmpdir(), "gravity-package-"));
after(() => rmSync(scratch, { recursive: true }));

// Sharing the checkout's build folder spares the git install from compiling every dependency again.
const env = {
  ...process.env,
  CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"),
};

async function run(cwd, command, ...values) {
  const { stdout } = await promisify(execFile)(command, values, { cwd, env, maxBuffer: 1e8 });
  return stdout.trim();
}

/** A repository of the files as they are now. It has only the Toy, because an install builds each scene. */
async function repository() {
  const folder = join(scratch, "repository");
  const git = (...values) =>
    run(scratch, "git", `--git-dir=${folder}`, `--work-tree=${ROOT}`, ...values);
  await run(scratch, "git", "init", "--quiet", "--bare", folder);
  const others = SCENES.filter((scene) => scene !== "toy");
  await git("add", "--all", ":/", ...others.map((scene) => `:/!site/js/scenes/${scene}`));
  await git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.org",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Test",
  );
  return `git+${pathToFileURL(folder)}`;
}

const tarball = () => packTarball(scratch);

async function expectApp(t, server) {
  const page = await open(t, server.resolvedUrls.local[0]);
  await until(page, () => document.title === "Orb added: 10");
  assert.equal(await page.evaluate(() => sim.presetName), "binary");
  await page.close();
  await server.close();
}

for (const [source, locate, scenes] of [
  ["tarball", tarball, SCENES],
  ["repository", repository, ["toy"]],
]) {
  test(`installed from a ${source}, it works in Node, in TypeScript and in Vite`, async (t) => {
    const app = join(scratch, `from-${source}`);
    cpSync(join(ROOT, "tests/site/fixtures/consumer"), app, { recursive: true });
    writeFileSync(join(app, "package.json"), '{ "type": "module" }');
    await run(app, "npm", "install", "--no-audit", "--no-fund", await locate());
    const installed = readdirSync(join(app, "node_modules")).filter((name) => name[0] !== ".");
    assert.deepEqual(installed, ["gravity-toy"]);

    assert.match(readFileSync(join(app, "node_modules/gravity-toy/LICENSE"), "utf8"), /^MIT/);
    const bundled = (code) =>
      build({ stdin: { contents: code, resolveDir: app }, bundle: true, write: false }).then(
        ({ outputFiles }) => outputFiles[0].text,
      );
    assert.ok(
      (await bundled(`import { mount } from "gravity-toy/${scenes[0]}"`)).length < 100,
      "an unused import stays",
    );
    assert.match(
      await bundled('import "gravity-toy/toy.iife.js"'),
      /Copyright \(c\) 2014 Alex Crichton/,
    );

    if (scenes.includes("orbits"))
      assert.match(
        await bundled('import "gravity-toy/orbits.iife.js"'),
        /2013-2019 Michael Bostock/,
      );

    const states = JSON.parse(await run(app, "node", "headless.js", ...scenes));
    assert.deepEqual(Object.values(states), scenes);
    const strict = ["--noEmit", "--strict", "--module", "preserve", "--target", "es2022"];
    await run(app, join(ROOT, "node_modules/.bin/tsc"), ...strict, "main.ts");

    const vite = await import("vite");
    const local = { host: "127.0.0.1", port: 0 };
    const config = { root: app, logLevel: "error", server: local, preview: local };
    await expectApp(t, await (await vite.createServer(config)).listen());
    await vite.build(config);
    await expectApp(t, await vite.preview(config));
  });
}
