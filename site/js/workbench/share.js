// One Share: a link, embed code, a file, a picture and the data.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { Engine } from "../runtime/types.js" */
/** @import { Tab } from "./tabs.js" */
import { button } from "../runtime/controls.js";
import { h, setAttribute } from "../runtime/dom.js";
import { titleOf } from "../runtime/strings.js";
import { embedCode } from "./embed-code.js";
import { addressOf, CHAT_LINK } from "./link.js";
import { section } from "./widgets.js";

const POLL_MS = 100;

/**
 * @typedef {object} ShareOptions
 * @property {(ui: AnyUi) => HTMLCanvasElement | Promise<HTMLCanvasElement>} [picture] Default: the stage as it is shown.
 * @property {() => string | undefined} [setUp] A document to embed, paused, in place of the moment shown.
 * @property {() => string | undefined} [result] A line to send along with the link, such as a score.
 * @property {(ui: AnyUi) => Node[]} [more] The scene's own downloads.
 */

/**
 * Offers a file for download.
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  // The browser reads the blob after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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

/**
 * The link and the embed code, which only a scene's own page can give.
 * @param {AnyUi} ui
 * @param {() => void} saveFile
 * @param {ShareOptions} options
 */
function sendButtons(ui, saveFile, { setUp, result }) {
  const { sim, t, toast } = ui;
  const output = h("textarea", { class: "gt-input", readonly: "", hidden: "", rows: 3 });
  ui.watch(() => setAttribute(output, "aria-label", t("share.text")));

  /** @type {(text: string, message?: string) => Promise<void>} */
  async function copy(text, message = t("share.copied")) {
    output.hidden = true;
    output.value = text;
    try {
      await navigator.clipboard.writeText(text);
      toast(message);
    } catch {
      output.hidden = false;
      output.select();
      toast(t("share.select"));
    }
  }

  /** @param {(url: string) => unknown} use */
  function withLink(use) {
    const url = addressOf(ui);
    url?.searchParams.set("lang", ui.language());
    if (url) return use(url.href);
    saveFile();
    toast(t("share.tooLong"));
  }

  /** @param {string} url */
  function copyLink(url) {
    const text = result?.() ? `${result()} ${url}` : url;
    return copy(text, t(text.length > CHAT_LINK ? "share.long" : "share.copied"));
  }
  /** @param {string} url */
  const send = (url) =>
    navigator
      .share({ url, title: titleOf(sim) || document.title, text: result?.() })
      .catch((error) => (error.name === "AbortError" ? undefined : copyLink(url)));
  const script = new URL(`pkg/${ui.name}.iife.js`, location.href).href;
  function copyEmbed() {
    const start = setUp?.();
    const attributes = {
      controls: true,
      lang: ui.language(),
      theme: sim.theme === "light" && "light",
      paused: sim.paused || !!start,
    };
    return copy(embedCode(ui.name, script, attributes, start ?? sim.document()));
  }
  const buttons = h(
    "div",
    { class: "gt-choice" },
    button(
      ui,
      () => t(result?.() ? "share.result" : "share.link"),
      () => withLink(copyLink),
    ),
    button(ui, "share.embed", copyEmbed),
  );
  if ("share" in navigator) buttons.prepend(button(ui, "share.send", () => withLink(send)));
  return section(ui, "share.moment", buttons, output);
}

/**
 * @param {AnyUi} ui
 * @param {ShareOptions} [options]
 */
export function shareTools(ui, { picture = stagePicture, more, ...sending } = {}) {
  const { sim } = ui;
  const name = `gravity-${ui.name}`;
  const saveFile = () => download(`${name}.txt`, new Blob([sim.save()], { type: "text/plain" }));
  const savePicture = async () =>
    (await picture(ui)).toBlob((blob) =>
      blob ? download(`${name}.png`, blob) : ui.toast(ui.t("share.noPicture")),
    );
  const saveDocument = () =>
    download(`${name}.json`, new Blob([sim.document()], { type: "application/json" }));
  const downloads = h(
    "div",
    { class: "gt-choice" },
    button(ui, "share.file", saveFile),
    button(ui, "share.picture", savePicture),
    button(ui, "share.document", saveDocument),
  );
  /** The past of a scene that was just opened may still be coming back. */
  function saveData() {
    if (sim.progress === undefined) downloadCsv(`${name}.csv`, sim.csv(ui.language()));
    else setTimeout(() => ui.signal.aborted || saveData(), POLL_MS);
  }
  if ("csv" in sim) downloads.append(button(ui, "share.data", saveData));
  downloads.append(...(more?.(ui) ?? []));
  return [
    ...(ui.isPage ? [sendButtons(ui, saveFile, sending)] : []),
    section(ui, "share.download", downloads),
  ];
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
