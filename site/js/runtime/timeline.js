/** @import { Engine, Language, Strings, Ui } from "./types.js" */
/** @typedef {Engine & { step(n?: number): void, scrub(step: number): void, timeline(): { oldest: number, position: number, newest: number } }} Rewindable */
import { button, pauseButton, row } from "./controls.js";
import { h, setAttribute, setText } from "./dom.js";

const STEPS_PER_SECOND = 60;

/**
 * Spread these into the strings of a scene that has a timeline.
 * @type {Record<Language, Strings>}
 */
export const timelineStrings = {
  en: {
    timeline: "Timeline",
    stepBack: "Step back",
    stepForward: "Step",
    latest: "latest",
    back: "{0} s back",
  },
  nl: {
    timeline: "Tijdlijn",
    stepBack: "Stap terug",
    stepForward: "Stap",
    latest: "laatste",
    back: "{0} s terug",
  },
};

/** @param {Ui<Rewindable>} ui */
function stepBack({ sim }) {
  sim.scrub(sim.timeline().position - 1);
}

/** @param {Ui<Rewindable>} ui */
function stepForward({ sim }) {
  sim.paused = true;
  sim.step();
}

export const timelineShortcuts = { ",": stepBack, ".": stepForward };

/**
 * Pause, single steps either way, and a bar to scrub through the past.
 * @param {Ui<Rewindable>} ui
 * @param {Node[]} buttons The scene's own, to stand beside these.
 */
export function timelineBar(ui, ...buttons) {
  const input = h("input", { type: "range", part: "slider", step: 1 });
  const shown = h("span", { class: "gt-value", "aria-hidden": "true" });
  input.addEventListener("input", () => ui.sim.scrub(input.valueAsNumber));
  ui.watch(() => {
    const { oldest, position, newest } = ui.sim.timeline();
    const seconds = ui.number((newest - position) / STEPS_PER_SECOND, {
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
    });
    const when = position === newest ? ui.t("latest") : ui.t("back", seconds);
    // A range of no length would put the thumb at the far past.
    setAttribute(input, "min", Math.min(oldest, newest - 1));
    setAttribute(input, "max", newest);
    input.value = `${position}`;
    setAttribute(input, "aria-label", ui.t("timeline"));
    setAttribute(input, "aria-valuetext", when);
    setText(shown, when);
  });
  const bar = row(
    ui,
    "timeline",
    pauseButton(ui),
    button(ui, "stepBack", () => stepBack(ui)),
    button(ui, "stepForward", () => stepForward(ui)),
    ...buttons,
    h("div", { class: "gt-scrub" }, input, shown),
  );
  bar.classList.add("gt-timeline");
  return bar;
}
