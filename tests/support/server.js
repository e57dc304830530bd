import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves the checkout on loopback, so the site is always tested under the sub-path /site/.
 * `add` puts a made-up file beside the site's own and gives its name. It arrives `delay` ms late.
 * With `gzip` it compresses, as a real host does.
 */
export async function serve({ root = ROOT, headers = {}, gzip = false } = {}) {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const extra = added.get(pathname);
    const body = extra?.body ?? (await readFile(join(root, pathname)).catch(() => undefined));
    const type = TYPES[extname(pathname)] ?? "application/octet-stream";
    if (extra?.delay) await setTimeout(extra.delay);
    const status = body !== undefined ? 200 : pathname === "/favicon.ico" ? 204 : 404;
    response.writeHead(status, {
      "content-type": `${type}; charset=utf-8`,
      ...(gzip && body && { "content-encoding": "gzip" }),
      ...headers,
      ...extra?.headers,
    });
    response.end(gzip && body ? gzipSync(body) : body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    add(body, { extension = ".html", headers, delay } = {}) {
      const name = `added-${added.size}${extension}`;
      added.set(`/site/${name}`, { body, headers, delay });
      return name;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
