import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launch, simulationReady } from "./browser.js";

/** One browser for a test file. A page that `open` gives fails its test if it has `problems`. */
export function browserSuite() {
  let running;
  before(async () => {
    running = await launch();
  });
  after(() => running.close());

  /** As `launch().open`, and waits for `sim` unless `ready` is false. */
  async function open(test, path, { ready = true, ...options } = {}) {
    const page = await running.open(path, options);
    test.after(async () => {
      await page.context().close();
      assert.deepEqual(page.problems, []);
    });
    if (ready) await simulationReady(page);
    return page;
  }

  return {
    open,
    pageWith: (...values) => running.pageWith(...values),
    elsewhere: (body) => running.elsewhere(body),
    add: (...values) => running.server.add(...values),
  };
}

export function assertClose(actual, expected, tolerance, what = "value") {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${what} is ${actual}, not ${expected} ± ${tolerance}`,
  );
}
