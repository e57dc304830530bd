// What Clip opens, in Share and in the studio: choose, watch it being made, and take the file.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { ClipOptions } from "../runtime/public-types.js" */
/** @import { Language, SceneError } from "../runtime/types.js" */
import themeCss from "../../../src/view/theme.css";
import { adoptStyles, download, h } from "../runtime/dom.js";
import { fill } from "../runtime/strings.js";
import css from "./dialog.css";
import { record } from "./record.js";
import { strings } from "./strings.js";

/** @type {Record<string, [number, number]>} */
const SHAPES = { wide: [1280, 720], square: [960, 960], upright: [720, 1280] };
const LENGTHS = [5, 10, 20, 60];
/** A flight in Dots is called off after 15 s. */
const LONGEST_SHOT = 20;

/** What was chosen last. */
const chosen = { shape: "wide", length: "10", from: "start" };
const host = h("div");
const shadow = host.attachShadow({ mode: "open" });

/**
 * @typedef {object} Subject
 * @property {string} name Of the file.
 * @property {Language} language
 * @property {boolean} isLight
 * @property {string} [consent] What the user may agree to.
 * @property {boolean} [hasBegun] Whether the moment shown is another than the start.
 * @property {boolean} [isShot] Whether it ends by itself within seconds, so that there is no length to choose.
 * @property {(options: ClipOptions, answers: { isAgreed: boolean, beginsNow: boolean }) => Promise<Blob>} record
 */

/** @type {(name: keyof typeof chosen, legend: string, options: string[][]) => HTMLElement} */
function choice(name, legend, options) {
  const labels = options.map(([value, text]) => {
    const input = h("input", { type: "radio", name, value });
    input.checked = chosen[name] === value;
    input.addEventListener("change", () => (chosen[name] = value));
    return h("label", {}, input, h("span", { class: value }, text));
  });
  return h("fieldset", {}, h("legend", {}, legend), ...labels);
}

/** @type {(text: string, action: (click: MouseEvent) => unknown, kind?: string) => HTMLButtonElement} */
function button(text, action, kind = "") {
  const element = h("button", { type: "button", class: kind }, text);
  element.addEventListener("click", action);
  return element;
}

/** @param {Subject} subject */
export function openDialog({ name, language, isLight, hasBegun = false, isShot, consent, record }) {
  // Clip may be pressed again while this script is on its way.
  if (host.isConnected) return;
  const words = strings[language];
  const unsupported = isSecureContext ? words.unsupported : words.insecure;
  const shapes = Object.keys(SHAPES).map((shape) => [shape, Reflect.get(words, shape)]);
  const lengths = LENGTHS.map((seconds) => [`${seconds}`, `${seconds} s`]);
  const choices = h("fieldset", { class: "choices" }, choice("shape", words.shape, shapes));
  if (!isShot) choices.append(choice("length", words.length, lengths));
  const moments = ["start", "now"].map((moment) => [moment, Reflect.get(words, moment)]);
  if (hasBegun) choices.append(choice("from", words.from, moments));
  const agreement = h("input", { type: "checkbox" });
  if (consent) choices.append(h("label", { class: "consent" }, agreement, consent));
  const video = h("video", { controls: "", loop: "", playsinline: "", "aria-label": words.title });
  const progress = h("progress", { "aria-label": words.making });
  const status = h("p", { role: "status" });
  const actions = h("div", { class: "actions" });
  const dialog = h(
    "dialog",
    { class: isLight ? "gt gt-light" : "gt", lang: language, "aria-label": words.title },
    ...[h("h2", {}, words.title), choices, video, progress, status, actions],
  );
  const close = button(words.close, () => dialog.close());
  let stopper = new AbortController();

  /** @type {(state: "choosing" | "making" | "done", text: string, ...buttons: HTMLElement[]) => void} */
  function show(state, text, ...buttons) {
    const hadFocus = actions.matches(":focus-within");
    URL.revokeObjectURL(video.src);
    video.removeAttribute("src");
    video.load();
    dialog.dataset.state = state;
    choices.disabled = state === "making";
    status.textContent = text;
    actions.replaceChildren(...buttons, close);
    if (hadFocus) buttons[0].focus();
  }

  const offer = (text = words.about) => show("choosing", text, button(words.make, make, "primary"));

  /** @param {Blob} clip */
  function present(clip) {
    const file = new File([clip], `${name}.${clip.type.split("/")[1]}`, { type: clip.type });
    const buttons = [button(words.save, () => download(file.name, file), "primary")];
    // Whoever closes the system's sheet has changed their mind, and can still save.
    const send = () => navigator.share({ files: [file] }).catch(() => {});
    if (navigator.canShare?.({ files: [file] })) buttons.push(button(words.send, send));
    const size = (clip.size / 1e6).toLocaleString(language, { maximumSignificantDigits: 2 });
    show("done", fill(words.done, [size]), ...buttons);
    Object.assign(video, {
      muted: true,
      autoplay: !matchMedia("(prefers-reduced-motion: reduce)").matches,
      src: URL.createObjectURL(clip),
    });
  }

  async function make() {
    // The second click of a double click would land on Stop.
    const stop = (/** @type {MouseEvent} */ click) => click.detail === 2 || stopper.abort();
    stopper = new AbortController();
    const { signal } = stopper;
    const [width, height] = SHAPES[chosen.shape];
    const onProgress = (/** @type {number} */ part) => (progress.value = part);
    progress.removeAttribute("value");
    show("making", words.making, button(words.stop, stop));
    try {
      const clip = await record(
        {
          width,
          height,
          seconds: isShot ? LONGEST_SHOT : Number(chosen.length),
          signal,
          onProgress,
        },
        { isAgreed: agreement.checked, beginsNow: hasBegun && chosen.from === "now" },
      );
      signal.throwIfAborted();
      present(clip);
    } catch (error) {
      if (signal.aborted) return offer();
      const isUnsupported = /** @type {SceneError} */ (error).code === "unsupported";
      if (!isUnsupported) console.error(error);
      offer(isUnsupported ? unsupported : words.failed);
    }
  }

  shadow.replaceChildren(dialog);
  document.body.append(host);
  adoptStyles(dialog, themeCss + css);
  choices.addEventListener("change", () => offer());
  // The scene and the page behind it have keys of their own.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    stopper.abort();
    offer();
    host.remove();
  });
  if (globalThis.VideoEncoder) offer();
  else {
    choices.remove();
    show("choosing", unsupported);
  }
  dialog.showModal();
}

/**
 * For Share. The scene stands still while its clip is made, which leaves the device to the clip.
 * @param {AnyUi} ui
 */
export function openDialogFor(ui) {
  const { sim } = ui;
  const secret = ui.clip?.secret?.(ui);
  openDialog({
    consent: secret?.text,
    hasBegun: sim.currentTime > 0,
    isShot: !("currentTime" in sim),
    name: `gravity-${ui.name}`,
    language: ui.language(),
    isLight: sim.theme === "light",
    async record(options, { isAgreed, beginsNow }) {
      // A pause would cut short a moment that is being played up to.
      const pauses = !sim.paused && sim.progress === undefined;
      if (pauses) sim.paused = true;
      try {
        return await record(ui, options, {
          endsWithScene: true,
          beginsNow,
          prepare: isAgreed ? secret?.apply : undefined,
        });
      } finally {
        if (pauses && !ui.signal.aborted) sim.paused = false;
      }
    },
  });
}
