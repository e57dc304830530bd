//! Looks at every pair before a step: how long the step may be, and who touches whom.
//!
//! The step follows from distances, speeds and masses, never from a summed acceleration, so forces
//! that cancel cannot shrink it.

use super::track::Track;
use crate::orbital::integrators::encounter::{Encounter, Surroundings};
use crate::orbital::lanes::TINY;
use glam::DVec3;

/// A step on a circular orbit, in radians.
const CIRCULAR_STEP: f64 = 1.4;
/// It shortens with the square of the radial speed, which heads for the singularity, and with the
/// radial acceleration, by these weights.
const RADIAL_SPEED_WEIGHT: f64 = 24.0;
const RADIAL_ACCELERATION_WEIGHT: f64 = 7.0;
/// A pair whose potential is under this part of its speed squared is barely deflected.
const BARELY_DEFLECTED: f64 = 1e-4;
/// The two weights count for this much in such a pair.
const FLYBY_WEIGHT: f64 = 0.3;

/// Two tracks, by index.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub indices: [usize; 2],
    /// From the first to the second.
    pub offset: DVec3,
    /// G times their mass, over their distance cubed.
    pub tide: f64,
}

/// What a look at every pair showed.
#[derive(Debug, Default)]
pub struct Survey {
    /// The pairs that attract.
    pub pairs: Vec<Pair>,
    /// For each track.
    pub surroundings: Vec<Surroundings>,
    /// The longest step that suits every pair.
    pub step: f64,
    /// A pair that touches.
    pub contact: Option<[usize; 2]>,
}

impl Survey {
    pub fn take(&mut self, tracks: &[Track], g: f64) {
        self.pairs.clear();
        self.surroundings.clear();
        (self.surroundings).resize(tracks.len(), Surroundings::default());
        (self.step, self.contact) = (f64::INFINITY, None);
        let mut fastest = 0.0;
        for (j, second) in tracks.iter().enumerate() {
            for (i, first) in tracks[..j].iter().enumerate() {
                let encounter = first.encounter(second, g);
                let offset = encounter.conic.offset;
                if encounter.is_near_surface() {
                    self.look_closer([i, j], &encounter);
                } else if encounter.strength == 0.0 && encounter.reach == 0.0 {
                    continue;
                }
                let inverse = 1.0 / (offset.length_squared() + TINY).sqrt();
                let tide = encounter.strength * inverse * inverse * inverse;
                let rate = squared_rate(&encounter, inverse);
                if rate > fastest {
                    fastest = rate;
                }
                self.surroundings[i].notice(j, tide);
                self.surroundings[j].notice(i, tide);
                self.pairs.push(Pair {
                    indices: [i, j],
                    offset,
                    tide,
                });
            }
        }
        self.step = self.step.min(1.0 / f64::sqrt(fastest));
    }

    #[cold]
    fn look_closer(&mut self, indices: [usize; 2], encounter: &Encounter) {
        for index in indices {
            self.surroundings[index].is_near_surface = true;
        }
        self.step = self.step.min(encounter.time_clear());
        if encounter.touches() {
            self.contact.get_or_insert(indices);
        }
    }
}

/// One over the square of a time in which a pair's attraction changes smoothly.
#[inline]
fn squared_rate(encounter: &Encounter, inverse_distance: f64) -> f64 {
    let conic = &encounter.conic;
    let closing = conic.offset.dot(conic.velocity) * inverse_distance;
    let (speed, radial) = (conic.velocity.length_squared(), closing * closing);
    let imbalance = (speed - radial - conic.mu * inverse_distance).abs();
    let potential = encounter.strength * inverse_distance;
    let unrest = RADIAL_SPEED_WEIGHT * radial + RADIAL_ACCELERATION_WEIGHT * imbalance;
    let turning = if potential < speed { speed } else { potential };
    let weight = if potential < BARELY_DEFLECTED * speed {
        FLYBY_WEIGHT
    } else {
        1.0
    };
    let sum = turning * (1.0 / (CIRCULAR_STEP * CIRCULAR_STEP)) + weight * unrest;
    sum * inverse_distance * inverse_distance
}
