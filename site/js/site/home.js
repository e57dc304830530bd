// The home page: the list of stories, and a live galaxy that takes over from its picture.
import { translatePage } from "../page/language.js";
import { addressOfStory, pictureOf, stories, titleOfStory } from "../page/story-list.js";
import { h } from "../runtime/dom.js";

/** The second of play at which the live galaxy fades in, just before the moment of the picture. */
const TAKES_OVER_AT = 1.6;
const POLL_MS = 200;

const titles = stories.map((story) => {
  const title = h("span");
  const picture = h("img", { loading: "lazy", alt: "", src: pictureOf("stories", story.name) });
  const link = h("a", { href: addressOfStory(story) }, picture, title);
  document.querySelector(".stories")?.append(h("li", {}, link));
  return title;
});

/** @param {{ language: string }} translation */
function nameStories({ language }) {
  for (const [index, story] of stories.entries())
    titles[index].textContent = titleOfStory(story, language);
}
nameStories(translatePage(nameStories));

/** Its script comes after all else, and not at all for a reader who wants less motion or less data. */
function startGalaxy() {
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  if (savesData || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  /** @type {HTMLElement & { simulation?: { currentTime: number } } | null} */
  const galaxy = document.querySelector("gravity-galaxy");
  const timer = setInterval(() => {
    if ((galaxy?.simulation?.currentTime ?? 0) < TAKES_OVER_AT) return;
    galaxy?.classList.add("running");
    clearInterval(timer);
  }, POLL_MS);
  document.head.append(h("script", { src: "pkg/galaxy.iife.js" }));
}
addEventListener("load", startGalaxy);
