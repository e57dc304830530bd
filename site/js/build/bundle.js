// Run by build.sh: bundles the scenes named on the command line, or else the recorder and the
// scripts of site/js/site, and prints their sizes.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { notice, recorderNotice } from "./notices.js";
import { packedFile } from "./packing.js";
import { storiesFor } from "./stories.js";

// As in docs/site.md.
const target = ["chrome123", "firefox121", "safari17.5"];

/** Has Chrome compile a script while it arrives, on another thread, and not call by call. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

/** A classic script finds the recorder by its own tag. */
const CLASSIC = { OWN_SCRIPT: "document.currentScript" };

/** @type {import("esbuild").BuildOptions} */
const shared = {
  bundle: true,
  minify: true,
  target,
  logLevel: "warning",
  plugins: [
    {
      name: "recorder-beside-the-scene",
      setup(bundler) {
        bundler.onResolve({ filter: /^\.\.\/recorder\/index\.js$/ }, () => ({
          path: "./recorder.iife.js",
          external: true,
        }));
      },
    },
    {
      name: "wasm-at-the-end",
      setup(bundler) {
        bundler.onLoad({ filter: /\.[gx]z$/ }, () => ({ contents: "export default packedWasm" }));
      },
    },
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
import type { CommonAttributes, SceneElement } from "./types/runtime/public-types.js";
import type { Attributes, Events } from "./types/scenes/${scene}/public-types.js";
export * from "${entry}";
export type * from "./wasm/${scene}.js";
export { default } from "${entry}";
declare global {
  interface HTMLElementTagNameMap {
    "gravity-${scene}": SceneElement<NonNullable<ReturnType<typeof mount>["simulation"]>, Events> &
      CommonAttributes & Attributes & HTMLElement;
  }
}
`;
}

/** @param {string} scene */
async function bundleScene(scene) {
  const folder = `site/js/scenes/${scene}`;
  // The wasm goes last. Each change between script and base64 costs gzip some 700 bytes.
  const packed = readFileSync(packedFile(scene), "base64");
  const [head, tail] = [COMPILE_HINT + notice(scene), `function packedWasm(){return"${packed}"}`];
  /** @type {import("esbuild").BuildOptions} */
  const asModule = {
    format: "esm",
    banner: { js: head },
    footer: { js: tail },
    define: { OWN_SCRIPT: "null" },
  };
  // esbuild's own wrapper brings helpers for `import()` that nothing calls.
  const asScript = {
    ...asModule,
    banner: { js: `${head}\n(()=>{` },
    footer: { js: `${tail}})();` },
    define: CLASSIC,
  };
  const contents = 'import { defineElement } from "./index.js"; defineElement();';
  await bundle(`${scene}.js`, { ...asModule, entryPoints: [`${folder}/index.js`] });
  await bundle(`${scene}.iife.js`, { ...asScript, stdin: { contents, resolveDir: folder } });
  await bundle(`${scene}.page.js`, {
    ...asScript,
    entryPoints: [`${folder}/page.js`],
    define: { ...CLASSIC, STORIES: storiesFor(scene) },
  });
  writeFileSync(`site/pkg/${scene}.d.ts`, declarations(scene));
}

async function bundleSite() {
  await bundle("recorder.iife.js", {
    entryPoints: ["site/js/recorder/index.js"],
    banner: { js: recorderNotice() },
    // The banner says once what each of the muxer's files repeats.
    legalComments: "none",
  });
  const define = {
    ...CLASSIC,
    SCENES: JSON.stringify(readdirSync("site/js/scenes")),
    STORIES: storiesFor(),
  };
  for (const file of readdirSync("site/js/site").filter((name) => name.endsWith(".js")))
    await bundle(file.replace(".js", ".page.js"), {
      entryPoints: [`site/js/site/${file}`],
      define,
    });
}

const scenes = process.argv.slice(2);
for (const scene of scenes) await bundleScene(scene);
if (!scenes.length) await bundleSite();
