/**
 * @typedef {"nl" | "en"} Language
 * @typedef {Record<string, string>} Strings
 * @typedef {{ type: string, [field: string]: any }} SceneEvent
 * @typedef {Error & { code?: string, details?: string[] }} SceneError
 * @typedef {import("#wasm/toy.js").Property} Property
 */

/**
 * The part of a wasm class that the runtime drives.
 * @typedef {object} Engine
 * @property {(now: number, unhurried?: boolean) => boolean} tick
 * @property {() => void} draw
 * @property {(width: number, height: number, pixelRatio?: number) => void} resize
 * @property {boolean} paused
 * @property {boolean} reducedMotion
 * @property {boolean} locked
 * @property {boolean} bare
 * @property {"dark" | "light"} theme
 * @property {number | undefined} progress
 * @property {(strings: Strings) => void} setStrings
 * @property {() => SceneEvent[]} takeEvents
 * @property {(phase: "down" | "pan" | "move" | "up", id: number, x: number, y: number, time: number) => void} pointer
 * @property {(x: number, y: number, factor: number) => void} zoomAt
 * @property {(key: string, fine?: boolean) => boolean} key
 * @property {() => void} cancelGesture
 * @property {(purpose?: "file" | "link" | "session") => string} save
 * @property {(text: string) => void} restore
 * @property {() => string} document
 * @property {(text: string) => void} load
 * @property {string} [title]
 * @property {() => void} [clearUndo]
 * @property {() => void} [endAdjusting]
 * @property {() => void} free
 */

/**
 * Applies one live setting, which is an attribute on the element. `null` asks for the default.
 * It throws to refuse a value.
 * @template {Engine} S
 * @typedef {(sim: S, value: string | null, context: SettingContext) => void} Setting
 */

/**
 * @typedef {object} SettingContext
 * @property {Record<string, string | null | undefined>} all The settings that were given and not refused.
 * @property {boolean} opening Whether a scene has just been opened, rather than this one value changed.
 * @property {boolean} first Whether the simulation is as `create` made it.
 */

/**
 * All that the runtime needs to show a scene on a page or in an element.
 * @template {Engine} S
 * @typedef {object} Scene
 * @property {string} name As in `<gravity-name>`.
 * @property {() => Promise<{ memory: WebAssembly.Memory }>} init Loads its wasm, once.
 * @property {(canvas: HTMLCanvasElement | null, options: any) => S} create
 * @property {Record<Language, Strings>} strings At least `label`, and `keys` for the keyboard help.
 * @property {Record<string, Setting<S>>} openers Choose the scene, in this order, unless a document does.
 * @property {Record<string, Setting<S>>} settings Apply on top of any scene, in this order.
 * @property {Record<string, boolean>} [flags] Those of the settings that are on or off, with their defaults.
 * @property {(ui: Ui<S>) => string} summary The scene in words, for screen readers.
 * @property {(ui: Ui<S>) => Node[]} controls Builds the panel, when it is first shown.
 * @property {(ui: Ui<S>) => void} [start] Wires what is needed with or without the panel.
 * @property {Record<string, Shortcut<S>>} [shortcuts] By lower-case key, while focused.
 * @property {string} [css] Its own styles, with selectors under `.gt-name`.
 * @property {boolean} [zooms] Whether the wheel and the secondary buttons move its view.
 * @property {boolean} [waitsForUser] Nothing moves unasked, so reduced motion need not pause it.
 * @property {ClipHooks<S>} [clip]
 */

/**
 * What the recorder cannot know of a scene.
 * @template {Engine} S
 * @typedef {object} ClipHooks
 * @property {(sim: S, canvas: HTMLCanvasElement, options: object) => S} [copy] Another simulation, about to play. Default: its `copy`.
 * @property {(ui: Ui<S>) => string} [clock] The clock's text, where that is not on the canvas.
 * @property {(ui: Ui<S>) => { text: string, apply: (copy: S) => unknown } | undefined} [secret] What a clip leaves out unless its maker agrees to `text`.
 */

/**
 * What a key does. One that `edits` is off while locked, and only one that `repeats` acts again
 * while it is held.
 * @template {Engine} S
 * @typedef {{ run: (ui: Ui<S>) => unknown, edits?: boolean, repeats?: boolean }} Shortcut
 */

/**
 * What a scene's wiring works with.
 * @template {Engine} S
 * @typedef {object} Ui
 * @property {S} sim Any use of it wakes the frame loop and refreshes the controls.
 * @property {string} name The scene's, as in `<gravity-name>`.
 * @property {HTMLElement} root Holds the stage and the panel.
 * @property {HTMLElement} stage Takes the focus and holds the canvas.
 * @property {HTMLCanvasElement} canvas
 * @property {HTMLElement} overlay Lies over the stage; its children take their own input.
 * @property {boolean} guest Whether this is an element in someone else's page.
 * @property {boolean} isPage Whether this is the scene's own page, which links can point to.
 * @property {AbortSignal} signal Aborts on `destroy()`: pass it to every listener on a shared target.
 * @property {() => Language} language
 * @property {(key: string, ...values: (string | number)[]) => string} t Fills in `{0}`, `{1}`…
 * @property {(value: number, options?: Intl.NumberFormatOptions) => string} number
 * @property {(name: string) => string | null} setting An attribute's value.
 * @property {(name: string, value: string | null) => void} set Changes one.
 * @property {(text: string, isPreset?: boolean) => void} open Opens a document, a save or a file; throws a refusal. The settings apply on top of a preset.
 * @property {() => string[]} presets The documents that the page offers as presets. It is the same list until they change.
 * @property {ClipHooks<any>} [clip] The scene's.
 * @property {() => void} holdStillIfAsked Pauses under reduced motion. Call it after starting something.
 * @property {(update: () => void) => () => void} watch Runs now, after every change, and 5 times a second, until its result is called.
 * @property {(update: () => void) => void} everyFrame Runs after each tick.
 * @property {(hear: (method: string) => void) => void} beforeCall Hears of each method of `sim` that is about to be called.
 * @property {() => void} refresh Runs the watchers soon, for a change that did not go through `sim`.
 * @property {(type: string, handle: (event: SceneEvent) => void) => void} on
 * @property {(text: string) => void} toast Shows a passing message.
 * @property {(text: string) => void} announce Says something to screen readers only.
 * @property {(action: () => unknown) => boolean} attempt Runs a user's action; a refusal becomes a translated toast.
 */

export {};
