// A flight as the reference describes it, in plain JavaScript: pure functions on objects, with
// contacts tested once a step. It is the benchmark's peer, and a second opinion on the physics.

const DT = 1 / 60;
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

function kick(particle, well) {
  const apart = distance(particle, well);
  if (apart > 150) return particle;
  const reckoned = Math.max(apart, 40);
  const gain = ((50_000 * well.mass) / (reckoned / 10) ** 2 / reckoned) * DT;
  const { x, y, vx, vy } = particle;
  return { x, y, vx: vx + (well.x - x) * gain, vy: vy + (well.y - y) * gain };
}

const drift = ({ x, y, vx, vy }) => ({ x: x + vx * DT, y: y + vy * DT, vx, vy });

function touches(particle, { x, y, width, height }) {
  const nearest = { x: clamp(particle.x, x, x + width), y: clamp(particle.y, y, y + height) };
  return distance(particle, nearest) < 8;
}

export const START = { x: 32, y: 400, vx: 400, vy: 0 };

export const advance = (particle, wells) => drift(wells.reduce(kick, particle));

export function fly({ targetPosition, walls }, wells) {
  let particle = START;
  for (let step = 0; step < 900; step++) {
    particle = advance(particle, wells);
    if (distance(particle, targetPosition) < 40) return "target";
    if (walls.some((wall) => touches(particle, wall))) return "wall";
    if (Math.abs(particle.x - 600) > 700 || Math.abs(particle.y - 400) > 500) return "lost";
  }
  return "timeout";
}
