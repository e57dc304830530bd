/** @import { Scene } from "../../runtime/types.js" */
/** @import { OrbitsUi } from "./types.js" */
import { initSync, OrbitsSimulation, properties } from "#wasm/orbits.js";
import wasm from "#wasm/orbits.wasm.xz";
import { h } from "../../runtime/dom.js";
import { isRefusal } from "../../runtime/strings.js";
import { loader } from "../../runtime/wasm.js";
import { fromXz } from "../../runtime/xz.js";
import { timelineShortcuts } from "../../workbench/bar.js";
import { waitAtStart, wording } from "../../workbench/brief.js";
import graphCss from "../../workbench/graph.css";
import { onWorkbench } from "../../workbench/index.js";
import { shareTab } from "../../workbench/share.js";
import { bodiesTab } from "./body-controls.js";
import { chosenFacts } from "./card.js";
import { energyGraph, showsEnergy } from "./energy-graph.js";
import { exploreTab } from "./explore-tab.js";
import { dutchFileStrings } from "./file-strings.js";
import * as format from "./format.js";
import { goalInWords } from "./goal.js";
import { toggleLaunching } from "./launch-controls.js";
import { lawsInWords, lawsTab, showsOrbit } from "./law-controls.js";
import { openFile, welcome } from "./opening.js";
import css from "./orbits.css";
import { addOverlay, eclipseInWords } from "./overlay.js";
import { scenesTab } from "./scenes-tab.js";
import { flags, openers, settings } from "./settings.js";
import { isLookingUp, startSky, toggleLookingUp } from "./sky/controls.js";
import { placeForClip, privacy } from "./sky/place.js";
import skyCss from "./sky/sky.css";
import { strings } from "./strings.js";
import { followNext, goHome, rotate } from "./view-controls.js";
import { reverse, shiftWarp, warpList } from "./warp-controls.js";

/** Among this many bodies, only the chosen one's crash is news. */
const CROWD = 64;

/** @param {OrbitsUi} ui */
function chosenInWords(ui) {
  const facts = chosenFacts(ui);
  return facts
    ? ui.t("following", facts.name, facts.rows.map((row) => row.join(": ")).join("; "))
    : "";
}

/**
 * An event comes a frame late, and is no news if an undo or another scene has taken its bodies away.
 * @type {(ui: OrbitsUi, key: string, ...ids: number[]) => void}
 */
function tellOfBodies({ sim, t, toast }, key, ...ids) {
  try {
    toast(t(key, ...ids.map((id) => sim.nameOf(id))));
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
}

/** @type {Scene<OrbitsSimulation>} */
export const scene = onWorkbench({
  name: "orbits",
  init: loader(initSync, fromXz(wasm), OrbitsSimulation, properties),
  create: (canvas, options) => new OrbitsSimulation(canvas, options),
  strings: { en: strings.en, nl: { ...strings.nl, ...dutchFileStrings } },
  css: graphCss + css + skyCss,
  openers,
  settings,
  flags,
  zooms: true,
  clip: {
    clock: (ui) => ((ui.sim.clock ?? !ui.sim.bare) ? format.moment(ui) : ""),
    secret: placeForClip,
  },
  shortcuts: {
    l: { run: toggleLaunching, edits: true },
    r: { run: reverse },
    h: { run: goHome },
    u: { run: toggleLookingUp },
    n: { run: followNext(1), repeats: true },
    b: { run: followNext(-1), repeats: true },
    f: { run: shiftWarp(1), repeats: true },
    s: { run: shiftWarp(-1), repeats: true },
    t: { run: rotate(1, 0), repeats: true },
    g: { run: rotate(-1, 0), repeats: true },
    q: { run: rotate(0, 1), repeats: true },
    e: { run: rotate(0, -1), repeats: true },
    ...timelineShortcuts,
  },

  start(ui) {
    const { sim, on, t, toast, announce } = ui;
    addOverlay(ui);
    startSky(ui);
    // Also without controls, or a transfer would miss its departure.
    waitAtStart(ui);
    on("refused", ({ limit }) => toast(t("full", ui.number(limit))));
    on("launch", ({ mass }) => announce(t("launched", format.mass(ui, mass))));
    on("aim", ({ speed, mass }) => {
      // The instruction has done its job, and would hide the forecast.
      toast("");
      announce(t("aim", format.mass(ui, mass), format.speed(ui, speed, 2)));
    });
    on("arrive", () => announce(`${format.moment(ui)} ${eclipseInWords(ui)}`.trim()));
    on("goal", () => {
      announce(goalInWords(ui));
      // A flyby would be over before it was seen.
      if (sim.goal?.meets !== undefined && sim.goal.speed === undefined) sim.paused = true;
    });
    on("add", ({ count, lost }) => welcome(ui, count, lost));
    on("free", ({ id }) => tellOfBodies(ui, "freed", id));
    let chosen = sim.selected;
    on("merge", ({ absorbed, id }) => {
      if (absorbed === chosen || sim.bodyCount < CROWD) tellOfBodies(ui, "struck", absorbed, id);
    });
    ui.watch(() => {
      ui.root.classList.toggle("gt-launching", sim.launchMass !== undefined);
      ui.root.classList.toggle("gt-marked", showsOrbit(ui) || sim.frame.length === 2);
      if (chosen === sim.selected) return;
      chosen = sim.selected;
      announce(chosenInWords(ui));
      if (sim.plannedBurn?.id !== chosen) sim.planBurn(null);
    });
  },

  bench: (ui) => ({
    bar: [warpList(ui)],
    readout: [energyGraph(ui)],
    hasReadout: () => showsEnergy(ui),
    open: (text) => openFile(ui, text),
    tabs: [
      { name: "presets", icon: "scenes", edits: true, content: scenesTab },
      { name: "view", icon: "view", content: exploreTab },
      { name: "laws", icon: "orbit", content: lawsTab },
      { name: "bodies", icon: "bodies", edits: true, content: bodiesTab },
      shareTab({ asks: true, own: (ui) => h("div", {}, privacy(ui), wording(ui)) }),
    ],
  }),

  summary(ui) {
    const { sim, t } = ui;
    const isPreset = sim.presetName && !sim.lessons().includes(sim.presetName);
    const { title, question } = sim.brief();
    const name = (!sim.title && title) || t(isPreset ? `presets.${sim.presetName}` : "ownScene");
    const scene = t("summary", name, sim.bodyCount, format.moment(ui));
    const ground = isLookingUp(ui) && t("sky.summary");
    return [scene, ground, question, goalInWords(ui), chosenInWords(ui), lawsInWords(ui)]
      .filter(Boolean)
      .join(" ");
  },
});
