// Run by build.sh: copies the built site to dist/, without its sources, and packs the npm tarball.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { PAGES, stamped } from "./pages.js";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const SITE = join(ROOT, "site");
const SCENES = readdirSync(join(SITE, "js/scenes"));

/**
 * The sources stay behind. So do the modules and their types, which are the package's.
 * @param {string} source
 */
function isServed(source) {
  const path = relative(SITE, source);
  if (!path.startsWith("pkg/")) return path !== "js";
  return path.endsWith(".js") && !SCENES.some((scene) => path === `pkg/${scene}.js`);
}

/**
 * Makes `folder` the whole site and nothing else.
 * @param {string} folder
 * @param {string} [siteUrl] Where it will be, for link previews.
 */
export function copySite(folder, siteUrl) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(SITE, folder, { recursive: true, filter: isServed });
  for (const name of PAGES) writeFileSync(join(folder, name), stamped(name, siteUrl));
}

/**
 * Writes the npm tarball to `folder`, and gives its path.
 * @param {string} folder
 */
export function packTarball(folder) {
  // Packing the checkout itself would run `prepare`, and so build everything again.
  const copy = mkdtempSync(join(tmpdir(), "gravity-tarball-"));
  for (const name of ["README.md", "LICENSE", "site/pkg"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  writeFileSync(join(copy, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  const name = execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], {
    cwd: copy,
  });
  rmSync(copy, { recursive: true });
  return join(folder, `${name}`.trim());
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  copySite(join(ROOT, "dist"), process.env.SITE_URL);
  console.error(`The site is in dist/, and the package in ${relative(ROOT, packTarball(ROOT))}.`);
}
