// The list of what is coming up.

/** @import { SkyEvent } from "#wasm/orbits.js" */
/** @import { OrbitsUi } from "../types.js" */
import { button } from "../../../runtime/controls.js";
import { download, h } from "../../../runtime/dom.js";
import { downloadCsv } from "../../../workbench/share.js";
import { note, select, shownIf } from "../../../workbench/widgets.js";
import { bodyList } from "../choosing.js";
import { DAY } from "../format.js";
import { day, dayAndTime, isInOwnZone } from "./dates.js";
import { eventDetail } from "./facts.js";
import { goToFound, search } from "./finding.js";

const KINDS = ["", "eclipse", "opposition", "transit", "conjunction", "approach"];
const FIRST_LENGTH = 50;
const LONGEST = 800;
/** The list starts afresh once the clock has moved this far, or run for this many seconds. */
const STALE = 30 * DAY;
const STALE_SECONDS = 10;
/** These change the future, or the search, without changing the work. */
const OUTDATING = ["reset", "seek", "scrub", "search"];

/** @param {OrbitsUi} ui */
export function comingUp(ui) {
  const { sim, t } = ui;
  let [kind, limit, body, selected] = ["", FIRST_LENGTH, sim.selected, sim.selected];
  /** What the list was made for, and the time that the reader last got to by it. */
  let [listed, time] = ["", 0];
  const inputs = () => JSON.stringify([sim.observer, sim.work(), kind, limit, body]);
  const lacksBody = () => kind === "approach" && body === undefined;
  const takesBody = () => !kind || kind === "approach";

  function renew() {
    const query = { kind: /** @type {SkyEvent["kind"]} */ (kind || undefined), limit };
    const years = 6 * limit;
    search(
      ui,
      lacksBody() ? { years: 0 } : { ...query, years, body: takesBody() ? body : undefined },
    );
    [listed, time] = [inputs(), sim.time];
  }
  ui.beforeCall((method) => {
    if (OUTDATING.includes(method)) listed = "";
  });
  ui.watch(() => {
    if (selected !== sim.selected || !sim.featured().includes(body ?? -1))
      body = selected = sim.selected;
    const patience = Math.max(STALE, sim.paused ? 0 : STALE_SECONDS * Math.abs(sim.warp));
    const isStale = () => listed !== inputs() || Math.abs(sim.time - time) > patience;
    // Afterwards, because a watcher only reads.
    if (sim.destination === undefined && isStale()) queueMicrotask(() => isStale() && renew());
  });

  /** @type {(event: SkyEvent, index: number) => void} */
  function go(event, index) {
    goToFound(ui, index);
    // The list holds still, for the next tap.
    [selected, time] = [sim.selected, event.time];
  }
  const list = h("div", { class: "gt-events" });
  let [found, searches, worded, shown] = [sim.found(), 0, "", ""];
  ui.on("found", () => searches++);
  ui.watch(() => {
    // Putting hundreds of events into words takes longer than a frame.
    const wording = `${[searches, ui.language(), isInOwnZone(ui)]}`;
    if (!sim.searching && wording === worded) return;
    [found, worded] = [sim.found(), wording];
    const events = found?.events ?? [];
    const rows = events.map((event) => [
      event.title,
      dayAndTime(ui, event.date ?? new Date()),
      eventDetail(ui, event),
    ]);
    if (shown === JSON.stringify(rows)) return;
    shown = JSON.stringify(rows);
    const item = (/** @type {string[]} */ [title, ...details], /** @type {number} */ index) => {
      const words = [h("b", {}, title), h("span", {}, details.filter(Boolean).join(" · "))];
      const element = h("button", { class: "gt-button", part: "button", type: "button" }, ...words);
      element.addEventListener("click", () => ui.attempt(() => go(events[index], index)));
      return element;
    };
    list.replaceChildren(...rows.map(item));
  });

  /** @returns {[string, string][]} */
  const options = () => KINDS.map((name) => [name, t(`events.${name}`)]);
  const kinds = select(
    ui,
    "events.kind",
    options,
    () => kind,
    (name) => ([kind, limit] = [name, FIRST_LENGTH]),
  );
  /** @param {number} id */
  function choose(id) {
    sim.select(id);
    body = id;
  }
  const bodies = bodyList(ui, choose, () => body);
  const reach = note(ui, () => {
    const date = found?.date;
    return lacksBody() ? t("events.choose") : date ? t("events.reach", day(ui, date)) : "";
  });
  const calendar = () => new Blob([sim.foundCalendar()], { type: "text/calendar" });
  const files = [
    button(ui, "events.csv", () =>
      downloadCsv("gravity-orbits-events.csv", sim.foundCsv(ui.language())),
    ),
    button(ui, "events.calendar", () => download("gravity-orbits-events.ics", calendar())),
  ];
  const more = button(ui, "events.more", () => (limit *= 2));
  return [
    h("div", { class: "gt-pairs" }, kinds, shownIf(ui, takesBody, bodies)),
    h(
      "div",
      { class: "gt-section gt-events-end" },
      reach,
      shownIf(ui, () => list.childElementCount > 0, h("div", { class: "gt-pairs" }, ...files)),
    ),
    list,
    shownIf(ui, () => limit < LONGEST && !lacksBody(), more),
  ];
}
