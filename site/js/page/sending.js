// The part of Share that only a scene's own page can give: the link, the iframe and the element.

/** @import { AnyUi } from "../runtime/controls.js" */
/** @import { Scene } from "../runtime/types.js" */
/** @import { ShareOptions, Sending } from "../workbench/share.js" */
import { button, choice, toggle } from "../runtime/controls.js";
import { h, setAttribute } from "../runtime/dom.js";
import { measure } from "../runtime/size.js";
import { titleOf } from "../runtime/strings.js";
import { buttonGrid, saveFile } from "../workbench/share.js";
import { note, section, shownIf } from "../workbench/widgets.js";
import { copyText } from "./clipboard.js";
import { elementCode, frameCode, scriptCode } from "./embed-code.js";
import { addressOf, CHAT_LINK, LOCKED } from "./link.js";

/** No mail program sees an iframe's address, but an editor's field for it has an end too. */
const LONGEST_FRAME = 60_000;
const FRAME = {
  width: "100%",
  height: "600",
  style: "border: 0; border-radius: 14px",
  allow: "fullscreen",
};

/** What the sender has answered. It holds for the link, the iframe and the element alike. */
class Answers {
  /** @type {string | undefined} */
  #from;
  #ui;

  /**
   * @param {AnyUi} ui
   * @param {boolean} areAsked
   */
  constructor(ui, areAsked) {
    this.#ui = ui;
    this.#from = areAsked ? undefined : "moment";
    this.locked = ui.sim.locked;
  }

  /** Until the sender chooses, a question is sent without its answer. */
  get from() {
    return this.#from ?? (this.#ui.sim.brief().question ? "start" : "moment");
  }

  set from(from) {
    this.#from = from;
  }
}

/**
 * @param {AnyUi} ui
 * @param {Answers} answers
 */
function questions(ui, answers) {
  const from = choice(
    ui,
    "share.from",
    ["start", "moment"],
    () => answers.from,
    (from) => (answers.from = from),
  );
  const lock = toggle(
    ui,
    "share.lock",
    () => answers.locked,
    (on) => (answers.locked = on),
  );
  const meaning = shownIf(ui, () => answers.locked, note(ui, "share.lock.text"));
  // What was received locked is passed on locked.
  return section(ui, "share.from", from, ...(ui.sim.locked ? [] : [lock, meaning]));
}

/**
 * Calls `read` with a copy of the scene as Run again would show it, which leaves the sender's as it is.
 * @template T
 * @param {AnyUi} ui
 * @param {Scene<any>} scene
 * @param {(sim: AnyUi["sim"]) => T} read
 */
function atStart({ sim, stage }, scene, read) {
  const copy = scene.create(null, measure(stage));
  try {
    copy.restore(sim.save("session"));
    copy.reset();
    // A reader should have the time to predict.
    const { question, waits } = sim.brief();
    copy.paused = sim.paused || waits || !!question;
    return read(copy);
  } finally {
    copy.free();
  }
}

/**
 * Copies `text`. Without a clipboard it is shown in `output`, under the button that was `pressed`.
 * @param {AnyUi} ui
 * @param {HTMLTextAreaElement} output
 * @param {HTMLElement} pressed
 * @param {string} text
 * @param {string} [message]
 */
async function copy({ t, toast }, output, pressed, text, message = "share.copied") {
  output.value = text;
  pressed.parentElement?.after(output);
  output.hidden = await copyText(text);
  toast(t(output.hidden ? message : "share.select"));
  if (output.hidden) return;
  output.focus();
  output.select();
}

/**
 * @param {AnyUi} ui
 * @param {Scene<any>} scene
 * @param {ShareOptions} options
 * @returns {Sending}
 */
export function sending(ui, scene, { asks = false, result, fragment, canSend = () => true }) {
  const { sim, t, toast, name } = ui;
  const answers = new Answers(ui, asks);
  const output = h("textarea", { class: "gt-input", readonly: "", hidden: "", rows: 3 });
  ui.watch(() => setAttribute(output, "aria-label", t("share.text")));

  /** @type {<T>(read: (sim: AnyUi["sim"]) => T) => T} */
  const chosen = (read) => (answers.from === "start" ? atStart(ui, scene, read) : read(sim));

  /** The link, or else a file in its place. */
  const link = () =>
    chosen((sent) => {
      const query = `?lang=${ui.language()}${answers.locked ? `&${LOCKED}` : ""}`;
      // A short address opens at the start, so it cannot stand for a moment that was asked for.
      const short = asks && answers.from === "moment" ? undefined : fragment?.();
      const url = short
        ? new URL(query + short, location.href).href
        : addressOf(sent.save("link"), query);
      if (url) return url;
      saveFile(ui, sent);
      toast(t("share.tooLong"));
    });

  /** @param {string | undefined} url */
  function copyLink(url) {
    if (!url) return;
    const text = result?.() ? `${result()} ${url}` : url;
    copy(ui, output, linkButton, text, text.length > CHAT_LINK ? "share.long" : undefined);
  }

  /** @param {string | undefined} url */
  const send = (url) =>
    url &&
    navigator
      .share({ url, title: titleOf(sim) || document.title, text: result?.() })
      .catch((error) => error.name === "AbortError" || copyLink(url));

  /** @param {AnyUi["sim"]} sent */
  const attributes = (sent) => ({
    controls: true,
    lang: ui.language(),
    theme: sim.theme === "light" && "light",
    locked: answers.locked,
    paused: sent.paused,
  });

  /** @param {AnyUi["sim"]} sent */
  function copyElement(sent) {
    // A document can be read and edited, but only a save has the start and the past as well.
    const element =
      asks && sent.currentTime > 0
        ? elementCode(name, { ...attributes(sent), scene: sent.save("link") })
        : elementCode(name, attributes(sent), sent.document());
    copy(ui, output, elementButton, `${scriptCode(name)}\n${element}`);
  }

  /** @param {AnyUi["sim"]} sent */
  function copyFrame(sent) {
    const frame = { title: titleOf(sim) || t("label"), ...FRAME };
    const code = frameCode(name, { ...attributes(sent), scene: sent.save("link") }, frame);
    if (code.length > LONGEST_FRAME) toast(t("share.frameTooLong"));
    else copy(ui, output, frameButton, code);
  }

  const linkLabel = () => t(result?.() ? "share.result" : "share.link");
  const linkButton = button(ui, linkLabel, () => copyLink(link()));
  const links = [linkButton];
  if ("share" in navigator) links.unshift(button(ui, "share.send", () => send(link())));
  links[0].classList.add("gt-send");
  const elementButton = button(ui, "share.embed", () => chosen(copyElement));
  const frameButton = button(ui, "share.frame", () => chosen(copyFrame));
  const embedding = section(ui, "share.embedding", buttonGrid(elementButton, frameButton));
  const inWords = () => t(`share.opens.${answers.from}${answers.locked ? ".locked" : ""}`);
  return {
    links: links.map((element) => shownIf(ui, canSend, element)),
    embedding: [shownIf(ui, canSend, embedding)],
    questions: asks ? [questions(ui, answers)] : [],
    answers: asks ? [note(ui, inWords)] : [],
  };
}
