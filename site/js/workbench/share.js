// One Share: a picture, a clip, a file and the data. A scene's own page adds the link and the embed code.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { Engine } from "../runtime/types.js" */
/** @import { Tab } from "./tabs.js" */
import { button, labelled } from "../runtime/controls.js";
import { download, h } from "../runtime/dom.js";
import { loadRecorder } from "../runtime/recording.js";
import { section } from "./widgets.js";

const POLL_MS = 100;
/** Upright or sideways, as in bench.css. */
const PHONE = "(width < 700px), (height < 500px)";

/**
 * @typedef {object} ShareOptions
 * @property {(ui: AnyUi) => HTMLCanvasElement | Promise<HTMLCanvasElement>} [picture] Default: the stage as it is shown.
 * @property {boolean} [asks] Whether the sender chooses between the start and this moment, and may lock the scene.
 * @property {() => boolean} [canSend] Whether there is a link and embed code now. Default: always.
 * @property {() => string | undefined} [result] A line to send along with the link, such as a score.
 * @property {() => string | undefined} [fragment] A short one that the link has in place of a save.
 * @property {(ui: AnyUi) => Node} [own] A section of the scene's own, which comes last.
 *
 * @typedef {object} Sending What a page adds.
 * @property {Node[]} links The buttons that give the link.
 * @property {Node[]} embedding The section that gives the code.
 * @property {Node[]} questions What the sender may choose.
 * @property {Node[]} answers What was chosen, for where the questions are out of sight.
 */

/** @type {WeakMap<Element, (ui: AnyUi, options: ShareOptions) => Sending>} */
const senders = new WeakMap();

/** @type {(ui: AnyUi, build: (ui: AnyUi, options: ShareOptions) => Sending) => void} */
export const addSending = ({ root }, build) => void senders.set(root, build);

/**
 * Excel reads UTF-8 only after a byte-order mark.
 * @type {(name: string, csv: string) => void}
 */
export const downloadCsv = (name, csv) =>
  download(name, new Blob(["\ufeff", csv], { type: "text/csv" }));

/**
 * The canvas is transparent, so the ground goes behind it.
 * @param {AnyUi} ui
 */
function stagePicture({ canvas, root }) {
  const { width, height } = canvas;
  const picture = h("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  context.fillStyle = getComputedStyle(root).getPropertyValue("--theme-ground");
  context.fillRect(0, 0, width, height);
  context.drawImage(canvas, 0, 0);
  return picture;
}

/** @param {Node[]} buttons */
export const buttonGrid = (...buttons) => h("div", { class: "gt-choice" }, ...buttons);

/** @type {(ui: AnyUi, sim?: Engine) => void} */
export const saveFile = (ui, sim = ui.sim) =>
  download(`gravity-${ui.name}.txt`, new Blob([sim.save()], { type: "text/plain" }));

/** @param {AnyUi} ui */
function downloads(ui) {
  const { sim } = ui;
  const name = `gravity-${ui.name}`;
  const saveDocument = () =>
    download(`${name}.json`, new Blob([sim.document()], { type: "application/json" }));
  /** The past of a scene that was just opened may still be coming back. */
  function saveData() {
    if (sim.progress === undefined) downloadCsv(`${name}.csv`, sim.csv(ui.language()));
    else setTimeout(() => ui.signal.aborted || saveData(), POLL_MS);
  }
  const buttons = buttonGrid(
    button(ui, "share.file", () => saveFile(ui)),
    button(ui, "share.document", saveDocument),
  );
  if ("csv" in sim) buttons.append(button(ui, "share.data", saveData));
  return section(ui, "share.download", buttons);
}

/**
 * What there is to look at. With the link, these buttons are all that a phone shows at first.
 * @param {AnyUi} ui
 * @param {ShareOptions} options
 */
function pictureButtons(ui, { picture = stagePicture }) {
  const savePicture = async () =>
    (await picture(ui)).toBlob((blob) =>
      blob ? download(`gravity-${ui.name}.png`, blob) : ui.toast(ui.t("share.noPicture")),
    );
  const offerClip = () =>
    loadRecorder().then(
      ({ openDialogFor }) => openDialogFor(ui),
      () => ui.toast(ui.t("share.noRecorder")),
    );
  return [button(ui, "share.picture", savePicture), button(ui, "share.clip", offerClip)];
}

/**
 * @param {AnyUi} ui
 * @param {ShareOptions} [options]
 */
export function shareTools(ui, options = {}) {
  const sending = senders.get(ui.root)?.(ui, options);
  const { links = [], questions = [], answers = [], embedding = [] } = sending ?? {};
  const first = h(
    "div",
    { class: "gt-section gt-sharing" },
    buttonGrid(...links, ...pictureButtons(ui, options)),
  );
  const rest = [...embedding, downloads(ui), ...(options.own ? [options.own(ui)] : [])];
  if (!matchMedia(PHONE).matches) return [...questions, first, ...rest];
  first.append(...answers);
  const more = labelled(ui, h("summary"), "share.more");
  return [first, h("details", { class: "gt-more" }, more, ...questions, ...rest)];
}

/**
 * @template {Engine} S
 * @param {ShareOptions} [options]
 * @returns {Tab<S>}
 */
export const shareTab = (options) => ({
  name: "share",
  icon: "share",
  content: (ui) => shareTools(ui, options),
});
