// A card of fields for each push, drag, ramp, spring and rope that a problem has, and for its friction.

/** @import { Apparatus, Dimension, Spring, Vector } from "#wasm/lab.js" */
/** @import { LabUi } from "./types.js" */
import { button, labelled } from "../../runtime/controls.js";
import { h, setAttribute } from "../../runtime/dom.js";
import { making } from "../../workbench/intent.js";
import { numberField } from "../../workbench/number-field.js";
import { keyedList, select, shownIf, titled } from "../../workbench/widgets.js";
import { along, angleOf, between, moved, offsetAt, rampWith, riseOf, sizeOf } from "./geometry.js";
import { asOneAction, chosenBall, fromTheStart, listed, typeInto } from "./selection.js";
import { isSi, nameOf, perRound, withoutNoise } from "./words.js";

/** @typedef {{ title: () => string, fields: HTMLElement[], remove: () => unknown }} Card */

const ORIGIN = { x: 0, y: 0 };
/** A ball within this many metres of a ramp lies on it. */
const ON_IT = 1e-5;
const NONE_KEPT = { key: "", scene: 0 };
const AXES = /** @type {const} */ (["x", "y"]);

const apparatusOf = perRound((sim) => sim.apparatus());

/**
 * @param {LabUi} ui
 * @param {string | (() => string)} label
 * @param {Dimension | undefined} dimension
 * @param {() => number | undefined} get
 * @param {(value: number) => unknown} set
 */
const field = (ui, label, dimension, get, set) =>
  numberField(ui, { label, dimension, get: () => withoutNoise(get()), set });

/** @type {(ui: LabUi, element: HTMLElement) => HTMLElement} */
const offTrack = (ui, element) => shownIf(ui, () => !ui.sim.track, element);

/**
 * The part at `place` in one of the lists, to read and to change. An undo may have taken it away.
 * @template {keyof Apparatus} List
 * @param {LabUi} ui
 * @param {List} list
 * @param {number} place
 */
function partAt(ui, list, place) {
  const { sim } = ui;
  let last = /** @type {Apparatus[List][number]} */ (sim.apparatus()[list][place]);
  /** @param {object[]} parts */
  const replace = (...parts) => {
    const all = /** @type {object[]} */ (sim.apparatus()[list]).toSpliced(place, 1, ...parts);
    making(sim, () => sim.setApparatus({ [list]: all }));
  };
  return {
    /** @returns {Apparatus[List][number]} */
    get: () => (last = apparatusOf(ui)[list][place] ?? last),
    change: (/** @type {object} */ changes) => replace({ ...last, ...changes }),
    remove: () => replace(),
  };
}

/** @type {(ui: LabUi, id: number) => Card} */
function pushCard(ui, id) {
  const push = () => ui.sim.circle(id)?.push ?? ORIGIN;
  const set = (/** @type {Vector} */ push) => typeInto(ui, id, { push });
  // On a track it has a sign instead of an angle.
  const size = () => (ui.sim.track ? push().x : sizeOf(push()));
  const angle = () => (ui.sim.track ? 0 : angleOf(push()));
  return {
    title: () => ui.t("add.push", nameOf(ui, id)),
    fields: [
      field(ui, "force", "force", size, (size) => set(offsetAt(angle(), size))),
      offTrack(
        ui,
        field(ui, "ball.angle", "angle", angle, (angle) => set(offsetAt(angle, size()))),
      ),
    ],
    remove: () => set(ORIGIN),
  };
}

/** @type {(ui: LabUi, id: number) => Card} */
function dragCard(ui, id) {
  const set = (/** @type {number} */ drag) => typeInto(ui, id, { drag });
  return {
    title: () => ui.t("add.drag", nameOf(ui, id)),
    fields: [field(ui, "drag.factor", "drag", () => ui.sim.circle(id)?.drag ?? 0, set)],
    remove: () => set(0),
  };
}

/** @type {(ui: LabUi) => Card} */
function frictionCard(ui) {
  const { sim } = ui;
  const fields = /** @type {const} */ (["friction", "staticFriction"]).map((key) =>
    field(
      ui,
      key,
      undefined,
      () => sim[key] ?? 0,
      (value) => (sim[key] = value),
    ),
  );
  const remove = () =>
    asOneAction(ui, () => Object.assign(sim, { friction: 0, staticFriction: null }));
  return { title: () => ui.t("add.friction"), fields, remove };
}

