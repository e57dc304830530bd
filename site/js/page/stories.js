// The stories on a scene's page: their buttons, their short address, and the way to the next one.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { Story } from "./story-list.js" */
import { labelled, oncePerDoubleClick, row, toggle } from "../runtime/controls.js";
import { h, setAttribute } from "../runtime/dom.js";
import { section } from "../workbench/widgets.js";
import { showPicture } from "./pictures.js";
import { addressOfStory, STORY_KEY, stories, titleOfStory } from "./story-list.js";

export const storyStrings = {
  en: {
    stories: "Stories",
    "stories.next": "Next story",
    "stories.unknown": "There is no such story here.",
  },
  nl: {
    stories: "Verhalen",
    "stories.next": "Volgend verhaal",
    "stories.unknown": "Dat verhaal staat hier niet.",
  },
};

export class Stories {
  /**
   * By `work().scene`, because undo can bring an earlier scene back.
   * @type {Map<number, Story>}
   */
  #opened = new Map();
  #own = stories.filter(({ text }) => text);
  #ui;

  /** @param {AnyUi} ui */
  constructor(ui) {
    this.#ui = ui;
    this.#offerNext();
  }

  /** For `keepAddress`. A story that was changed needs a whole link. */
  address = {
    key: STORY_KEY,
    /** @type {(sim: unknown, name: string) => void} */
    open: (_, name) => this.#open(name),
    shown: () => (this.#ui.sim.work().version ? undefined : this.#shown()?.name),
  };

  /** For Share. */
  fragment() {
    const name = this.address.shown();
    return name && `#${STORY_KEY}=${name}`;
  }

  /**
   * A section with a button for each story of this scene.
   * @param {AnyUi} ui
   */
  list(ui) {
    const buttons = this.#own.map((story) => {
      const title = () => titleOfStory(story, ui.language());
      const button = toggle(
        ui,
        title,
        () => this.#shown() === story,
        () => this.#open(story.name),
      );
      return showPicture(button, "stories", story.name);
    });
    const choice = oncePerDoubleClick(row(ui, "stories", ...buttons));
    choice.classList.add("gt-choice");
    return section(ui, "stories", choice);
  }

  /** @param {string} name */
  #open(name) {
    const ui = this.#ui;
    const story = this.#own.find((story) => story.name === name);
    if (!story?.text) return ui.toast(ui.t("stories.unknown"));
    ui.open(story.text);
    ui.sim.paused = ui.sim.reducedMotion;
    this.#opened.set(ui.sim.work().scene, story);
  }

  #shown() {
    return this.#opened.get(this.#ui.sim.work().scene);
  }

  #offerNext() {
    const ui = this.#ui;
    const link = labelled(ui, h("a", { class: "gt-next" }), "stories.next");
    ui.watch(() => {
      const story = this.#shown();
      ui.root.classList.toggle("gt-told", !!this.address.shown());
      link.hidden = !story || ui.sim.locked;
      if (!story) return;
      const next = stories[(stories.indexOf(story) + 1) % stories.length];
      setAttribute(link, "href", addressOfStory(next, location.search));
      // The controls are laid out after the page has started.
      if (!link.isConnected) ui.root.querySelector(".gt-caption")?.prepend(link);
    });
  }
}
