// Run by build.sh: brings the shared parts of site/*.html in line with template.html. The pages stay
// whole, plain files. Link previews need a full address, which SITE_URL gives.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SITE = new URL("../../", import.meta.url);
/** @param {string} path */
const read = (path) => readFileSync(new URL(path, SITE), "utf8");

/** All but embed.html, which is only ever seen inside another page. */
export const PAGES = readdirSync(SITE).filter(
  (name) => name.endsWith(".html") && read(name).includes("<!-- header -->"),
);

/**
 * The page `name` as it should be.
 * @param {string} name
 * @param {string} [siteUrl]
 */
export function stamped(name, siteUrl = "") {
  const page = read(name);
  const scene = /^visuals-gravity-?(\w*)\.html$/.exec(name)?.[1];
  const picture = `images/${scene === undefined ? "galaxy" : scene || "toy"}.webp`;
  /** @type {Record<string, string | undefined>} */
  const values = {
    title: /<title>(.*?)<\/title>/.exec(page)?.[1],
    description: /name="description".*? content="(.*?)"/.exec(page)?.[1],
    picture: existsSync(new URL(picture, SITE)) ? siteUrl.replace(/[^/]$/, "$&/") + picture : "",
    // Inline, so that a page that is copied alone asks for no picture.
    icon: `data:image/svg+xml,${read("images/icon.svg").trim().replaceAll('"', "'").replace(/[#<>]/g, encodeURIComponent)}`,
  };
  const parts = /<!-- (\w+) -->.*?<!-- \/\1 -->/gs;
  let shared = read("js/build/template.html");
  // The Toy's page has the controls of its specification and no others, and is always dark.
  if (scene === "") shared = shared.replace(/^.*theme-switch.*\n/gm, "");
  const template = new Map([...shared.matchAll(parts)].map(([text, part]) => [part, text]));
  return page.replace(parts, (text, part) =>
    (template.get(part) ?? text).replace(/\{(\w+)\}/g, (_, key) => values[key] ?? ""),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const name of PAGES) writeFileSync(new URL(name, SITE), stamped(name, process.env.SITE_URL));
