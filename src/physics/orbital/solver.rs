//! Iterates a collocation step until the accelerations at its nodes agree with the positions that
//! they lead to.

use super::track::{Node, TINY, Track};
use glam::DVec2;
use wide::f64x8;

/// The iteration ends when it changes no acceleration by more than this part.
const CONVERGED: f64 = 1e-12;
const MAX_ITERATIONS: usize = 12;
/// A pair is weak if moving its bodies by some distance feeds back less than this part of it.
const WEAK: f64 = 1e-5;
/// Weak pairs, which are most, are summed at the start and once more when changes are this small.
const NEARLY: f64 = 1e-6;

/// Buffers that are kept from step to step.
#[derive(Debug, Default)]
pub struct Solver {
    strong: Vec<Pair>,
    weak: Vec<Pair>,
    nodes: Vec<Node>,
    weak_pulls: Vec<[f64x8; 2]>,
}

#[derive(Debug)]
struct Pair {
    indices: (usize, usize),
    offset: DVec2,
}

impl Solver {
    /// Corrects the guessed accelerations in `tracks`, and returns the work that it took.
    pub fn solve(&mut self, tracks: &mut [Track], step: f64, g: f64) -> usize {
        self.sort_pairs(tracks, g * step * step);
        let mut work = 4 * (self.strong.len() + self.weak.len() + 1);
        let (mut sums_weak, mut weak_are_final) = (true, self.weak.is_empty());
        for iteration in 1..=MAX_ITERATIONS {
            self.nodes.clear();
            (self.nodes).extend(tracks.iter().map(|track| track.at_nodes(step, g)));
            if sums_weak {
                attract(&self.weak, &mut self.nodes);
                self.weak_pulls.clear();
                (self.weak_pulls).extend(self.nodes.iter().map(|node| node.pull));
                work += 4 * self.weak.len();
            } else {
                for (node, pull) in self.nodes.iter_mut().zip(&self.weak_pulls) {
                    node.pull = *pull;
                }
            }
            attract(&self.strong, &mut self.nodes);
            work += 4 * (self.strong.len() + 2 * tracks.len());
            let changes =
                (tracks.iter_mut().zip(&self.nodes)).map(|(track, node)| track.adopt(node.pull));
            let change = changes.fold(
                0.0,
                |most, change| if change > most { change } else { most },
            );
            weak_are_final |= sums_weak && change <= NEARLY;
            if weak_are_final && change <= CONVERGED {
                break;
            }
            // Where pulls cancel, what is left is rounding, and that never stops changing.
            sums_weak = !weak_are_final && (change <= NEARLY || iteration == MAX_ITERATIONS - 4);
        }
        work
    }

    fn sort_pairs(&mut self, tracks: &[Track], g_step_squared: f64) {
        self.strong.clear();
        self.weak.clear();
        for (i, j) in index_pairs(tracks.len()) {
            let (a, b) = (&tracks[i], &tracks[j]);
            let mass = a.particle.body.mass.abs() + b.particle.body.mass.abs();
            if mass > 0.0 && a.is_apart(b) {
                let offset = a.offset_to(b);
                let cube = offset.length_squared() * offset.length();
                let is_weak = mass * g_step_squared < WEAK * cube;
                let pairs = if is_weak {
                    &mut self.weak
                } else {
                    &mut self.strong
                };
                pairs.push(Pair {
                    indices: (i, j),
                    offset,
                });
            }
        }
    }
}

/// Newton's law for every pair, at all nodes at once.
fn attract(pairs: &[Pair], nodes: &mut [Node]) {
    for pair in pairs {
        let (head, tail) = nodes.split_at_mut(pair.indices.1);
        let (a, b) = (&mut head[pair.indices.0], &mut tail[0]);
        let x = b.moved[0] - a.moved[0] + pair.offset.x;
        let y = b.moved[1] - a.moved[1] + pair.offset.y;
        let squared = x * x + y * y + TINY;
        let inverse_cube = f64x8::ONE / (squared * squared.sqrt());
        for (axis, offset) in [x, y].into_iter().enumerate() {
            let pull = offset * inverse_cube;
            a.pull[axis] += pull * b.mu;
            b.pull[axis] -= pull * a.mu;
        }
    }
}

/// Every `(i, j)` with `i < j < count`.
pub fn index_pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..count).flat_map(|j| (0..j).map(move |i| (i, j)))
}
