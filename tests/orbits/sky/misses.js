// How far Orbits, or a peer, is from the cases in reference/observer*.json.
import { readFileSync } from "node:fs";

const DAY_MS = 86_400_000;
const RADIAN = Math.PI / 180;
const CONTACTS = ["begins", "greatest", "ends", "centralBegins", "centralEnds"];

export const casesIn = (name) =>
  JSON.parse(readFileSync(new URL(`../reference/${name}.json`, import.meta.url), "utf8"));

/** What `misses` asks, answered by the API. */
export function answersOf(sim) {
  function openAt(date, { latitude, longitude }) {
    const observer = latitude === undefined ? undefined : { latitude, longitude };
    sim.load(JSON.stringify({ preset: "solar-system", date, observer }));
    sim.advance(0);
    return sim;
  }
  return {
    eclipse: (from, place) => openAt(from, place).findLocalEclipse({ of: "sun" }),
    place: (date, place) => ({
      ...openAt(date, place).observe(place.body),
      ...sim.riseAndSet(place.body),
    }),
    event: (from, { kind, body, other }) => openAt(from, {}).findEvent({ kind, body, other }),
  };
}

const seconds = (date, truth) => Math.abs(date - new Date(truth)) / 1000;
const before = (date, days) => new Date(new Date(date) - days * DAY_MS);

function arcseconds(found, truth, east, north) {
  const turn = ((found[east] - truth[east] + 540) % 360) - 180;
  return 3600 * Math.hypot(turn * Math.cos(truth[north] * RADIAN), found[north] - truth[north]);
}

/** The misses of each sort. What `answers` leaves out is not counted. */
export function misses({ eclipses, places, events }, answers) {
  const all = {};
  function note(sort, miss) {
    if (!Number.isNaN(miss)) all[sort] = [...(all[sort] ?? []), miss];
  }
  for (const truth of eclipses) {
    const found = answers.eclipse(before(truth.greatest, 10), truth);
    const era = truth.greatest < "1970" ? "before 1970" : "from 1970";
    note("Wrong kinds", Number(found.kind !== truth.kind));
    for (const key of CONTACTS) note(`Contacts ${era}, s`, seconds(found[key], truth[key]));
    note("Obscuration", Math.abs(found.obscuration - truth.obscuration));
  }
  for (const truth of places) {
    const found = answers.place(new Date(truth.date), truth);
    note("Places, ″", arcseconds(found, truth, "azimuth", "altitude"));
    note("Places, ″", arcseconds(found, truth, "rightAscension", "declination"));
    for (const key of ["rises", "sets"])
      note("Rising and setting, s", seconds(found[key], truth[key]));
  }
  for (const truth of events) {
    const found = answers.event(before(truth.date, 3), truth);
    if (truth.kind === "approach")
      note("Approaches, km", Math.abs(found.distance - truth.distance) / 1000);
    else
      note(
        `${truth.kind[0].toUpperCase()}${truth.kind.slice(1)}s, s`,
        seconds(found.date, truth.date),
      );
  }
  return all;
}
