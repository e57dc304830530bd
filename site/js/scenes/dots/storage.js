// What outlives a visit: the best stars and the mute. The game plays on whatever storage does.

/** @import { DotsUi } from "./scene.js" */

/** The version is in the key, so that no other version's data is ever read or overwritten. */
const STARS_KEY = "gravity-dots.v1.stars";
const MUTED_KEY = "gravity-dots.v1.muted";

/**
 * @param {string} key
 * @returns {any} `null` when storage is blocked, or the value is missing or damaged.
 */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Blocked or full: the value lasts as long as the page.
  }
}

/** @param {DotsUi} ui */
export function keepProgress({ sim, on, watch, signal }) {
  /** Raises the game to what is stored, and what is stored to the game. */
  function mergeStars() {
    const stored = read(STARS_KEY);
    let ahead = false;
    for (const [level, stars] of Object.entries(sim.status().starsEarned)) {
      const known = [1, 2, 3].includes(stored?.[level]) ? stored[level] : 0;
      sim.recordStars(Number(level), known);
      ahead ||= stars > known;
    }
    if (ahead) write(STARS_KEY, sim.status().starsEarned);
  }

  let muted = false;
  function loadMute() {
    muted = sim.audioMuted = read(MUTED_KEY) === true;
  }

  mergeStars();
  loadMute();
  on("complete", mergeStars);
  // Another game on the same page raises no storage event.
  on("level", mergeStars);
  watch(() => {
    if (muted === sim.audioMuted) return;
    muted = sim.audioMuted;
    write(MUTED_KEY, muted);
  });

  // If two tabs write at the same moment, the one that was overwritten hears of it and writes again.
  /** @param {StorageEvent} event */
  function follow({ key }) {
    if (key === STARS_KEY) mergeStars();
    if (key === MUTED_KEY) loadMute();
  }
  window.addEventListener("storage", follow, { signal });
}