/** @type {(ui: LabUi, place: number) => Card} */
function rampCard(ui, place) {
  const { sim, t } = ui;
  const { get, change, remove } = partAt(ui, "ramps", place);
  const rise = () => riseOf(get());
  /** @param {Partial<ReturnType<typeof rise>>} changes */
  function set(changes) {
    const { foot, degrees, length } = { ...rise(), ...changes };
    const { from, to } = rampWith(foot, degrees, length);
    // Its ends keep their order, so that a ball on it stays on its part.
    const ramp = get().from.y < get().to.y ? { from: to, to: from } : { from, to };
    fromTheStart(ui, () => {
      const ball = sim.circle(id());
      const distance = way().distance(ball ?? ORIGIN);
      const liesOnIt =
        ball && distance >= 0 && sizeOf(between(ball, way().place(distance))) < ON_IT;
      const fits = distance < Math.min(length, rise().length);
      change(ramp);
      // A problem gives the way down, so that stays as it was typed.
      if (liesOnIt && fits && degrees % 90)
        typeInto(ui, id(), along(ramp, ball.radius).place(distance));
    });
  }
  /** Either way up, a slope is told from the level. A minus sign turns it round. */
  const mirrored = (/** @type {number} */ degrees) =>
    rise().degrees > 90 ? 180 - degrees : degrees;
  const setAngle = (/** @type {number} */ slope) =>
    set({ degrees: mirrored(slope < 0 ? 180 + slope : slope) });
  const id = () => chosenBall(ui) ?? 0;
  const way = () => along(get(), sim.circle(id())?.radius ?? 0);
  const fields = [
    field(ui, "ball.angle", "angle", () => mirrored(rise().degrees), setAngle),
    field(
      ui,
      "length",
      "length",
      () => rise().length,
      (length) => set({ length }),
    ),
    ...AXES.map((axis) =>
      field(
        ui,
        `ramp.${axis}`,
        "length",
        () => rise().foot[axis],
        (value) => set({ foot: { ...rise().foot, [axis]: value } }),
      ),
    ),
    shownIf(
      ui,
      () => sim.bodyCount > 0,
      field(
        ui,
        () => t("ramp.distance", nameOf(ui, id())),
        "length",
        () => way().distance(sim.circle(id()) ?? ORIGIN),
        (distance) => typeInto(ui, id(), way().place(distance)),
      ),
    ),
  ];
  return { title: () => t("ramp", place + 1), fields, remove };
}

/** @type {(ui: LabUi, list: "springs" | "ropes", place: number) => Card} */
function linkCard(ui, list, place) {
  const { sim, t } = ui;
  const { get, change, remove } = partAt(ui, list, place);
  const other = () => (typeof get().to === "number" ? Number(get().to) : undefined);
  const near = () => sim.circle(get().body) ?? ORIGIN;
  function far() {
    const { to } = get();
    const { x, y } = typeof to === "number" ? (sim.circle(to) ?? ORIGIN) : to;
    return { x, y: sim.track ? near().y : y };
  }
  const arm = () => between(far(), near());
  /** @type {(size: number, degrees?: number) => unknown} */
  const put = (size, degrees) =>
    fromTheStart(ui, () =>
      typeInto(ui, get().body, moved(far(), offsetAt(degrees ?? angleOf(arm()), size))),
    );
  /** @returns {[string, string][]} */
  function ends() {
    const ids = new Set([...listed(ui), other() ?? get().body]);
    ids.delete(get().body);
    return [
      ["", t("link.point")],
      ...[...ids].map((id) => /** @type {[string, string]} */ ([`${id}`, nameOf(ui, id)])),
    ];
  }
  const tie = (/** @type {string} */ id) =>
    fromTheStart(ui, () =>
      change({ to: id ? Number(id) : { x: near().x, y: sim.box().height }, length: undefined }),
    );
  const own = {
    springs: () => [
      field(
        ui,
        "stiffness",
        "stiffness",
        () => /** @type {Spring} */ (get()).stiffness,
        (stiffness) => change({ stiffness }),
      ),
      field(
        ui,
        "spring.length",
        "length",
        () => get().length,
        (length) => change({ length }),
      ),
      field(
        ui,
        "extension",
        "length",
        () => sizeOf(arm()) - get().length,
        (extension) => put(get().length + extension),
      ),
    ],
    ropes: () => [
      field(
        ui,
        "length",
        "length",
        () => get().length,
        (length) => change({ length }),
      ),
      offTrack(
        ui,
        field(
          ui,
          "rope.angle",
          "angle",
          () => angleOf({ x: -arm().y, y: arm().x }),
          (angle) => put(get().length, angle - 90),
        ),
      ),
    ],
  };
  const point = AXES.map((axis) =>
    shownIf(
      ui,
      () => other() === undefined && (axis === "x" || !sim.track),
      field(
        ui,
        `link.${axis}`,
        "length",
        () => far()[axis],
        (value) => change({ to: { ...far(), [axis]: value } }),
      ),
    ),
  );
  const tiedTo = titled(
    ui,
    "link.to",
    select(ui, "link.to", ends, () => `${other() ?? ""}`, tie),
  );
  return {
    title: () => t(list === "springs" ? "add.spring" : "add.rope", nameOf(ui, get().body)),
    fields: [...own[list](), shownIf(ui, () => sim.bodyCount > 1, tiedTo), ...point],
    remove,
  };
}

