/** @import { ClipOptions, MountOptions, SettingValue } from "./public-types.js" */
/** @import { Engine, Language, Scene, SceneEvent, Setting, Strings, Ui } from "./types.js" */
import { configure } from "./configure.js";
import { setText } from "./dom.js";
import { forwardInput } from "./input.js";
import { loadRecorder } from "./recording.js";
import { startSession } from "./session.js";
import { isOn, settingText, toNumber } from "./settings.js";
import { followSize, measure } from "./size.js";
import { commonStrings, languageOf, titleOf } from "./strings.js";
import { createView } from "./view.js";

/** The settings of every scene. */
export const COMMON = [
  "scene",
  "src",
  "theme",
  "controls",
  "paused",
  "locked",
  "backdrop",
  "bare",
  "current-time",
];

/** @type {string[]} */
const NO_PRESETS = [];

/**
 * Shows a scene in `container`, until `destroy()`.
 * @template {Engine} S
 * @param {HTMLElement | ShadowRoot} container
 * @param {Scene<S>} scene
 * @param {MountOptions & { isPage?: boolean, waitFor?: () => unknown, presets?: () => string[] }} [mountOptions]
 */
export function mount(container, scene, mountOptions = {}) {
  const {
    options,
    guest = false,
    isPage = false,
    waitFor,
    presets = () => NO_PRESETS,
  } = mountOptions;
  let { language: tag, strings: overrides } = mountOptions;
  const language = () => languageOf(tag) ?? "en";
  /**
   * The settings as text, with `src` as the text that it led to.
   * @type {Record<string, string | null>}
   */
  const wanted = {};
  const view = createView(container, scene, guest);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const lightScheme = matchMedia("(prefers-color-scheme: light)");
  /** @type {S | undefined} */
  let engine;
  /** @type {Ui<S> | undefined} */
  let ui;
  /** @type {((name: string) => boolean) | undefined} */
  let changed;
  /** @type {Promise<unknown> | undefined} */
  let fetching;
  /** @type {Strings} */
  let strings = {};
  let failure = "";
  let pausedForMotion = false;

  /** @param {SceneEvent} event */
  function onEvent(event) {
    try {
      mountOptions.onEvent?.(event);
    } catch (error) {
      reportError(error);
    }
  }

  /** @type {(setting: string, error: Error) => void} */
  const report = (setting, error) =>
    onEvent({ type: "error", error, setting, message: `${setting}: ${error.message}` });

  const theme = () =>
    wanted.theme === "auto" ? (lightScheme.matches ? "light" : "dark") : (wanted.theme ?? "dark");

  /** @type {Record<string, Setting<S>>} */
  const settings = {
    ...scene.settings,
    theme: (sim, value) => Reflect.set(sim, "theme", value === null ? "dark" : theme()),
    locked: (sim, value) => (sim.locked = isOn(value)),
    paused: (sim, value) => (sim.paused = isOn(value)),
    bare: (sim, value) => (sim.bare = isOn(value)),
    "current-time"(sim, value) {
      if (value !== null && "currentTime" in sim) sim.currentTime = toNumber(value);
    },
  };

  /** Brings the view in line with the settings and the language. */
  function arrange() {
    const [backdrop, bare] = [isOn(wanted.backdrop), isOn(wanted.bare)];
    const controls = isOn(wanted.controls) && !backdrop && !bare;
    strings = { ...commonStrings[language()], ...scene.strings[language()], ...overrides };
    const light = theme() === "light";
    view.arrange({ backdrop, bare, controls, light, failure, strings, language: language() });
    ui?.sim.setStrings(backdrop || isOn(wanted.locked) ? { ...strings, hint: "" } : strings);
    if (ui && controls && !view.panel.firstChild) view.panel.append(...scene.controls(ui));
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

  /** @type {(name: string, text: string | null) => void} */
  function take(name, text) {
    wanted[name] = text;
    if (ui && changed?.(name)) followMotionPreference(ui.sim);
    // That one may be set on every frame, and changes nothing round the scene.
    if (name !== "current-time") arrange();
  }

  /** @param {string} address */
  function fetchSource(address) {
    /** @type {Promise<unknown>} */
    const mine = fetch(address, { signal })
      .then((reply) => (reply.ok ? reply.text() : Promise.reject(new Error(`${reply.status}`))))
      .then(
        (text) => fetching === mine && take("src", text),
        (error) => signal.aborted || report("src", new Error(`${address}: ${error.message}`)),
      );
    fetching = mine;
  }

  /**
   * Changes a setting; `null` gives the default.
   * @param {string} name
   * @param {SettingValue} value
   */
  function set(name, value) {
    const text = settingText(value);
    if (name === "src") fetching = undefined;
    if (name === "src" && text) fetchSource(text);
    else take(name, text);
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
    arrange();
    onEvent({ type: "error", error, fatal: true, message: strings[reason] });
  }

  function start() {
    engine = scene.create(view.canvas, { ...measure(view.stage), ...options });
    const session = startSession(engine, view, {
      ...{ name: scene.name, clip: scene.clip, signal, guest, isPage, language, set, presets },
      setting: (name) => wanted[name] ?? null,
      open(text, isPreset) {
        sim.load(text);
        if (isPreset) changed?.("preset-button");
        followMotionPreference(sim);
      },
      holdStillIfAsked: () => followMotionPreference(sim),
      onEvent,
      strings: () => strings,
      onCrash: (error) => fail("crashed", error),
    });
    const { sim } = session;
    followSize(session, view.adoptStyles);
    forwardInput(session, scene);
    changed = configure(sim, scene, settings, wanted, report);
    ui = session;
    followMotionPreference(sim);
    scene.start?.(session);
    reducedMotion.addEventListener("change", () => followMotionPreference(sim), { signal });
    arrange();
    session.watch(() => {
      const words = [titleOf(sim), scene.summary(session), sim.paused && strings.paused];
      setText(view.summary, words.filter(Boolean).join(" "));
      view.showProgress(sim.progress);
    });
    // Off screen there are no frames, but a printed page should not have a hole in it.
    // Drawing would finish a long set-up at once, so that is left to the frames if there are any.
    if (sim.progress === undefined) sim.draw();
    else addEventListener("beforeprint", () => sim.draw(), { signal });
    onEvent({ type: "ready" });
  }

  const loading = scene.init();
  for (const [name, value] of Object.entries(mountOptions.settings ?? {}))
    if (value != null) set(name, value);
  arrange();
  lightScheme.addEventListener("change", () => set("theme", wanted.theme), { signal });
  const ready = loading
    .then(
      async () => {
        await waitFor?.();
        await fetching;
        if (!signal.aborted) start();
      },
      async (error) => {
        // An element shows its children instead, which the parser may not have reached.
        await waitFor?.();
        fail("unsupported", error);
      },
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
    set,
    /**
     * Makes a video of the run from its start, and leaves the scene as it is.
     * @param {ClipOptions} [options]
     * @returns {Promise<Blob>}
     */
    async record(options) {
      const { record } = await loadRecorder();
      await ready;
      return record(ui, options);
    },
    /**
     * @param {string} nextLanguage
     * @param {Strings} [nextStrings] Replacements for the built-in words.
     */
    setLanguage(nextLanguage, nextStrings = overrides) {
      tag = nextLanguage;
      overrides = nextStrings;
      arrange();
    },
    /** Stops the scene, frees its memory and removes all that was added. */
    destroy() {
      stop();
      view.remove();
    },
  };
}
