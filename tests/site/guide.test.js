// Runs every HTML and JavaScript snippet of the docs and the README, and opens every document.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SCENES, until } from "../support/browser.js";
import { ROOT } from "../support/server.js";
import { browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const IMPORTS = Object.fromEntries(
  SCENES.map((scene) => [`gravity-toy${scene === "toy" ? "" : `/${scene}`}`, `./pkg/${scene}.js`]),
);
const DOCS = readdirSync(`${ROOT}docs`, { recursive: true }).filter((name) => name.endsWith(".md"));
const IMPORT_MAP = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;

/** What the guide says is on the page already, for a snippet that does not make it. */
function pageFor(language, code) {
  const scene = /<gravity-(\w+)/.exec(code)?.[1] ?? "toy";
  const script = `<script src="pkg/${scene}.iife.js"></script>`;
  if (language === "html") return code.includes("<script src") ? code : script + code;
  const stage = code.includes("import ") ? '<canvas></canvas><div id="stage"></div>' : script;
  const tag =
    code.includes("mount(") || /new (Simulation|DotsGame)/.test(code)
      ? ""
      : "<gravity-toy></gravity-toy>";
  return `${IMPORT_MAP + stage + tag}<script type="module">${code}\nwindow.finished = true;</script>`;
}

/** Some canvas on the page, in a shadow root or not, has been drawn on. */
function hasPicture() {
  const roots = [document, ...[...document.querySelectorAll("*")].map((host) => host.shadowRoot)];
  return roots
    .flatMap((root) => [...(root?.querySelectorAll("canvas") ?? [])])
    .some((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );
}

/** The anchors that GitHub gives the headings of a page. */
const anchorsOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const FILES = ["README.md", "CHANGELOG.md", ...DOCS.map((name) => `docs/${name}`)];

test("every link and picture in the docs leads somewhere", () => {
  const broken = FILES.flatMap((file) =>
    [...readFileSync(ROOT + file, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, target, anchor]) => {
        const path = target ? join(ROOT, file, "..", target) : ROOT + file;
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${file}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

for (const file of FILES) {
  const snippets = [...readFileSync(ROOT + file, "utf8").matchAll(/```(html|js)\n(.*?)```/gs)];
  const documents = [...readFileSync(ROOT + file, "utf8").matchAll(/```json\n(.*?)```/gs)];
  for (const [index, [, text]] of documents.entries()) {
    test(`${file}, document ${index + 1}`, async () => {
      const scene = JSON.parse(text).scene ?? /(\w+)\.md/.exec(file)[1];
      const { default: init, Simulation, DotsGame } = await import(`../../site/pkg/${scene}.js`);
      await init();
      const [sim, copy] = [0, 1].map(() => new (Simulation ?? DotsGame)(null));
      sim.load(text);
      copy.load(sim.document());
      assert.equal(copy.document(), sim.document());
    });
  }

  for (const [index, [, language, code]] of snippets.entries()) {
    test(`${file}, snippet ${index + 1}`, async (t) => {
      const init = () => {
        window.logged = [];
        console.log = (value) => window.logged.push(`${value}`);
      };
      const page = await open(t, pageWith(pageFor(language, code)), { ready: false, init });
      if (language === "js") await until(page, () => window.finished);
      if (!/\(null|dailyLevel\(/.test(code)) await until(page, hasPicture);
      // A `console.log(…); // text` line promises what it prints.
      for (const [, promised] of code.matchAll(/console\.log\(.*; \/\/ (.*)/g)) {
        await until(page, (promised) => window.logged.includes(promised), promised);
      }
    });
  }
}
