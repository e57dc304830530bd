// For the native parity test: steps each scene on standard input with the baseline, and prints
// its orbs after every step. A scene is a list of [x, y, vx, vy, mass, fixed].
import { readFileSync } from "node:fs";
import { createToy } from "./inline-toy.js";

const { scenes, steps } = JSON.parse(readFileSync(0, "utf8"));
const histories = scenes.map((scene) => {
  const toy = createToy({ width: 1100, height: 620 });
  toy.orbs.length = 0;
  for (const orb of scene) toy.spawn(...orb);
  return Array.from({ length: steps }, () => {
    toy.step();
    return toy.orbs.flatMap(({ x, y, vx, vy, mass, radius }) => [x, y, vx, vy, mass, radius]);
  });
});
console.log(JSON.stringify(histories));
