// Run by build.sh: bundles the scenes named on the command line, or else the scripts of site/js/site,
// and prints their sizes.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { notice } from "./notices.js";

// As in docs/site.md.
const target = ["chrome123", "firefox121", "safari17.5"];

/** Has Chrome compile a script while it arrives, on another thread, and not call by call. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

/** @type {import("esbuild").BuildOptions} */
const shared = {
  bundle: true,
  minify: true,
  target,
  loader: { ".gz": "binary" },
  logLevel: "warning",
  plugins: [
    {
      name: "css-as-minified-text",
      setup(bundler) {
        bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
          const { code } = await transform(readFileSync(path), {
            loader: "css",
            minify: true,
            target,
          });
          return { contents: code, loader: "text" };
        });
      },
    },
  ],
};

/**
 * @param {string} name
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(name, options) {
  const outfile = `site/pkg/${name}`;
  await build({ ...shared, ...options, outfile });
  const bytes = readFileSync(outfile);
  const kilobytes = (/** @type {Buffer} */ data) =>
    `${(data.length / 1000).toFixed(1).padStart(6)} KB`;
  // Standard output is left to npm, which prints the tarball's name there after running the build.
  console.error(`${name.padEnd(21)}${kilobytes(bytes)}${kilobytes(gzipSync(bytes))} gzipped`);
}

/**
 * The types of a package entry, with its element's tag made known to `querySelector`.
 * @param {string} scene
 */
function declarations(scene) {
  const entry = `./types/scenes/${scene}/index.js`;
  return `import type { mount } from "${entry}";
import type { SceneElement } from "./types/runtime/element-types.js";
export * from "${entry}";
export type * from "./wasm/${scene}.js";
export { default } from "${entry}";
declare global {
  interface HTMLElementTagNameMap {
    "gravity-${scene}": SceneElement<NonNullable<ReturnType<typeof mount>["simulation"]>>;
  }
}
`;
}

/** @param {string} scene */
async function bundleScene(scene) {
  const folder = `site/js/scenes/${scene}`;
  // The wasm goes first: in the middle, it would keep gzip from matching the script on either side.
  const start = {
    banner: { js: COMPILE_HINT + notice(scene) },
    inject: [`site/pkg/wasm/${scene}.wasm.gz`],
  };
  const contents = 'import { defineElement } from "./index.js"; defineElement();';
  await bundle(`${scene}.js`, { ...start, entryPoints: [`${folder}/index.js`], format: "esm" });
  await bundle(`${scene}.iife.js`, { ...start, stdin: { contents, resolveDir: folder } });
  await bundle(`${scene}.page.js`, { ...start, entryPoints: [`${folder}/page.js`] });
  writeFileSync(`site/pkg/${scene}.d.ts`, declarations(scene));
}

async function bundleSite() {
  const define = { SCENES: JSON.stringify(readdirSync("site/js/scenes")) };
  for (const file of readdirSync("site/js/site").filter((name) => name.endsWith(".js")))
    await bundle(file.replace(".js", ".page.js"), {
      entryPoints: [`site/js/site/${file}`],
      define,
    });
}

const scenes = process.argv.slice(2);
for (const scene of scenes) await bundleScene(scene);
if (!scenes.length) await bundleSite();
