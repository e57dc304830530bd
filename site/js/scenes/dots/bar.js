// What stands beside the field: the level, the wells in hand, advice and the buttons.

/** @import { DotsUi } from "./scene.js" */
/** @import { Table } from "./table.js" */
import { labelled, toggle } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { namedButton, starRow } from "./widgets.js";

/**
 * Launches the dot, lets a paused one fly on, or calls it back with the wells kept.
 * @param {DotsUi} ui
 */
export function launchOrRetry({ sim }) {
  const resuming = sim.paused && sim.status().flying;
  sim.paused = false;
  if (!resuming && !sim.launchParticle()) sim.retry();
}

/** @param {Table} table */
function tray({ ui, status }) {
  const element = h("span", { class: "gd-tray", role: "img" });
  ui.watch(() => {
    const masses = status().spareMasses;
    const label = masses.length
      ? ui.t("spare", masses.map((mass) => ui.number(mass)).join("; "))
      : ui.t("full");
    if (element.ariaLabel === label) return;
    element.ariaLabel = element.title = label;
    element.replaceChildren(
      ...masses.map((mass) => h("span", { "data-mass": mass }, mass < 1 ? "½" : `${mass}`)),
    );
  });
  return element;
}

/**
 * The one line of advice that fits the moment. Level 1 walks through the controls.
 * @param {Table} table
 */
function advice({ ui, status }) {
  let moved = false;
  let justHinted = false;
  ui.on("move", () => (moved = true));
  ui.on("hint", () => (justHinted = true));
  ui.on("launch", () => (justHinted = false));
  ui.on("level", () => (moved = justHinted = false));
  return () => {
    const { currentLevel, wells, outcome, hintOffered, hintsShown } = status();
    if (ui.sim.paused) return ui.t("paused");
    if (outcome && outcome !== "target" && !justHinted)
      return `${ui.t(`miss.${outcome}`)} ${ui.t(hintOffered ? "miss.hint" : "miss.adjust")}`;
    if (hintsShown) return ui.t("hinted");
    if (currentLevel !== 1) return ui.t(`idea.${currentLevel}`);
    if (!wells.length) return ui.t("learn.place");
    if (!moved) return ui.t("learn.drag");
    return ui.t(ui.sim.predict() === "target" ? "learn.launch" : "learn.aim");
  };
}

/** @param {Table} table */
export function bar(table) {
  const { ui, status, level } = table;
  const { sim, t } = ui;

  const sound = toggle(
    ui,
    "sound",
    () => !sim.audioMuted,
    (on) => (sim.audioMuted = !on),
  );
  sound.classList.add("gd-sound");
  const name = () => `${level().levelNumber}. ${t(`name.${level().levelNumber}`)}`;
  const facts = () => `${t("par", level().par)} · ${t("attempt", status().attempts)}`;
  const head = h(
    "div",
    { class: "gd-head", part: "bar" },
    namedButton(ui, "levels", "levels", () => sim.showLevels()),
    h(
      "div",
      { class: "gd-name" },
      labelled(ui, h("b"), name),
      labelled(ui, h("small"), facts),
      starRow(ui, () => status().starsEarned[level().levelNumber]),
    ),
    sound,
  );

  const tip = h(
    "div",
    { class: "gd-tip", part: "bar" },
    labelled(ui, h("p", { role: "status" }), advice(table)),
    h(
      "div",
      { class: "gd-hand" },
      labelled(ui, h("small", { "aria-hidden": "true" }), "inHand"),
      tray(table),
    ),
  );

  const inFlight = () => (sim.paused ? "resume" : "retry");
  const hint = namedButton(ui, "hint", "showHint", () => sim.showHint() || ui.toast(t("noHint")));
  // Not `disabled`: that would drop the focus of a player who has just used the last hint.
  ui.watch(() => setAttribute(hint, "aria-disabled", !status().hintOffered));
  const actions = h(
    "div",
    { class: "gd-actions", part: "bar" },
    namedButton(ui, "reset", "reset", () => sim.resetLevel()),
    hint,
    namedButton(
      ui,
      "primary",
      () => t(status().flying ? inFlight() : "launch"),
      () => launchOrRetry(ui),
    ),
  );
  return { head, tip, actions };
}
