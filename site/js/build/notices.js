// The licence notices that a scene's bundle must carry, from what Cargo says is compiled into it.
// Those of the data in a scene are in the file NOTICE in its folder.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** These ask for no notice in a binary. */
const NO_NOTICE = /\b(0BSD|Unlicense|Zlib|BSL-1\.0)\b/;
/** wasm-bindgen names it, but uses it only while compiling. */
const BUILD_ONLY = "unicode-ident";
const TARGET = "wasm32-unknown-unknown";

/** @param {string[]} values */
const cargo = (...values) =>
  execFileSync("cargo", [...values, "--locked"], { encoding: "utf8", maxBuffer: 1e8 });

/**
 * The holders that a crate's MIT licence names, or else its authors.
 * @param {{ name: string, authors: string[], manifest_path: string }} crate
 */
function holders({ name, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const file = readdirSync(folder).find((file) =>
    /^licen[sc]e([-_.]mit)?(\.md|\.txt)?$/i.test(file),
  );
  const text = file ? readFileSync(join(folder, file), "utf8") : "";
  const lines = [...text.matchAll(/^\s*Copyright (?:\(c\)|©)? ?(\d{4}.*|[A-Z].*)/gm)].map(
    ([, line]) => line.trim(),
  );
  const named = authors.map((author) => author.replace(/ <.*/, "")).join(", ");
  return [...new Set(lines)].join(", ") || named || `the ${name} authors`;
}

/**
 * A comment that minifiers keep.
 * @param {string} scene
 */
export function notice(scene) {
  const tree = cargo(
    "tree",
    "--package",
    "gravity-module",
    "--features",
    `gravity-toy/${scene}`,
    "--target",
    TARGET,
    "--edges",
    "normal,no-proc-macro",
    "--prune",
    BUILD_ONLY,
    "--prefix",
    "none",
  );
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", TARGET),
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const names = new Set(["The Rust Project Developers"]);
  for (const crate of packages) {
    if (!crate.source || !linked.has(`${crate.name} v${crate.version}`)) continue;
    const isChoice = !crate.license.includes(" AND ");
    if (isChoice && NO_NOTICE.test(crate.license)) continue;
    if (!isChoice || !/\bMIT\b/.test(crate.license))
      throw new Error(`${crate.name} is under ${crate.license}, which needs a notice of its own`);
    names.add(holders(crate));
  }
  const file = `src/scenes/${scene}/NOTICE`;
  const data = existsSync(file) ? ["", readFileSync(file, "utf8").trim()] : [];
  const libraries = [...names].map((name) => `Copyright (c) ${name}`);
  return comment(libraries, ...data);
}

/** The recorder's. The muxer's licence asks that its users are told where its source is. */
export function recorderNotice() {
  const { version } = JSON.parse(readFileSync("node_modules/mediabunny/package.json", "utf8"));
  const source = readFileSync("node_modules/mediabunny/src/index.ts", "utf8");
  const header = source
    .slice("/*!".length, source.indexOf("*/"))
    .replace(/\s*\n \*?/g, " ")
    .trim();
  const where = "Its source is unchanged, and is at https://github.com/Vanilagy/mediabunny";
  return comment(
    [],
    `Mediabunny ${version} is not under those terms. ${header.replace(/ +/g, " ")} ${where}`,
  );
}

/**
 * Our own licence, with the copyright lines of the `libraries` that share it, and any `others` after it.
 * @type {(libraries: string[], ...others: string[]) => string}
 */
function comment(libraries, ...others) {
  const [title, own, ...terms] = readFileSync("LICENSE", "utf8").trim().split("\n\n");
  const shared = libraries.length ? ["Its libraries:", ...libraries] : [];
  const paragraphs = terms.map((paragraph) => paragraph.replaceAll("\n", " "));
  return `/*! ${[title, own, ...shared, ...paragraphs, ...others].join("\n")} */`;
}
