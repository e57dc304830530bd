// Imports run one way: web → scenes → runtime → physics, view, raster.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { rustImports } from "../support/rust-imports.js";
import { ROOT } from "../support/server.js";

const MAY_USE = {
  physics: [],
  view: [],
  raster: ["physics"],
  runtime: ["physics", "view"],
  scenes: ["runtime", "physics", "view", "raster"],
  web: ["scenes", "runtime", "physics", "view"],
};

/** `[path, text]` for each file under `folder`, with paths from that folder and without comments. */
function sources(folder, extension) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => [path, readFileSync(join(ROOT, folder, path), "utf8").replace(/\/\/.*/g, "")]);
}

/** The Rust files, with `physics` and `raster` as the modules that they are to the main crate. */
const rustSources = () =>
  sources("src", ".rs").map(([path, text]) => {
    const member = /^(physics|raster)\//.exec(path)?.[1];
    if (!member) return [path, text];
    const inMain = text.replaceAll("crate::", `crate::${member}::`);
    return [path.replace("lib.rs", "mod.rs"), inMain];
  });

/** The modules that a Rust file names by `crate::` or `super::`, as paths from the crate's root. */
function modulesNamed(path, text) {
  const own = path.replace(/(\/mod)?\.rs$/, "").split("/");
  return [...text.matchAll(/\b(crate::|(?:super::)+)(\{[^;]*|\w+(?:::\w+)?)/g)].flatMap(
    ([, root, rest]) => {
      const base = root === "crate::" ? [] : own.slice(0, -root.length / "super::".length);
      return rest.match(/\w+(::\w+)?/g).map((name) => [...base, ...name.split("::")]);
    },
  );
}

function breaches(path, text) {
  const [layer, scene] = path.split("/");
  const wrong = modulesNamed(path, text).filter(([used, usedScene]) => {
    if (used === layer) return layer === "scenes" && usedScene !== scene;
    return used in MAY_USE && !MAY_USE[layer].includes(used);
  });
  // The Toy's build borrows JavaScript's parsers.
  const mayUseHost = layer === "web" || path.endsWith("parsers/host.rs");
  const browser = mayUseHost ? [] : (text.match(/\b(web_sys|js_sys|wasm_bindgen)\b/g) ?? []);
  return [...wrong.map((parts) => parts.join("::")), ...browser].map((used) => `${path}: ${used}`);
}

test("the check sees each kind of breach", () => {
  const cases = {
    "physics/body.rs": "use crate::view::Colour;",
    "view/mod.rs": "use crate::{limits, runtime::Error};",
    "scenes/toy/orb.rs": "use super::super::lab::Lab;",
    "scenes/toy/mod.rs": "crate::scenes::dots::play()",
    "runtime/clock.rs": "js_sys::Date::now()",
  };
  for (const [path, text] of Object.entries(cases)) assert.equal(breaches(path, text).length, 1);
});

test("Rust layers use only those below them, and scenes do not use each other", () => {
  const files = rustSources().filter(([path]) => path.includes("/"));
  assert.deepEqual(
    files.flatMap(([path, text]) => breaches(path, text)),
    [],
  );
});

/** `..` is the theme's colours, which Rust reads too. */
const MAY_IMPORT = { runtime: ["runtime", ".."], workbench: ["workbench", "runtime"] };

test("the JavaScript runtime and workbench use no page or scene, and scenes do not use each other", () => {
  for (const [path, text] of sources("site/js", ".js")) {
    const [layer, scene] = path.split("/");
    for (const [, target] of text.matchAll(/from "(\.[^"]+)"/g)) {
      const [used, usedScene] = posix.join(path, "..", target).split("/");
      const allowed =
        used === "scenes" ? usedScene === scene : (MAY_IMPORT[layer]?.includes(used) ?? true);
      assert.ok(allowed, `${path} imports ${target}`);
    }
  }
});

const mutual = (imports) =>
  [...imports].flatMap(([path, targets]) =>
    [...targets]
      .filter((target) => path < target && imports.get(target)?.has(path))
      .map((target) => `${path} and ${target}`),
  );

test("no two Rust files import each other", () => {
  const tangle = [
    ["a/mod.rs", "pub use b::B; use c::draw; struct A;"],
    ["a/b.rs", "use super::{c::{self, C}};"],
    ["a/c.rs", "use crate::a::{A, B};"],
  ].map(([path, text]) => [path, text.replaceAll("; ", ";\n")]);
  assert.deepEqual(mutual(rustImports([["lib.rs", ""], ...tangle])), [
    "a/b.rs and a/c.rs",
    "a/c.rs and a/mod.rs",
  ]);
  assert.deepEqual(mutual(rustImports(rustSources())), []);
});

test("no two JavaScript files import each other", () => {
  const imports = sources("site/js", ".js").map(([path, text]) => {
    const targets = [...text.matchAll(/^(?:import|export|\}) .*from "(\.[^"]+)"/gm)];
    return [path, new Set(targets.map(([, target]) => posix.join(path, "..", target)))];
  });
  assert.deepEqual(mutual(new Map(imports)), []);
});

test("no type shapes a save, so renaming or reordering a private field changes none", () => {
  const derives = (name) =>
    sources("src", ".rs")
      .filter(([, text]) => new RegExp(`derive\\([^)]*\\b${name}\\b`).test(text))
      .map(([path]) => path);
  assert.deepEqual(derives("Serialize"), []);
  assert.deepEqual(
    derives("Deserialize").filter((path) => !path.endsWith("/version_1.rs")),
    [],
  );
});
