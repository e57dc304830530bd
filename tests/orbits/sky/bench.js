// The sky against Astronomy Engine, both in Node: accuracy by JPL's figures, and speed by CPU time.
import * as peer from "astronomy-engine";
import { median } from "../../support/median.js";
import { answersOf, casesIn, misses } from "./misses.js";

const RUNS = 5;
const AU = 149_597_870_700;
const CENTURIES = [
  ["Amsterdam", 52.37, 4.9, 2000],
  ["Sydney", -33.87, 151.21, 1900],
  ["Quito", -0.22, -78.51, 2027],
];

const standing = ({ latitude, longitude }) => new peer.Observer(latitude, longitude, 0);

/** It has no search for a least distance or separation, so that is done here on its positions. */
function least(measure, from) {
  let [early, late] = [0, 6].map((days) => peer.MakeTime(from).ut + days);
  while (late - early > 1e-6) {
    const third = (late - early) / 3;
    if (measure(early + third) < measure(late - third)) late -= third;
    else early += third;
  }
  return { date: peer.MakeTime(early).date, distance: AU * measure(early) };
}

const peersAnswers = {
  eclipse(from, place) {
    const found = peer.SearchLocalSolarEclipse(from, standing(place));
    const { partial_begin, peak, partial_end, total_begin, total_end } = found;
    const [begins, greatest, ends, centralBegins, centralEnds] = [
      partial_begin,
      peak,
      partial_end,
      total_begin,
      total_end,
    ].map((contact) => contact?.time.date);
    return { ...found, begins, greatest, ends, centralBegins, centralEnds };
  },
  place(date, place) {
    const [body, observer] = [place.body, standing(place)];
    const [fixed, apparent] = [false, true].map((now) =>
      peer.Equator(body, date, observer, now, now),
    );
    const [rises, sets] = [1, -1].map(
      (way) => peer.SearchRiseSet(body, observer, way, date, 1)?.date,
    );
    const { altitude, azimuth } = peer.Horizon(date, observer, apparent.ra, apparent.dec);
    return {
      altitude,
      azimuth,
      rightAscension: 15 * fixed.ra,
      declination: fixed.dec,
      rises,
      sets,
    };
  },
  event(from, { kind, body, other }) {
    if (kind === "transit") return peer.SearchTransit(body, from).peak;
    if (kind === "opposition") {
      const past = (time) => {
        const [sun, planet] = ["Sun", body].map(
          (name) => peer.Ecliptic(peer.GeoVector(name, time, true)).elon,
        );
        return ((sun - planet + 360) % 360) - 180;
      };
      const start = peer.MakeTime(from);
      return peer.Search(past, start, start.AddDays(6), { dt_tolerance_seconds: 0.01 });
    }
    const apart = (day) =>
      peer.AngleBetween(...[body, other].map((name) => peer.GeoVector(name, day, true)));
    function distance(day) {
      const [a, b] = [body, other].map((name) => peer.HelioVector(name, day));
      return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
    }
    return least(kind === "approach" ? distance : apart, from);
  },
};

function accuracy(sim, name) {
  const [ours, theirs] = [answersOf(sim), peersAnswers].map((answers) =>
    misses(casesIn(name), answers),
  );
  const rounded = (miss) => miss.toPrecision(2);
  return Object.keys(ours).map((sort) => ({
    Miss: sort,
    Count: `${ours[sort].length}`,
    "Our median": rounded(median(ours[sort])),
    "Our worst": rounded(Math.max(...ours[sort])),
    "Its median": rounded(median(theirs[sort])),
    "Its worst": rounded(Math.max(...theirs[sort])),
  }));
}

function century(sim, [place, latitude, longitude, year]) {
  const [from, until] = [year, year + 100].map((year) => new Date(Date.UTC(year, 0)));
  const observer = { latitude, longitude };
  function listed(next) {
    let count = 0;
    while (next() < until) count++;
    return count;
  }
  const ways = {
    search() {
      sim.search({ kind: "eclipse", of: "sun", local: true, years: 100, limit: 1000 });
      sim.step(0);
      return sim.found().events.length;
    },
    loop: () =>
      listed(() => {
        const { time, date } = sim.findLocalEclipse({ of: "sun" });
        sim.advance(time - sim.time);
        return date;
      }),
    peer() {
      let found;
      return listed(() => {
        found = found
          ? peer.NextLocalSolarEclipse(found.peak.time, standing(observer))
          : peer.SearchLocalSolarEclipse(from, standing(observer));
        return found.peak.time.date;
      });
    },
  };
  const [times, counts] = [{ search: [], loop: [], peer: [] }, {}];
  for (let run = 0; run < RUNS; run++)
    for (const [name, way] of Object.entries(ways)) {
      sim.load(JSON.stringify({ preset: "solar-system", date: from, observer }));
      sim.advance(0);
      const start = process.cpuUsage();
      counts[name] = way();
      const { user, system } = process.cpuUsage(start);
      times[name].push((user + system) / 1000);
    }
  const [search, loop, theirs] = Object.values(times).map(median);
  return {
    Century: `${place} from ${year}`,
    "Eclipses, ours and its": `${counts.search}, ${counts.peer}`,
    "Its ms": theirs,
    "search ms": search,
    "× search": theirs / search,
    "Find and advance ms": loop,
    "× find and advance": theirs / loop,
  };
}

export default async function ({ table }, names = ["observer", "observer-drawn"]) {
  const { default: init, Simulation } = await import("../../../site/pkg/orbits.js");
  await init();
  const sim = new Simulation(null);
  for (const name of names)
    table(`The sky and Astronomy Engine against ${name}.json`, accuracy(sim, name));
  const rows = CENTURIES.map((place) => century(sim, place));
  table(
    `One place's solar eclipses against Astronomy Engine: CPU time, medians of ${RUNS} runs in turn`,
    rows,
  );
}
