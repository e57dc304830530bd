/**
 * Runs `frame` on animation frames for as long as it returns true and `stage` can be seen.
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 * @param {(now: number) => boolean} frame
 * @returns {() => void} Wakes the loop.
 */
export function frameLoop(stage, signal, frame) {
  let request = 0;
  let onScreen = false;
  let wanted = true;

  /** @param {number} now */
  function run(now) {
    request = 0;
    wanted = frame(now);
    schedule();
  }

  function schedule() {
    const sized = stage.dataset.empty === undefined;
    if (wanted && onScreen && sized && !document.hidden && !signal.aborted) {
      request ||= requestAnimationFrame(run);
    } else {
      cancelAnimationFrame(request);
      request = 0;
    }
  }

  const observer = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    schedule();
  });
  observer.observe(stage);
  document.addEventListener("visibilitychange", schedule, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    schedule();
  });

  return () => {
    wanted = true;
    schedule();
  };
}
