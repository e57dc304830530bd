// The before-and-after table of a collision.

/** @import { Collision, Dimension, Motion } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */
import { h } from "../../runtime/dom.js";
import { figure, labelOf, nameOf, unitOf } from "./words.js";

const FLAT = 5e-4;
const MOMENTS = /** @type {const} */ (["before", "after"]);

/** @type {[label: string, dimension: Dimension, parts: (keyof Motion)[]][]} */
const GROUPS = [
  ["velocity", "velocity", ["vx", "vy"]],
  ["momentum", "momentum", ["px", "py"]],
  ["kinetic", "energy", ["kinetic"]],
];

/** Whether all moves along x, as far as a table would show. */
export const isFlat = (/** @type {Collision} */ { circles }) =>
  circles.every((ball) =>
    MOMENTS.every((moment) => Math.abs(ball[moment].vy) <= FLAT * ball[moment].speed),
  );

/**
 * Puts the table in `holder`. Where it is too wide, each quantity gets a table, so that no figure is cut.
 * @type {(ui: LabUi, collision: Collision, holder: HTMLElement) => void}
 */
export function showCollision(ui, collision, holder) {
  holder.replaceChildren(table(ui, collision, GROUPS));
  if (holder.scrollWidth > holder.clientWidth)
    holder.replaceChildren(...GROUPS.map((group) => table(ui, collision, [group])));
}

/** @type {(ui: LabUi, collision: Collision, quantities: typeof GROUPS) => HTMLElement} */
function table(ui, collision, quantities) {
  const { t } = ui;
  const motions = collision.circles.flatMap(({ before, after }) => [before, after]);
  const flat = isFlat(collision);
  /** @param {(keyof Motion)[]} parts */
  const largest = (parts) =>
    Math.max(...motions.flatMap((motion) => parts.map((part) => Math.abs(motion[part]))));

  /** @type {(name: string, sides: Record<"before" | "after", Motion>, colour?: string) => HTMLElement} */
  function row(name, sides, colour) {
    const heading = h("th", { scope: "row" }, name);
    heading.style.borderLeftColor = colour ?? "transparent";
    const cells = quantities.flatMap(([label, , parts]) =>
      MOMENTS.map((moment) => {
        const shown =
          sides === collision && label === "velocity" ? [] : parts.slice(0, flat ? 1 : 2);
        return h(
          "td",
          {},
          shown.map((part) => figure(ui, sides[moment][part], largest(parts))).join("\n"),
        );
      }),
    );
    const axes = flat ? [] : [h("td", { class: "lab-axes" }, "x\ny")];
    return h("tr", {}, heading, ...axes, ...cells);
  }

  const corner = () => h("td", { colspan: flat ? 1 : 2 });
  const groups = quantities.map(([label, dimension]) =>
    h("th", { colspan: 2, scope: "colgroup" }, t(label), h("small", {}, unitOf(ui, dimension))),
  );
  const moments = quantities.flatMap(() =>
    MOMENTS.map((moment) => h("th", { scope: "col" }, t(moment))),
  );
  const rows = collision.circles.map((ball) =>
    row(nameOf(ui, ball.id), ball, labelOf(ui, ball.id)?.colour),
  );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, corner(), ...groups), h("tr", {}, corner(), ...moments)),
    h("tbody", {}, ...rows),
    h("tfoot", {}, row(t("sum"), collision)),
  );
}
