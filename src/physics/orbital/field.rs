//! The pull of a crowd on one of its members, summed directly, two sources at a time.

use super::hermite::{Pull, Walker, rough_cube_root};
use super::particle::Particle;
use crate::physics::Body;
use glam::DVec2;
use wide::f64x2;

/// The sources of gravity at one moment.
#[derive(Debug, Default)]
pub struct Field {
    couples: Vec<Couple>,
}

/// Two sources, one in each lane.
#[derive(Clone, Copy, Debug, Default)]
struct Couple {
    /// The x and y of position, velocity and acceleration.
    motion: [[f64x2; 2]; 3],
    /// G times the mass.
    mu: f64x2,
}

/// What a body feels.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub pull: Pull,
    /// The square of the rate at which the sources go by.
    pub passing: f64,
    /// The square of the rate at which it would circle its tightest partner.
    pub tide: f64,
}

impl Field {
    /// Places the `sources` among `walkers` where they are at `time`.
    pub fn predict(&mut self, walkers: &[Walker], sources: &[usize], g: f64, time: f64) {
        self.couples.clear();
        self.couples.extend(sources.chunks(2).map(|indices| {
            let (a, b) = (&walkers[indices[0]], &walkers[indices[indices.len() - 1]]);
            let (first, second) = (a.predict(time), b.predict(time));
            let lanes = |order: usize| {
                let (p, q) = (first[order], second[order]);
                [f64x2::from_array([p.x, q.x]), f64x2::from_array([p.y, q.y])]
            };
            // An odd source out is paired with a massless copy of itself.
            let second_mass = b.particle.body.mass * (indices.len() - 1) as f64;
            Couple {
                motion: [lanes(0), lanes(1), lanes(2)],
                mu: f64x2::from_array([a.particle.body.mass, second_mass]) * g,
            }
        }));
    }

    /// The pull on `walker` at the end of its step. `softening` is added to squared distances.
    pub fn read(&self, walker: &Walker, g: f64, softening: f64) -> Reading {
        let splat = |vector: DVec2| [f64x2::splat(vector.x), f64x2::splat(vector.y)];
        let own = walker.predict(walker.due()).map(splat);
        let own_mu = f64x2::splat(g * walker.particle.body.mass.abs());
        let blur = f64x2::splat(0.25 * walker.step * walker.step);
        let mut pull = [[f64x2::ZERO; 2]; 3];
        let [mut total, mut change, mut tightest] = [f64x2::ZERO; 3];
        for Couple { motion, mu } in &self.couples {
            let relative = |n: usize| [motion[n][0] - own[n][0], motion[n][1] - own[n][1]];
            let dot = |a: [f64x2; 2], b: [f64x2; 2]| a[0] * b[0] + a[1] * b[1];
            let (r, v, a) = (relative(0), relative(1), relative(2));
            let (distance_squared, speed_squared) = (dot(r, r), dot(v, v));
            // A passer-by too light to have shortened this step is blurred over it. Caught at its
            // closest, it would seem to have pulled that hard all along.
            let squared = (distance_squared + softening).fast_max(speed_squared * blur);
            // The mask leaves out the body itself.
            let inverse_square = (f64x2::ONE / squared) & distance_squared.simd_gt(f64x2::ZERO);
            let inverse = inverse_square.sqrt();
            let inverse_cube = inverse_square * inverse;
            let strength = *mu * inverse_cube;
            let alpha = dot(r, v) * inverse_square;
            let beta = (speed_squared + dot(r, a)) * inverse_square + alpha * alpha;
            let (alpha, beta) = (alpha * 3.0, beta * 3.0);
            for axis in 0..2 {
                let jerk = v[axis] - alpha * r[axis];
                let snap = a[axis] - (alpha + alpha) * jerk - beta * r[axis];
                pull[0][axis] += strength * r[axis];
                pull[1][axis] += strength * jerk;
                pull[2][axis] += strength * snap;
            }
            let (size, passing) = (mu.abs() * inverse_square, speed_squared * inverse_square);
            total += size;
            change += size * passing * passing * passing;
            tightest = tightest.fast_max((mu.abs() + own_mu) * inverse_cube);
        }
        let sum = |lanes: f64x2| lanes.to_array()[0] + lanes.to_array()[1];
        // The scheme's error goes with the sixth power of each source's rate, weighted by its pull.
        let passing = rough_cube_root(sum(change) / (sum(total) + f64::MIN_POSITIVE));
        let [first, second] = tightest.to_array();
        Reading {
            pull: pull.map(|[x, y]| DVec2::new(sum(x), sum(y))),
            passing,
            tide: first.max(second),
        }
    }
}

/// Which of `particles` pull hard enough to matter. A body does not if it has no radius, weighs
/// under 1e-15 of the heaviest, and pulls on no body with even 1e-10 of the heaviest's pull on it.
pub fn find_sources(particles: &[Particle]) -> Vec<bool> {
    let bodies = || particles.iter().map(|particle| &particle.body);
    let Some(heaviest) = bodies().max_by(|a, b| a.mass.abs().total_cmp(&b.mass.abs())) else {
        return Vec::new();
    };
    let mut by_x: Vec<(usize, DVec2)> = bodies().map(|body| body.position).enumerate().collect();
    by_x.sort_unstable_by(|a, b| a.1.x.total_cmp(&b.1.x));
    let is_felt = |(index, body): (usize, &Body)| {
        let ratio = (body.mass / heaviest.mass).abs();
        let feels = |&(other, at): &(usize, DVec2)| {
            other != index
                && ratio * at.distance_squared(heaviest.position)
                    > 1e-10 * at.distance_squared(body.position)
        };
        // Only those this near can feel it, which spares a search through every pair.
        let reach = 1.01 * (1e10 * ratio).sqrt() * body.position.distance(heaviest.position);
        let first = by_x.partition_point(|(_, at)| at.x < body.position.x - reach);
        let mut near = (by_x[first..].iter()).take_while(|(_, at)| at.x <= body.position.x + reach);
        body.radius > 0.0 || ratio > 1e-15 || near.any(feels)
    };
    bodies().enumerate().map(is_felt).collect()
}
