// The reference is what the source says, and the source's types are what the code does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { declarationsIn, declarationsOf, reference } from "../../site/js/build/reference.js";
import { SCENES } from "../support/browser.js";
import { browserSuite } from "../support/suite.js";

const { open, pageWith } = browserSuite();
const ofElement = declarationsIn("site/js/runtime/public-types.ts");

/** The keys of the type `name`, with those that it inherits. */
function keysOf(name, declarations) {
  const { members = [], definition = "" } = declarations.find((type) => type.name === name) ?? {};
  const parents = definition.match(/\b[A-Z]\w+/g) ?? [];
  return [
    ...members.map(({ name }) => name),
    ...parents.flatMap((name) => keysOf(name, declarations)),
  ];
}

test("docs/reference is up to date", () => {
  for (const [name, text] of Object.entries(reference()))
    assert.ok(
      readFileSync(`docs/reference/${name}`, "utf8") === text,
      `${name}: run ./build.sh reference`,
    );
});

for (const scene of SCENES) {
  const declarations = [...declarationsOf(scene), ...ofElement];

  test(`${scene}: every member and type is described, and no other member exists`, async () => {
    const { Simulation, DotsGame } = await import(`../../site/pkg/${scene}.js`);
    const { members } = declarations.find(({ isClass }) => isClass);
    const undescribed = [...declarations, ...members].filter(({ about }) => !about);
    assert.deepEqual(
      undescribed.map(({ name }) => name),
      [],
    );
    const known = [...members.map(({ name }) => name), ...keysOf("Properties", declarations)];
    const actual = Object.getOwnPropertyNames((Simulation ?? DotsGame).prototype);
    assert.deepEqual(
      actual.filter((name) => !name.startsWith("__") && !known.includes(name)),
      [],
    );
  });

  test(`${scene}: the keys of its documents are those of the reference`, async () => {
    const { default: init, Simulation, DotsGame } = await import(`../../site/pkg/${scene}.js`);
    await init();
    const sim = new (Simulation ?? DotsGame)(null, scene === "galaxy" ? { count: 10 } : {});
    const keys = keysOf("SceneDocument", declarations);
    const documents = [
      sim.document(),
      ...(sim.levels?.() ?? []).map((level) => JSON.stringify(level)),
    ];
    for (const lesson of sim.lessons?.() ?? []) {
      sim.preset(lesson);
      documents.push(sim.document());
    }
    for (const { bodies = [], ...top } of documents.map((text) => JSON.parse(text))) {
      assert.deepEqual(
        Object.keys(top).filter((key) => !keys.includes(key)),
        [],
      );
      const ofBody = keysOf("DocumentBody", declarations);
      assert.deepEqual(
        bodies.flatMap(Object.keys).filter((key) => !ofBody.includes(key)),
        [],
      );
    }
    // The reader knows a key if it takes that key in capitals for a slip.
    for (const key of keys.filter((key) => key.length > 1))
      assert.throws(
        () => sim.load(`{ "${key.toUpperCase()}": 1 }`),
        { code: "document-slip" },
        key,
      );
  });

  test(`${scene}: the element's attributes are those of the reference`, async (t) => {
    const page = await open(t, pageWith(`<script src="pkg/${scene}.iife.js"></script>`), {
      ready: false,
    });
    const observed = await page.evaluate(
      (tag) => customElements.get(tag).observedAttributes,
      `gravity-${scene}`,
    );
    const declared = ["CommonAttributes", "Attributes", "Properties"]
      .flatMap((name) => keysOf(name, declarations))
      .filter((key) => key !== "viewRadius")
      .map((key) => key.replace(/(?<=.)[A-Z]/g, "-$&").toLowerCase());
    assert.deepEqual(new Set(observed), new Set([...declared, "lang"]));
  });
}
