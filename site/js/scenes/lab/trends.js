// Slopes and means over a stretch of a graph.

/** @import { Line } from "../../workbench/graph.js" */
/** @import { LabUi } from "./types.js" */
import { h } from "../../runtime/dom.js";
import { numberField } from "../../workbench/number-field.js";
import { shownIf } from "../../workbench/widgets.js";
import { FEW_BALLS, figure } from "./words.js";

const STEPS_PER_SECOND = 60;
const JOLTS = ["collision", "landing", "impact", "taut", "stop"];
/** @type {Record<string, string>} The units that are written otherwise when they are per second. */
const RATES = { "m/s": "m/s²", "m/s²": "m/s³", "kg·m/s": "N", J: "W" };

/**
 * What the legend adds to a `line`, while those are read.
 * @type {(ui: LabUi, line: Line & { slope?: number, mean?: number }, unit: string) => string}
 */
export function trendOf(ui, { slope, mean }, unit) {
  if (!ui.sim.stretch) return "";
  const rate = RATES[unit] ?? `${unit}/s`;
  return `${ui.t("slope")} ${figure(ui, slope, Math.abs(mean ?? 0))} ${rate}\n${ui.t("mean")} ${figure(ui, mean)} ${unit}`;
}

/**
 * Marks the run up to its first jolt. Across a landing, a fall would have no slope at all.
 * @param {LabUi} ui
 */
export function markFirstStretch({ sim }) {
  const { oldest } = sim.timeline();
  const all = sim.bodyCount <= FEW_BALLS ? sim.happenings() : [];
  const jolt = all.find(({ kind }) => JOLTS.includes(kind));
  if (jolt && jolt.step - 1 > oldest)
    sim.setStretch(oldest / STEPS_PER_SECOND, (jolt.step - 1) / STEPS_PER_SECOND);
  else sim.setStretch();
}

/**
 * A drag between two steps then marks the stretch. Says whether it did.
 * @type {(ui: LabUi, steps: number[]) => boolean}
 */
export function markStretch({ sim }, steps) {
  const [from, to] = [Math.min(...steps), Math.max(...steps)];
  if (sim.stretch && from < to) sim.setStretch(from / STEPS_PER_SECOND, to / STEPS_PER_SECOND);
  return sim.stretch;
}

/**
 * The ends of the stretch, for those who would rather type them.
 * @param {LabUi} ui
 */
export function stretchFields(ui) {
  const { sim } = ui;
  const fields = [0, 1].map((end) =>
    numberField(ui, {
      label: end ? "stretch.to" : "stretch.from",
      dimension: "duration",
      get: () => sim.stretchEnds()[end],
      set(seconds) {
        const [from, to] = sim.stretchEnds().with(end, seconds);
        sim.setStretch(from, to);
      },
    }),
  );
  return shownIf(ui, () => sim.stretch, h("div", { class: "lab-stretch" }, ...fields));
}
