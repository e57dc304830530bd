// Lists the stories, so that adding one is adding a file.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../stories/", import.meta.url);

/**
 * `020-luxor.json` is the story `luxor`. The number only gives the order.
 * @type {{ name: string, document: Record<string, any> }[]}
 */
export const STORY_FILES = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".json"))
  .sort()
  .map((file) => ({
    name: file.replace(/^\d+-|\.json$/g, ""),
    document: JSON.parse(readFileSync(new URL(file, FOLDER), "utf8")),
  }));

/**
 * The value of `STORIES` in a page's script. It names them all, and holds the documents of one scene.
 * @param {string} [shown] That scene.
 */
export const storiesFor = (shown) =>
  JSON.stringify(
    STORY_FILES.map(({ name, document }) => {
      const { scene, title } = document;
      return { name, scene, title, text: scene === shown ? JSON.stringify(document) : undefined };
    }),
  );
