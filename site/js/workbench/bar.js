// The bar under the stage, as on a video player.

/** @import { Engine, Ui } from "../runtime/types.js" */
/** @typedef {Engine & { step(n?: number): void, scrub(step: number): void, timeline(): { oldest: number, position: number, newest: number } }} Rewindable */
import { labelled, offered, row, togglePause } from "../runtime/controls.js";
import { h, setAttribute } from "../runtime/dom.js";
import { iconButton } from "./icons.js";
import { fullScreenButton } from "./screen.js";
import { undoButtons } from "./undo.js";
import { select } from "./widgets.js";

const STEPS_PER_SECOND = 60;

/** @param {Ui<Rewindable>} ui */
function stepBack({ sim }) {
  sim.scrub(sim.timeline().position - 1);
}

/** @param {Ui<Rewindable>} ui */
function stepForward({ sim }) {
  sim.paused = true;
  // A step would first finish the long job, and the page could not answer meanwhile.
  if (sim.progress === undefined) sim.step();
}

/** For a scene with a timeline. */
export const timelineShortcuts = {
  p: { run: togglePause },
  ",": { run: stepBack, repeats: true },
  ".": { run: stepForward, repeats: true },
};

/**
 * A slider through the past and, while time stands still, single steps either way.
 * @param {Ui<Rewindable>} ui
 */
function timeline(ui) {
  const { sim } = ui;
  const input = h("input", { class: "gt-slider", type: "range", part: "slider", step: 1 });
  input.addEventListener("input", () => sim.scrub(input.valueAsNumber));
  const back = iconButton(ui, "stepBack", "stepBack", () => stepBack(ui));
  const forward = iconButton(ui, "stepForward", "stepForward", () => stepForward(ui));
  const steps = offered(ui, "step", h("div", { class: "gt-steps" }, back, forward));
  ui.watch(() => {
    const { oldest, position, newest } = sim.timeline();
    const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    const seconds = ui.number((newest - position) / STEPS_PER_SECOND, digits);
    // A range of no length would put the thumb at the far past.
    setAttribute(input, "min", Math.min(oldest, newest - 1));
    setAttribute(input, "max", newest);
    input.value = `${position}`;
    setAttribute(input, "aria-label", ui.t("timeline"));
    setAttribute(input, "aria-valuetext", ui.t(position === newest ? "latest" : "back", seconds));
    // Scrubbing pauses, and the slider must not shrink under the finger that holds it.
    if (!input.matches(":active")) steps.hidden = !sim.paused;
  });
  return h("div", { class: "gt-timeline" }, offered(ui, "timeline", input), steps);
}

/**
 * A list of `speeds`, and of the present one if a document or a script chose another.
 * @param {Ui<Engine & { speed: number }>} ui
 * @param {string} label
 * @param {number[]} speeds
 */
export function speedChoice(ui, label, speeds) {
  const { sim } = ui;
  /** @returns {[string, string][]} */
  const options = () =>
    [...new Set([...speeds, sim.speed])].map((part) => [`${part}`, `${ui.number(part)}×`]);
  const set = (/** @type {string} */ part) => (sim.speed = Number(part));
  return offered(
    ui,
    "speed",
    select(ui, label, options, () => `${sim.speed}`, set),
  );
}

/**
 * @param {Ui<Engine & { reset(): void }>} ui
 * @param {Node[]} own The scene's own time controls.
 */
export function timeBar(ui, own) {
  const { sim } = ui;
  const pause = iconButton(
    ui,
    () => (sim.paused ? "play" : "pause"),
    () => ui.t(sim.paused ? "resume" : "pause"),
    () => togglePause(ui),
  );
  pause.classList.add("gt-play");
  const again = iconButton(ui, "again", "reset", () => sim.reset());
  again.append(labelled(ui, h("span", { class: "gt-roomy" }), "reset"));
  const bar = row(
    ui,
    "time",
    offered(ui, "pause", pause),
    offered(ui, "reset", again),
    "timeline" in sim ? timeline(/** @type {any} */ (ui)) : h("div", { class: "gt-timeline" }),
    ...own,
    ...undoButtons(ui),
    offered(ui, "fullscreen", fullScreenButton(ui)),
  );
  bar.className = "gt-bar";
  bar.part.add("bar");
  return bar;
}
