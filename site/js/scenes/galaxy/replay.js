// Says that a moment is being played up to, how long that takes, and how to cut it short.

/** @import { GalaxySimulation } from "#wasm/galaxy.js" */
/** @import { Ui } from "../../runtime/types.js" */
import { button, labelled } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { shownIf } from "../../workbench/widgets.js";

/** A shorter wait is over before anyone has read about it. */
const WORTH_TELLING_SECONDS = 1.5;

/**
 * No more exact than the estimate is.
 * @param {Ui<GalaxySimulation>} ui
 * @param {number} seconds
 */
function duration({ number }, seconds) {
  const [value, unit] =
    seconds > 5400
      ? [seconds / 3600, "hour"]
      : seconds > 90
        ? [seconds / 60, "minute"]
        : [seconds > 15 ? 5 * Math.round(seconds / 5) : Math.max(1, seconds), "second"];
  return number(Math.round(value), { style: "unit", unit, unitDisplay: "long" });
}

/** @param {Ui<GalaxySimulation>} ui */
export function replayNotice(ui) {
  const { sim, t } = ui;
  let isShown = false;
  /** Once made, it stays, so that its button does not go as the user reaches for it. */
  let offer = 0;
  ui.watch(() => {
    const { replay } = sim;
    const wasShown = isShown;
    isShown = !!replay && (wasShown || (replay.secondsLeft ?? 0) > WORTH_TELLING_SECONDS);
    offer = replay && offer < sim.count ? (replay.quickerCount ?? offer) : 0;
    if (isShown && !wasShown) ui.announce(`${t("replay")} ${timeLeft()}`);
    if (!isShown && wasShown && notice.matches(":focus-within")) ui.stage.focus();
  });

  function timeLeft() {
    const seconds = sim.replay?.secondsLeft;
    return seconds === undefined ? "" : t("replay.left", duration(ui, seconds));
  }

  const fewer = button(ui, "replay.fewer", () => (sim.count = offer));
  const stop = button(ui, "replay.stop", () => sim.stopReplay());
  const notice = h(
    "div",
    { class: "gg-replay", part: "replay" },
    h("p", {}, labelled(ui, h("b"), "replay"), " ", labelled(ui, h("span"), timeLeft)),
    h(
      "div",
      { class: "gt-row" },
      shownIf(ui, () => offer > 0, fewer),
      stop,
    ),
  );
  ui.overlay.append(shownIf(ui, () => isShown, notice));
}
