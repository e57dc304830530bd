//! The attraction of the massive bodies on one body, summed directly, two sources at a time.

use super::correction::Correction;
use super::reading::{Derivatives, Reading, rough_cube_root};
use crate::orbital::gravity::Gravity;
use crate::orbital::integrators::encounter::{Encounter, NEAR_SURFACE, Surroundings};
use crate::orbital::lanes::Vector;
use crate::orbital::particle::Motion;
use glam::DVec3;
use wide::f64x2;

/// In one step no source goes by more than this part of its distance, however light it is.
const MAX_PASSING: f64 = 0.5;

/// The massive bodies at one moment.
#[derive(Debug, Default)]
pub struct Field {
    pub sources: Vec<Motion>,
    couples: Vec<Couple>,
    /// Each with the index of its owner.
    corrections: Vec<(usize, Correction)>,
}

/// Two sources, one in each lane.
#[derive(Clone, Copy, Debug)]
struct Couple {
    position: Vector<f64x2>,
    velocity: Vector<f64x2>,
    acceleration: Vector<f64x2>,
    /// G times the mass.
    mu: f64x2,
    radius: f64x2,
    /// The index of the source.
    index: f64x2,
}

impl Field {
    /// Prepares `sources` for reading.
    pub fn arrange(&mut self, gravity: &Gravity) {
        self.couples.clear();
        let couple = |(number, sources): (usize, &[Motion])| {
            let (a, b) = (&sources[0], &sources[sources.len() - 1]);
            let lanes = |p: f64, q: f64| f64x2::from_array([p, q]);
            let vectors = |p: DVec3, q: DVec3| Vector::from_axes(|axis| lanes(p[axis], q[axis]));
            // An odd source out is paired with a massless copy of itself, under the same index.
            let is_second = (sources.len() - 1) as f64;
            Couple {
                position: vectors(a.particle.position, b.particle.position),
                velocity: vectors(a.particle.velocity, b.particle.velocity),
                acceleration: vectors(a.acceleration, b.acceleration),
                mu: lanes(a.particle.mass, b.particle.mass * is_second) * gravity.g,
                radius: lanes(a.particle.radius, b.particle.radius),
                index: lanes(0.0, is_second) + 2.0 * number as f64,
            }
        };
        (self.couples).extend(self.sources.chunks(2).enumerate().map(couple));
        let owned = Correction::all(gravity).filter_map(|(id, correction)| {
            let owner = (self.sources.iter()).position(|source| source.particle.id == id)?;
            Some((owner, correction))
        });
        self.corrections.clear();
        self.corrections.extend(owned);
    }

    /// What `body` feels. If it is a source itself, `own_index` says which.
    pub fn read(&self, body: &Motion, own_index: Option<usize>, gravity: &Gravity) -> Reading {
        let mut reading = self.read_newtonian(body, own_index, gravity.g);
        if reading.surroundings.is_near_surface {
            self.look_closer(body, own_index, gravity.g, &mut reading);
        }
        let mut add = |terms: Option<Derivatives>, mass: f64| {
            for (sum, term) in reading.derivatives.iter_mut().zip(terms.iter().flatten()) {
                *sum += term * (gravity.g * mass);
            }
        };
        for &(index, correction) in &self.corrections {
            let owner = &self.sources[index];
            if own_index == Some(index) {
                for (_, other) in self.others(own_index) {
                    add(correction.on(other, owner, gravity.g), -other.particle.mass);
                }
            } else {
                add(correction.on(body, owner, gravity.g), owner.particle.mass);
            }
        }
        reading
    }

    fn read_newtonian(&self, body: &Motion, own_index: Option<usize>, g: f64) -> Reading {
        let own = &body.particle;
        let [position, velocity, acceleration] =
            [own.position, own.velocity, body.acceleration].map(Vector::<f64x2>::splat);
        let own_mu = f64x2::splat(own_index.map_or(0.0, |_| g * own.mass.abs()));
        let own_lane = f64x2::splat(own_index.map_or(-1.0, |index| index as f64));
        let mut sums = [Vector::<f64x2>::default(); 3];
        let [mut total, mut weighted, mut fastest, mut is_near] = [f64x2::ZERO; 4];
        let [mut tide, mut next_tide, mut partner] = [f64x2::ZERO; 3];
        for source in &self.couples {
            let r = source.position - position;
            let v = source.velocity - velocity;
            let a = source.acceleration - acceleration;
            let is_other = source.index.simd_ne(own_lane);
            let near = (source.radius + own.radius) * NEAR_SURFACE;
            is_near |= r.dot(r).simd_le(near * near) & is_other;
            let inverse_square = r.inverse_square() & is_other;
            let inverse_cube = inverse_square * inverse_square.sqrt();
            let passing = v.dot(v) * inverse_square;
            let alpha = r.dot(v) * inverse_square;
            let beta = (passing + r.dot(a) * inverse_square + alpha * alpha) * 3.0;
            let (alpha, strength) = (alpha * 3.0, source.mu * inverse_cube);
            let jerk = v - r * alpha;
            sums[0] += r * strength;
            sums[1] += jerk * strength;
            sums[2] += (a - jerk * (alpha + alpha) - r * beta) * strength;

            // The scheme's error goes with the sixth power of each source's rate.
            let size = source.mu.abs() * inverse_square;
            total += size;
            weighted += size * passing * passing * passing;
            fastest = fastest.fast_max(passing);
            let own_tide = strength.abs() + own_mu * inverse_cube;
            partner = own_tide.simd_gt(tide).select(source.index, partner);
            next_tide = next_tide.fast_max(tide.fast_min(own_tide));
            tide = tide.fast_max(own_tide);
        }
        let sum = |lanes: f64x2| lanes.to_array()[0] + lanes.to_array()[1];
        let most = |lanes: f64x2| lanes.to_array()[0].max(lanes.to_array()[1]);
        let mut surroundings = Surroundings {
            next_tide: most(next_tide),
            is_near_surface: is_near.any(),
            ..Surroundings::default()
        };
        let (tides, partners) = (tide.to_array(), partner.to_array());
        let first = usize::from(tides[1] > tides[0]);
        (surroundings.tide, surroundings.partner) = (tides[first], partners[first] as usize);
        if partners[0] != partners[1] {
            surroundings.next_tide = surroundings.next_tide.max(tides[1 - first]);
        }
        Reading {
            derivatives: sums.map(|vector| vector.reduce(sum)),
            surroundings,
            contact: None,
            passing: rough_cube_root(sum(weighted) / (sum(total) + f64::MIN_POSITIVE)),
            longest_step: MAX_PASSING / most(fastest).sqrt(),
            attraction: sum(total),
        }
    }

    #[cold]
    fn look_closer(&self, body: &Motion, own_index: Option<usize>, g: f64, reading: &mut Reading) {
        for (index, source) in self.others(own_index) {
            let encounter = Encounter::between(&body.particle, &source.particle, g);
            if !encounter.is_near_surface() {
                continue;
            }
            if encounter.touches() {
                reading.contact = Some(index);
                return;
            }
            reading.longest_step = reading.longest_step.min(encounter.time_clear());
        }
    }

    fn others(&self, own_index: Option<usize>) -> impl Iterator<Item = (usize, &Motion)> {
        (self.sources.iter().enumerate()).filter(move |(index, _)| Some(*index) != own_index)
    }
}
