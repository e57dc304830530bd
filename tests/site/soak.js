// Runs in the browser: a restless user of one scene's element, for a long time.
import { seededRandom } from "../support/random.js";

const STEPS_A_MINUTE = 3600;
const STEPS_AN_ACTION = 360;
const KEYS = [
  "ArrowLeft",
  "ArrowUp",
  "ArrowRight",
  "ArrowDown",
  "Enter",
  "Enter",
  "+",
  "-",
  "Escape",
  ...["n", "l", "Delete", ",", "."],
];
const TYPED = ["0", "1", "2,5", "-3", "0.001", "40", "1e3", "6e24", "1e400", "", "<b>x</b>"];

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

function actionsOn(element, random) {
  const root = element.shadowRoot;
  const canvas = root.querySelector(".gt-stage canvas");
  const pick = (list) => list[Math.floor(random() * list.length)];
  const visible = (selector) =>
    [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());

  function point(type) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const [clientX, clientY] = [
      x + (random() * 1.2 - 0.1) * width,
      y + (random() * 1.2 - 0.1) * height,
    ];
    canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX, clientY }));
  }

  async function drag() {
    for (const type of ["pointerdown", "pointermove", "pointermove"]) point(type);
    await runFrames(1);
    point(random() < 0.9 ? "pointerup" : "pointercancel");
  }

  const press = () => pick(visible("button"))?.click();

  function slide() {
    const input = pick(visible("[type=range]"));
    if (!input) return;
    input.value = Number(input.min) + random() * (input.max - input.min);
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
  }

  function choose() {
    const select = pick(visible("select"));
    if (!select?.length) return;
    select.selectedIndex = Math.floor(random() * select.length);
    select.dispatchEvent(new Event("change"));
  }

  function fillIn() {
    const input = pick(visible("[type=text]:enabled"));
    if (!input) return;
    input.value = pick(TYPED);
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
  }

  function undo() {
    const options = { key: pick(["z", "z", "y"]), ctrlKey: true, bubbles: true };
    for (let count = 0; count < 3; count++)
      canvas.dispatchEvent(new KeyboardEvent("keydown", options));
  }

  function type() {
    for (let count = 0; count < 6; count++) {
      canvas.parentNode.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS) }));
    }
  }

  function resize() {
    const [width, height] = [120 + random() * 400, 120 + random() * 300].map(Math.round);
    element.simulation.resize(random() < 0.1 ? 0 : width, height, pick([1, 1, 1.5]));
  }

  async function hideTab() {
    setHidden(true);
    await runFrames(1, 1 / 600);
    setHidden(false);
  }

  function loseContext() {
    canvas.dispatchEvent(new Event("contextlost"));
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  }

  const wheel = () =>
    canvas.dispatchEvent(
      new WheelEvent("wheel", { deltaY: (random() - 0.5) * 600, ctrlKey: true }),
    );
  const sim = element.simulation;
  const reopen = () =>
    sim.load(pick([() => sim.save(), () => sim.save("link"), () => sim.document()])());
  const restyle = () =>
    Object.assign(element, { theme: pick(["dark", "light"]), locked: random() < 0.2 });
  const often = [
    drag,
    drag,
    drag,
    press,
    press,
    press,
    press,
    press,
    slide,
    choose,
    fillIn,
    fillIn,
    type,
  ];
  return () => pick([...often, undo, wheel, resize, hideTab, loseContext, reopen, restyle])();
}

function requireNumbers({ simulation, shadowRoot }) {
  const state = JSON.stringify(simulation.state?.() ?? {}, (_, value) =>
    Number.isNaN(value) ? "NaN" : value,
  );
  const words = [...shadowRoot.querySelectorAll("p, span")].map((node) => node.textContent);
  const strays =
    simulation.progress === undefined &&
    simulation.bodies?.().filter((value) => !Number.isFinite(value));
  const text = `${strays || state} ${words}`;
  if (/NaN|undefined|Infinity/.test(text)) throw new Error(`Not a number in: ${text}`);
}

/**
 * Plays the same `minutes` twice, and gives the size of wasm memory after each: that never shrinks,
 * so only a leak makes the second larger. `tame` keeps the scene cheap enough to step.
 */
export async function soak(scene, seed, minutes, tame) {
  const entry = await import(`../../site/pkg/${scene}.js`);
  const { memory } = await entry.default();
  entry.defineElement();
  // Export buttons and file pickers act by clicking an element of their own.
  HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = () => {};
  const element = document.querySelector(`gravity-${scene}`);
  const sim = await element.ready;
  while (!pendingFrames()) await new Promise((done) => setTimeout(done));

  // How far a large scene gets in ten frames depends on the machine.
  tame(sim);
  const start = sim.save();
  const sizes = [];
  while (sizes.length < 2) {
    element.locked = false;
    element.shadowRoot.querySelector('.gt-tab[aria-expanded="true"]')?.click();
    sim.resize(400, 300, 1);
    sim.restore(start);
    await runFrames(10);
    sim.clearUndo?.();
    const act = actionsOn(element, seededRandom(seed));
    for (let step = 0; step < minutes * STEPS_A_MINUTE; step += STEPS_AN_ACTION) {
      await act();
      tame(sim);
      await runFrames(2);
      sim.step(STEPS_AN_ACTION);
      requireNumbers(element);
    }
    sizes.push(memory.buffer.byteLength);
  }
  return sizes;
}
