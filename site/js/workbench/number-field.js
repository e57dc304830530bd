/** @import { AnyUi, Label } from "../runtime/controls.js" */
import { labelled, textOf } from "../runtime/controls.js";
import { h, setAttribute } from "../runtime/dom.js";
import { isRefusal } from "../runtime/strings.js";
import { fittedNumber, limitsInWords, widthOf } from "./field-words.js";
import { titled } from "./widgets.js";

/** The width of a figure in the system's typefaces, at its widest. */
const FIGURE_EM = 0.64;

/** @type {WeakMap<Element, (width: number) => void>} */
const followers = new WeakMap();
/** @type {ResizeObserver | undefined} */
let widths;

/**
 * All fields share one observer. With one each, all controls would be refreshed for every field.
 * @type {(input: Element, follow: (width: number) => void) => void}
 */
function followWidth(input, follow) {
  widths ??= new ResizeObserver((entries, observer) => {
    for (const { target, contentRect } of entries) {
      if (contentRect.width) followers.get(target)?.(contentRect.width);
      else if (!target.isConnected) observer.unobserve(target);
    }
  });
  followers.set(input, follow);
  widths.observe(input);
}

/**
 * A press on a button leaves a field before it clicks. If the field is refused then, the button
 * must not go on with the value from before.
 * @param {AnyUi} ui
 */
function dropPendingClick({ root }) {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  /** @param {Event} event */
  function drop(event) {
    if (/** @type {Element} */ (event.target).closest("button")) event.stopPropagation();
    done.abort();
  }
  root.addEventListener("click", drop, options);
  for (const type of ["pointerdown", "keydown"])
    root.addEventListener(type, () => done.abort(), options);
}

/**
 * An input that follows `get` until the user types in it, and then commits on Enter or on leaving.
 * What is refused stays to be corrected, until the user leaves. Escape takes the typing back.
 * @template Subject
 * @param {AnyUi} ui
 * @param {object} options
 * @param {Label} options.label For screen readers.
 * @param {() => string} options.get
 * @param {(text: string, subject: Subject) => unknown} options.set
 * @param {() => Subject} [options.subject] What it is about now, such as the selected body. `set`
 *   gets what this was when the typing began.
 */
export function textInput(ui, { label, get, set, subject }) {
  const input = h("input", {
    class: "gt-input",
    part: "input",
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  /** @type {{ subject: any, isRefused?: boolean } | undefined} */
  let typing;

  function show() {
    input.toggleAttribute("data-typing", !!typing);
    setAttribute(input, "aria-invalid", !!typing?.isRefused);
    setAttribute(input, "aria-label", textOf(ui, label));
    if (typing || input.value === get()) return;
    const isSelected = input.matches(":focus") && input.selectionStart === 0;
    input.value = get();
    if (isSelected) input.select();
  }

  /** Returns whether the text was refused. */
  function commit() {
    if (!typing) return false;
    const { subject } = typing;
    typing = undefined;
    const isRefused = !ui.attempt(() => set(input.value, subject));
    if (isRefused) typing = { subject, isRefused };
    ui.sim.endAdjusting?.();
    return isRefused;
  }

  function leave() {
    const isRefused = commit();
    typing = undefined;
    return isRefused;
  }

  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => {
    typing = { subject: typing ? typing.subject : subject?.() };
    show();
  });
  input.addEventListener("change", commit);
  input.addEventListener("blur", () => leave() && dropPendingClick(ui));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") commit();
    if (event.key !== "Escape" || !typing) return;
    event.preventDefault();
    typing = undefined;
    show();
  });
  ui.watch(() => {
    if (typing && typing.subject !== subject?.()) queueMicrotask(leave);
    show();
  });
  return input;
}

