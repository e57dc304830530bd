// Runs every HTML and JavaScript snippet of the embedding guide and the README.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { until } from "../support/browser.js";
import { ROOT } from "../support/server.js";
import { browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const IMPORTS = { "gravity-toy": "./pkg/toy.js", "gravity-toy/orbits": "./pkg/orbits.js" };
const IMPORT_MAP = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;

/** What the guide says is on the page already, for a snippet that does not make it. */
function pageFor(language, code) {
  const script = '<script src="pkg/toy.iife.js"></script>';
  if (language === "html") return code.includes("<script src") ? code : script + code;
  const stage = code.includes("import ") ? '<canvas></canvas><div id="stage"></div>' : script;
  const tag =
    code.includes("mount(") || code.includes("new Simulation") ? "" : "<gravity-toy></gravity-toy>";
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

for (const file of ["README.md", "docs/embedding.md"]) {
  const snippets = [...readFileSync(ROOT + file, "utf8").matchAll(/```(html|js)\n(.*?)```/gs)];
  test(`${file} has snippets`, () => assert.ok(snippets.length > 0));

  for (const [index, [, language, code]] of snippets.entries()) {
    test(`${file}, snippet ${index + 1}`, async (t) => {
      const init = () => {
        window.logged = [];
        console.log = (value) => window.logged.push(`${value}`);
      };
      const page = await open(t, pageWith(pageFor(language, code)), { ready: false, init });
      if (language === "js") await until(page, () => window.finished);
      if (!code.includes("Simulation(null")) await until(page, hasPicture);
      // A `console.log(…); // text` line promises what it prints.
      for (const [, promised] of code.matchAll(/console\.log\(.*; \/\/ (.*)/g)) {
        await until(page, (promised) => window.logged.includes(promised), promised);
      }
    });
  }
}
