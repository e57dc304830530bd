// The Explore tab: space, the sky from the ground, and what is coming up.

/** @import { OrbitsUi } from "./types.js" */
import { choice } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { shownIf } from "../../workbench/widgets.js";
import { comingUp } from "./sky/coming-up.js";
import { skyControls } from "./sky/controls.js";
import { undoDrift } from "./sky/today.js";
import { dateForm, timeControls } from "./time-controls.js";
import { viewControls } from "./view-controls.js";

/** @type {Record<string, (ui: OrbitsUi) => Node[]>} */
const PAGES = {
  space: (ui) => [...timeControls(ui), ...viewControls(ui)],
  sky: (ui) => [...skyControls(ui), dateForm(ui)],
  events: comingUp,
};

/** @param {OrbitsUi} ui */
export function exploreTab(ui) {
  const { sim } = ui;
  const names = Object.keys(PAGES);
  const hasSky = () => sim.scales().earth !== undefined;
  let [chosen, scene] = [names[0], -1];
  const open = () => (hasSky() ? chosen : names[0]);
  ui.watch(() => {
    if (scene === sim.work().scene) return;
    scene = sim.work().scene;
    const asked = names.find((name) => sim.brief().tab === `view/${name}`);
    chosen = asked ?? (sim.lookUp ? "sky" : chosen);
  });
  const pages = names.map((name) => {
    const page = h("div", { class: "gt-page" });
    /** @type {OrbitsUi} */
    const whileOpen = { ...ui, watch: (update) => ui.watch(() => open() === name && update()) };
    ui.watch(() => {
      page.hidden = open() !== name;
      if (!page.hidden && !page.firstChild) page.append(...PAGES[name](whileOpen));
    });
    return page;
  });
  /** @param {string} name */
  function choose(name) {
    chosen = name;
    if (name !== "space") undoDrift(ui);
  }
  const tabs = choice(ui, "explore", names, open, choose);
  tabs.classList.add("gt-threes");
  return [shownIf(ui, hasSky, tabs), ...pages];
}