/**
 * The one field for a number. It reads a unit that is typed with it, and commits only what was typed.
 * Values go in and out in the scene's units.
 * @template Subject
 * @param {AnyUi} ui
 * @param {object} options
 * @param {Label} options.label
 * @param {string} [options.dimension] What it measures, if it has a unit.
 * @param {() => number} [options.like] A value that its unit should suit.
 * @param {() => number | undefined} options.get `undefined` leaves it empty and disabled.
 * @param {(value: number, subject: Subject) => unknown} options.set
 * @param {(value: number | undefined) => unknown} [options.preview] Follows the typing, with
 *   `undefined` while that is no number.
 * @param {() => Subject} [options.subject] As for `textInput`.
 * @param {boolean} [options.bare] For a table cell, whose header shows the label and the unit. It
 *   widens rather than cut a number short.
 */
export function numberField(ui, { label, dimension, like, get, set, preview, subject, bare }) {
  const { sim } = ui;
  let [room, suited, unit] = [12, 0, { size: 1, symbol: "" }];
  /** @type {number | undefined} */
  let typed;
  let isTyping = () => false;
  // What is typed holds in the unit that was shown when the typing began.
  ui.watch(() => {
    if (!dimension || isTyping()) return;
    suited = like?.() ?? 0;
    unit = sim.unitFor(dimension, suited);
  });

  /** @type {(text: string) => number} */
  const read = (text) => sim.readNumber(text, dimension, suited);

  /** @param {number} room */
  function shownIn(room) {
    const value = get();
    if (value === undefined) return "";
    const field = { room, isTyped: value === typed, mayWiden: !!bare };
    return fittedNumber(sim, value / unit.size, field);
  }

  const input = textInput(ui, {
    label: () => textOf(ui, label) + (unit.symbol && ` (${unit.symbol})`),
    subject,
    get: () => shownIn(room),
    set(text, subject) {
      const value = read(text);
      try {
        set(value, subject);
        typed = value;
      } catch (error) {
        throw inOwnTerms(ui, error, textOf(ui, label), unit, value);
      }
    },
  });
  isTyping = () => input.hasAttribute("data-typing");
  input.classList.add("gt-number");
  if (preview)
    input.addEventListener("input", () => {
      preview(undefined);
      try {
        preview(read(input.value));
      } catch (error) {
        // Half a number is no mistake yet.
        if (!isRefusal(error)) throw error;
      }
    });
  ui.watch(() => (input.disabled = get() === undefined));
  followWidth(input, (width) => {
    room = width / (FIGURE_EM * Number.parseFloat(getComputedStyle(input).fontSize));
    ui.refresh();
  });
  if (bare) return widening(ui, input, () => shownIn(0));
  const suffix = labelled(ui, h("span", { class: "gt-unit" }), () => unit.symbol);
  const box = h("span", { class: "gt-with-unit" }, input, suffix);
  return titled(ui, label, box);
}

/**
 * The simulation names its own key, and has its limits in the scene's units.
 * @param {AnyUi} ui
 * @param {unknown} error
 * @param {string} label
 * @param {{ size: number, symbol: string }} unit
 * @param {number} value
 */
function inOwnTerms(ui, error, label, { size, symbol }, value) {
  if (!isRefusal(error) || !["argument", "document-range"].includes(error.code ?? "")) return error;
  const [, min, max] = (error.details ?? []).map((limit) => Number(limit) / size);
  const refused = { label, symbol, value: value / size, min, max };
  if (!(refused.value < min || refused.value > max)) return error;
  return Object.assign(new Error(limitsInWords(ui, refused)), { code: "limit", details: [] });
}

/**
 * Keeps `input` as wide as its number. While time runs it only grows, so that a table holds still.
 * @param {AnyUi} ui
 * @param {HTMLInputElement} input
 * @param {() => string} shortest The least that it must show.
 */
function widening(ui, input, shortest) {
  let figures = 0;
  ui.watch(() => {
    figures = Math.max(widthOf(shortest()), ui.sim.paused ? 0 : figures);
    input.style.setProperty("--figures", `${figures}ch`);
  });
  return input;
}
