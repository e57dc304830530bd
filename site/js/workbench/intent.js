/**
 * Calls `act` as the user's making, which Run again keeps. Outside it, a script's calls keep their
 * own meaning.
 * @template T
 * @param {{ intent: "make" | "do" | null }} sim
 * @param {() => T} act
 */
export function making(sim, act) {
  const outer = sim.intent;
  sim.intent = "make";
  try {
    return act();
  } finally {
    sim.intent = outer;
  }
}
