/** @import { Engine, SceneEvent, Strings, Ui } from "./types.js" */
/** @import { View } from "./view.js" */
import { frameLoop } from "./loop.js";
import { explain, fill, isRefusal } from "./strings.js";

const REFRESH_MS = 200;

/**
 * Runs a simulation in a view: its frames, its events and the controls that watch it.
 * @template {Engine} S
 * @param {S} engine
 * @param {View} view
 * @param {Pick<Ui<S>, "name" | "clip" | "presets" | "signal" | "guest" | "isPage" | "language" | "setting" | "set" | "open" | "holdStillIfAsked"> & {
 *   strings: () => Strings,
 *   onEvent: (event: SceneEvent) => void,
 *   onCrash: (error: unknown) => void,
 * }} host
 * @returns {Ui<S>}
 */
export function startSession(engine, view, { strings, onEvent, onCrash, ...host }) {
  const { signal, language } = host;
  /** @type {Set<() => void>} */
  const watchers = new Set();
  /** @type {(() => void)[]} */
  const framers = [];
  /** @type {((event: SceneEvent) => void)[]} */
  const listeners = [onEvent];
  /** @type {((method: string) => void)[]} */
  const forewarned = [];
  /** @type {Map<string, Intl.NumberFormat>} */
  const formats = new Map();
  // Watchers only read, so their use of the simulation must not ask for another frame.
  let reading = false;
  let refreshQueued = false;
  let refreshedAt = 0;

  /** @param {Iterable<() => void>} updates */
  function read(updates) {
    const outer = reading;
    reading = true;
    try {
      for (const update of updates) if (!signal.aborted) update();
    } finally {
      reading = outer;
    }
  }

  /**
   * @template T
   * @param {() => T} call
   */
  function guarded(call) {
    try {
      return call();
    } catch (error) {
      if (!isRefusal(error)) onCrash(error);
      throw error;
    }
  }

  function deliverEvents() {
    const events = signal.aborted ? [] : guarded(() => engine.takeEvents());
    for (const event of events)
      for (const listener of listeners) if (!signal.aborted) listener(event);
    return events.length > 0;
  }

  const wake = frameLoop(view.stage, signal, (now) => {
    const moving = guarded(() => engine.tick(now));
    const eventful = deliverEvents();
    read(framers);
    if (eventful || !moving || Math.abs(now - refreshedAt) >= REFRESH_MS) {
      refreshedAt = now;
      read(watchers);
    }
    return moving || refreshQueued;
  });

  function refresh() {
    if (reading || refreshQueued) return;
    refreshQueued = true;
    wake();
    queueMicrotask(() => {
      refreshQueued = false;
      deliverEvents();
      read(watchers);
    });
  }

  const sim = new Proxy(engine, {
    get(target, key) {
      const member = guarded(() => Reflect.get(target, key));
      if (typeof member !== "function" || key === "constructor") return member;
      return (/** @type {unknown[]} */ ...values) => {
        for (const hear of forewarned) hear(String(key));
        refresh();
        return guarded(() => member.apply(target, values));
      };
    },
    set(target, key, value) {
      refresh();
      return guarded(() => Reflect.set(target, key, value));
    },
  });

  const { root, stage, canvas, overlay, toast, announce } = view;
  return {
    ...{ sim, root, stage, canvas, overlay, toast, announce, refresh },
    ...host,
    t: (key, ...values) => fill(strings()[key] ?? key, values),
    number(value, options) {
      const key = language() + JSON.stringify(options);
      const format = formats.get(key) ?? new Intl.NumberFormat(language(), options);
      formats.set(key, format);
      return format.format(value);
    },
    watch(update) {
      watchers.add(update);
      read([update]);
      return () => watchers.delete(update);
    },
    beforeCall: (hear) => forewarned.push(hear),
    everyFrame: (update) => framers.push(update),
    on: (type, handle) => listeners.push((event) => event.type === type && handle(event)),
    attempt(action) {
      // What the last message said may no longer hold.
      toast("");
      refresh();
      try {
        action();
        return true;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        toast(explain(error, strings()));
        return false;
      }
    },
  };
}
