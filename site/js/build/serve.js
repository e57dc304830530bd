// Serves site/ on loopback, with its 404 page as a static host would.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/**
 * Answers requests with the files in `folder`.
 * @param {string} folder
 */
export const staticHost = (folder) =>
  sirv(folder, {
    dev: true,
    onNoMatch(_, response) {
      response.writeHead(404, { "content-type": "text/html; charset=utf-8" });
      response.end(readFileSync(`${folder}/404.html`));
    },
  });

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const server = createServer(staticHost("site")).listen(
    Number(process.argv[2]),
    "127.0.0.1",
    () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      console.log(`Open http://127.0.0.1:${port}/visuals-gravity.html?lang=en`);
    },
  );
}
