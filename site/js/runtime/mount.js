/** @import { Engine, Language, Scene, SceneEvent, Setting, Strings, Ui } from "./types.js" */
import { setAttribute, setText } from "./dom.js";
import { forwardInput } from "./input.js";
import { startSession } from "./session.js";
import { commonSettings, isOn } from "./settings.js";
import { followSize, measure } from "./size.js";
import { commonStrings, isRefusal } from "./strings.js";
import { createView } from "./view.js";

/**
 * @typedef {object} MountOptions
 * @property {Language} [language] Default: English.
 * @property {Strings} [strings] Replacements for the built-in words.
 * @property {Record<string, string | null>} [settings] The element's attributes, by name.
 * @property {object} [options] For the simulation's constructor.
 * @property {boolean} [guest] Leave scrolling to the page, as the element does.
 * @property {(event: SceneEvent) => void} [onEvent] Gets `ready`, `error` and the scene's events.
 */

/**
 * Shows a scene in `container`, until `destroy()`.
 * @template {Engine} S
 * @param {HTMLElement | ShadowRoot} container
 * @param {Scene<S>} scene
 * @param {MountOptions} [mountOptions]
 */
export function mount(container, scene, mountOptions = {}) {
  const { options, guest = false, onEvent = () => {} } = mountOptions;
  let { language = "en", strings: overrides } = mountOptions;
  const wanted = { ...mountOptions.settings };
  /** @type {Record<string, Setting<S>>} */
  const settings = { ...scene.settings, ...commonSettings };
  /** @type {Record<string, string | null>} */
  const accepted = {};
  const view = createView(container, scene);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {S | undefined} */
  let engine;
  /** @type {Ui<S> | undefined} */
  let ui;
  /** @type {Strings} */
  let strings = {};
  let failure = "";
  let pausedForMotion = false;

  function translate() {
    strings = { ...commonStrings[language], ...scene.strings[language], ...overrides };
    view.root.lang = language;
    setAttribute(view.stage, "aria-label", strings.label);
    setAttribute(view.panel, "aria-label", `${strings.label}: ${strings.controls}`);
    setAttribute(view.progress, "aria-label", strings.progress);
    setText(view.keys, strings.keys);
    setText(view.failure, strings[failure] ?? "");
    ui?.sim.setStrings(isOn(wanted.backdrop) ? { ...strings, hint: "" } : strings);
  }

  function arrange() {
    const backdrop = isOn(wanted.backdrop);
    const controls = isOn(wanted.controls) && !backdrop;
    view.root.inert = backdrop && !failure;
    view.root.classList.toggle("gt-backdrop", backdrop);
    view.panel.hidden = !controls;
    if (ui && controls && !view.panel.firstChild) view.panel.append(...scene.controls(ui));
    translate();
  }

  /**
   * A value that is refused is reported, and the default takes its place.
   * @param {S} sim
   * @param {string} name
   */
  function apply(sim, name) {
    const value = wanted[name] ?? null;
    try {
      settings[name](sim, value, accepted);
      accepted[name] = value;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      accepted[name] = null;
      settings[name](sim, null, accepted);
      onEvent({ type: "error", error, setting: name, message: `${name}: ${error.message}` });
    }
  }

  /** @param {S} sim */
  function followMotionPreference(sim) {
    sim.reducedMotion = reducedMotion.matches;
    if (scene.waitsForUser) return;
    if (reducedMotion.matches) {
      pausedForMotion ||= !sim.paused;
      sim.paused = true;
    } else if (pausedForMotion) {
      pausedForMotion = false;
      sim.paused = isOn(wanted.paused);
    }
  }

  function stop() {
    lifetime.abort();
    try {
      engine?.free();
    } catch {
      // After a panic the object stays borrowed for ever, and cannot be freed.
    }
    engine = ui = undefined;
  }

  /**
   * @param {"unsupported" | "crashed"} reason
   * @param {unknown} error
   */
  function fail(reason, error) {
    if (signal.aborted) return;
    stop();
    failure = reason;
    view.root.replaceChildren(view.failure);
    arrange();
    onEvent({ type: "error", error, fatal: true, message: strings[reason] });
  }

  function start() {
    engine = scene.create(view.canvas, { ...measure(view.stage), ...options });
    const session = startSession(engine, view, {
      ...{ signal, guest, onEvent },
      language: () => language,
      strings: () => strings,
      onCrash: (error) => fail("crashed", error),
    });
    const { sim } = session;
    ui = session;
    followSize(session);
    forwardInput(session, scene);
    scene.start?.(session);
    for (const name in settings) if (typeof wanted[name] === "string") apply(sim, name);
    followMotionPreference(sim);
    reducedMotion.addEventListener("change", () => followMotionPreference(sim), { signal });
    arrange();
    session.watch(() => {
      setText(view.summary, scene.summary(session) + (sim.paused ? ` ${strings.paused}` : ""));
      const { progress } = sim;
      view.progress.hidden = progress === undefined;
      view.progress.value = progress ?? 0;
    });
    // Off screen there are no frames, but a printed page should not have a hole in it.
    // Drawing would finish a long set-up at once, so that is left to the frames if there are any.
    if (sim.progress === undefined) sim.draw();
    else addEventListener("beforeprint", () => sim.draw(), { signal });
    onEvent({ type: "ready" });
  }

  view.root.classList.toggle("gt-guest", guest);
  arrange();
  const ready = scene
    .init()
    .then(
      () => signal.aborted || start(),
      (error) => fail("unsupported", error),
    )
    .catch((error) => fail("crashed", error))
    .then(() => ui?.sim);

  return {
    /** Gives the simulation once it runs, or `undefined` when it cannot. */
    ready,
    /** The simulation, while it runs. */
    get simulation() {
      return ui?.sim;
    },
    /** For wiring more controls to it. */
    get ui() {
      return ui;
    },
    /**
     * Changes a setting; `null` gives the default.
     * @param {string} name
     * @param {string | null} value
     */
    set(name, value) {
      wanted[name] = value;
      if (!Object.hasOwn(settings, name)) return arrange();
      if (ui) apply(ui.sim, name);
      if (ui && name === "scene") followMotionPreference(ui.sim);
    },
    /**
     * @param {Language} nextLanguage
     * @param {Strings} [nextStrings] Replacements for the built-in words.
     */
    setLanguage(nextLanguage, nextStrings = overrides) {
      language = nextLanguage;
      overrides = nextStrings;
      translate();
    },
    /** Stops the scene, frees its memory and removes all that was added. */
    destroy() {
      stop();
      view.remove();
    },
  };
}
