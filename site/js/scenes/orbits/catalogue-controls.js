/** @import { OrbitsUi } from "./types.js" */
import { toggle } from "../../runtime/controls.js";
import { h } from "../../runtime/dom.js";
import { making } from "../../workbench/intent.js";
import { section, shownIf } from "../../workbench/widgets.js";
import { expect, lookAt } from "./opening.js";

/**
 * A button for each body of the catalogue, which adds it if need be and goes to see it.
 * @param {OrbitsUi} ui
 */
export function catalogueControls(ui) {
  const { sim } = ui;
  /** @param {string} name */
  function add(name) {
    const [known, id] = [sim.idOf(name), making(sim, () => sim.addFromCatalogue(name))];
    if (known !== undefined) lookAt(ui, [known]);
    else if (id !== undefined) expect(ui, [id]);
  }
  const buttons = sim.catalogue().map((name) =>
    toggle(
      ui,
      () => name,
      () => sim.idOf(name) !== undefined,
      () => add(name),
    ),
  );
  const row = h("div", { class: "gt-row gt-catalogue" }, ...buttons);
  return shownIf(ui, () => sim.scales().sky, section(ui, "catalogue", row));
}
