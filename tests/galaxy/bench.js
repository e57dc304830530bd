// The Galaxy against the particular crate, both in WebAssembly in one page.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const RACES = [
  ["discs", 100_000, "Barnes-Hut"],
  ["clumps", 100_000, "Barnes-Hut"],
  ["uniform", 100_000, "Barnes-Hut"],
  ["outliers", 100_000, "Barnes-Hut"],
  ["discs", 10_000, "Barnes-Hut"],
  ["uniform", 10_000, "Barnes-Hut"],
  ["discs", 1000, "brute force"],
  ["clumps", 1000, "brute force"],
];

const FRAMES = [
  ["spiral", 100_000, 1],
  ["collision", 100_000, 1],
  ["collapse", 100_000, 1],
  ["ring", 100_000, 1],
  ["spiral", 100_000, 2],
  ["spiral", 1_000_000, 1],
];

function buildPeer() {
  const cwd = fileURLToPath(new URL("peer", import.meta.url));
  const target = "wasm32-unknown-unknown";
  const options = [
    "--quiet",
    "--locked",
    "--release",
    "--target",
    target,
    "--target-dir",
    "target",
  ];
  execFileSync("cargo", ["build", ...options], { cwd, stdio: "inherit" });
  return readFileSync(`${cwd}/target/${target}/release/galaxy_peer.wasm`);
}

const percent = ({ median, worst }) => `${median.toFixed(3)} / ${worst.toFixed(2)}`;

export default async function ({ open, pageWith, table }) {
  /** Calls the functions of measure.js in a new page, which has a wasm memory of its own. */
  async function measurer() {
    const page = await open(pageWith(""));
    return (...call) =>
      page.evaluate(
        async ([name, ...values]) => (await import("/tests/galaxy/measure.js"))[name](...values),
        call,
      );
  }

  const measure = await measurer();
  await measure("loadPeer", [...buildPeer()]);
  // Lets the browser optimise both modules.
  await measure("race", "discs", 5000, "Barnes-Hut");

  const races = [];
  for (const [layout, count, method] of RACES) {
    const race = await measure("race", layout, count, method);
    const { stepMs, peerMs, sortedPeerMs, first, ours, theirs } = race;
    races.push({
      Layout: layout,
      Bodies: count,
      "particular's method": method,
      "particular, ms": peerMs,
      "Whole step, ms": stepMs,
      "Times faster": peerMs / stepMs,
      "Times faster, if we sort its input": sortedPeerMs / stepMs,
      "particular's error": percent(theirs),
      "Error, first step": percent(first),
      "Error, later": percent(ours),
    });
  }
  table("Galaxy: against particular 0.7, θ = 0.3 (errors: median / 99th percentile, %)", races);

  const scaling = [];
  for (const source of ["discs", "spiral"]) {
    const fresh = await measurer();
    const small = await fresh("scale", source, 100_000);
    const large = await fresh("scale", source, 1_000_000);
    scaling.push({
      Bodies: source === "discs" ? "discs, by spawn" : "spiral preset",
      "100,000, ms": small.stepMs,
      "1,000,000, ms": large.stepMs,
      Ratio: large.stepMs / small.stepMs,
      "Bytes a body": large.bytes / 1e6,
    });
  }
  table("Galaxy: ten times the bodies", scaling);

  const frames = [];
  for (const [preset, count, ratio] of FRAMES) {
    const { setUpMs, stepMs, drawMs } = await measure("frame", preset, count, ratio);
    frames.push({
      Preset: preset,
      Bodies: count,
      "Pixel ratio": ratio,
      "Set-up, ms": setUpMs,
      "Step, ms": stepMs,
      "Draw, ms": drawMs,
    });
  }
  table("Galaxy: presets at 1100×620", frames);
}