/** @type {Record<string, (ui: LabUi, number: number) => Card>} */
const CARDS = {
  push: pushCard,
  drag: dragCard,
  friction: frictionCard,
  ramps: rampCard,
  springs: (ui, place) => linkCard(ui, "springs", place),
  ropes: (ui, place) => linkCard(ui, "ropes", place),
};

/**
 * All cards, and a way to bring one into view by its key, such as `ramps 0`.
 * @param {LabUi} ui
 * @param {() => void} onRemoved Takes the focus.
 */
export function cards(ui, onRemoved) {
  const { sim, t } = ui;
  const list = h("div", { class: "gt-section" });
  /** One whose number is typed as 0 stays, while the user is busy with the scene. */
  let kept = NONE_KEPT;

  function keys() {
    if (!isSi(ui)) return [];
    const isKept = (/** @type {string} */ key) =>
      key === kept.key && kept.scene === sim.work().scene;
    const all = sim.staticFriction || isKept("friction") ? ["friction"] : [];
    for (const [name, parts] of Object.entries(apparatusOf(ui)))
      if (name !== "ramps" || !sim.track)
        all.push(
          ...parts.map(
            (/** @type {unknown} */ _, /** @type {number} */ place) => `${name} ${place}`,
          ),
        );
    for (const id of listed(ui))
      for (const load of /** @type {const} */ (["push", "drag"]))
        if (sim.circle(id)?.[load] || isKept(`${load} ${id}`)) all.push(`${load} ${id}`);
    return all;
  }

  /** @type {(ui: LabUi, key: string) => HTMLElement} */
  function build(ui, key) {
    const [kind, number] = key.split(" ");
    const { title, fields, remove } = CARDS[kind](ui, Number(number));
    const close = button(
      ui,
      () => "×",
      () => {
        kept = NONE_KEPT;
        remove();
        onRemoved();
      },
    );
    const heading = h("p", {}, labelled(ui, h("b"), title), close);
    const card = h(
      "div",
      { class: "lab-card", role: "group", tabindex: -1, "data-key": key },
      heading,
      ...fields,
    );
    card.addEventListener("input", () => (kept = { key, scene: sim.work().scene }));
    card.addEventListener("focusout", () => {
      const typed = kept;
      kept = NONE_KEPT;
      if (typed.key && !keys().includes(typed.key)) kept = typed;
    });
    ui.watch(() => {
      setAttribute(card, "aria-label", title());
      setAttribute(close, "aria-label", t("card.remove", title()));
    });
    return card;
  }

  /** @param {string} key */
  function show(key) {
    // Its card is built by the watchers, which run first.
    queueMicrotask(() =>
      /** @type {HTMLElement | null} */ (list.querySelector(`[data-key="${key}"]`))?.focus(),
    );
  }
  return { list: keyedList(ui, list, keys, build), show };
}
