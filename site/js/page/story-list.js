// The stories of site/stories, as the build hands them to a page.

/**
 * @typedef {object} Story
 * @property {string} name
 * @property {string} scene
 * @property {string | Record<string, string>} title
 * @property {string} [text] Its document, which only its scene's page has.
 */

/** @type {Story[]} */
// @ts-expect-error The bundler fills it in.
export const stories = STORIES;

/** `#story=luxor` is the short address of a story. */
export const STORY_KEY = "story";

/** @type {(story: Story, query?: string) => string} */
export const addressOfStory = ({ scene, name }, query = "") =>
  `visuals-gravity-${scene}.html${query}#${STORY_KEY}=${name}`;

/** @type {(story: Story, language: string) => string} */
export const titleOfStory = ({ title }, language) =>
  typeof title === "string" ? title : (title[language] ?? title.en);

/**
 * Where tests/support/screenshots.js puts a picture.
 * @param {string} folder `stories`, or a scene for its presets and lessons.
 * @param {string} name
 */
export const pictureOf = (folder, name) => `images/${folder}/${name}.webp`;
