//! Picard iteration of one collocation step: the accelerations at the nodes give positions, and
//! those give better accelerations, until the two agree.
//!
//! A force is evaluated again only when its two bodies have moved enough to change it. In the solar
//! system most pairs need one evaluation, and Earth and the Moon six.

use super::gauss::{self, AT_LAST_NODE, INTEGRALS, NODES, NodeVector, STAGES, couple, set_couple};
use super::survey::{Pair, Survey};
use super::track::Track;
use crate::orbital::gravity::Gravity;
use crate::orbital::lanes::{TINY, Vector};
use glam::DVec3;
use std::hint::black_box;
use wide::{f64x2, f64x8};

/// An outdated force may move a body by this part of the distance to its partner, in one step.
const TOLERANCE: f64 = 1e-14;
/// A body's positions are worked out again once it has shifted this part of a force's slack.
const BODY_SLACK: f64 = 0.25;
/// Where forces cancel, what is left is rounding, and that never stops changing.
const MAX_PASSES: usize = 15;
/// A force is weak if moving its bodies by some distance feeds back less than this part of it.
const WEAK_FEEDBACK: f64 = 1e-4;
/// Weak forces wait this many passes for the strong ones to settle.
const WEAK_INTERVAL: usize = 3;
/// The work of one evaluation of a force, and of one body's new positions.
const FORCE_WORK: usize = 4;
const BODY_WORK: usize = 8;

/// Buffers that are kept from step to step.
#[derive(Debug, Default)]
pub struct Iteration {
    bodies: Vec<Body>,
    strong: Vec<Force>,
    weak: Vec<Force>,
    /// What each force last gave, per unit of GM.
    fields: Vec<NodeVector>,
    step: f64,
    work: usize,
}

/// One body at all the nodes.
#[derive(Clone, Copy, Debug, Default)]
struct Body {
    /// How far it is from where the step began.
    displacement: NodeVector,
    /// The forces as last evaluated.
    acceleration: NodeVector,
    /// G times its mass.
    mu: f64,
    /// The distance to the body whose tide on it is strongest.
    partner_distance: f64,
    /// How far the passes so far have shifted it at the last node, added up.
    shifted: f64,
    /// Whether `acceleration` has changed in this pass.
    is_changed: bool,
    /// How far it had shifted when `displacement` was worked out.
    displaced: f64,
}

/// One term of the attraction between two bodies.
#[derive(Clone, Copy, Debug)]
struct Force {
    law: Law,
    /// For a correction, the first is its owner.
    indices: [usize; 2],
    offset: DVec3,
    /// Its place in `fields`.
    slot: usize,
    /// How far its bodies may shift before it is evaluated again.
    slack: f64,
    /// How far they had shifted when it last was.
    shifted: f64,
}

#[derive(Clone, Copy, Debug)]
enum Law {
    Newton,
    Relativity,
    Oblateness,
    Tide,
}

impl Iteration {
    /// Corrects the guessed accelerations in `tracks`, and returns the work that it took.
    pub fn solve(
        &mut self,
        tracks: &mut [Track],
        survey: &Survey,
        step: f64,
        gravity: &Gravity,
    ) -> usize {
        (self.step, self.work) = (step, BODY_WORK + FORCE_WORK * survey.pairs.len());
        self.list_bodies(tracks, survey, gravity.g);
        self.list_forces(tracks, survey, gravity);
        let (mut strong, mut weak) = (
            std::mem::take(&mut self.strong),
            std::mem::take(&mut self.weak),
        );
        for pass in 0..MAX_PASSES {
            let mut is_moving = self.evaluate_outdated(&mut strong, tracks, gravity);
            if !is_moving || pass % WEAK_INTERVAL == 0 {
                is_moving |= self.evaluate_outdated(&mut weak, tracks, gravity);
            }
            if !is_moving && pass > 0 {
                break;
            }
            self.adopt(tracks);
        }
        (self.strong, self.weak) = (strong, weak);
        self.work
    }

    fn list_bodies(&mut self, tracks: &[Track], survey: &Survey, g: f64) {
        self.bodies.resize(tracks.len(), Body::default());
        for ((body, track), around) in self.bodies.iter_mut().zip(tracks).zip(&survey.surroundings)
        {
            let partner = &tracks[around.partner].particle;
            body.acceleration = NodeVector::default();
            body.mu = g * track.particle.mass;
            body.partner_distance = track.particle.position.distance(partner.position);
            (body.shifted, body.displaced) = (0.0, f64::NEG_INFINITY);
            body.is_changed = true;
        }
    }

    fn list_forces(&mut self, tracks: &[Track], survey: &Survey, gravity: &Gravity) {
        self.strong.clear();
        self.weak.clear();
        for pair in &survey.pairs {
            self.list(Law::Newton, pair, 1.0);
        }
        let pairs_of = |owner: u32| {
            let index = tracks.iter().position(|track| track.particle.id == owner);
            survey
                .pairs
                .iter()
                .filter_map(move |pair| match pair.indices {
                    [first, _] if Some(first) == index => Some(*pair),
                    [first, second] if Some(second) == index => Some(Pair {
                        indices: [second, first],
                        offset: -pair.offset,
                        tide: pair.tide,
                    }),
                    _ => None,
                })
        };
        if let Some(law) = gravity.relativity {
            for pair in pairs_of(law.body) {
                let [a, b] = pair.indices.map(|index| tracks[index].particle.velocity);
                // A shift acts through the velocity, as if it were made in a tenth of the step.
                let sweep = (pair.offset.length_squared() * a.distance_squared(b)).sqrt();
                self.list(
                    Law::Relativity,
                    &pair,
                    10.0 * sweep / (self.step * law.c * law.c),
                );
            }
        }
        if let Some(law) = gravity.oblateness {
            for pair in pairs_of(law.body) {
                let square = pair.offset.length_squared();
                if law.reaches(square) {
                    self.list(
                        Law::Oblateness,
                        &pair,
                        6.0 * law.j2.abs() * law.radius * law.radius / square,
                    );
                }
            }
        }
        if let Some(law) = gravity.tide {
            let is_moon = |pair: &Pair| tracks[pair.indices[1]].particle.id == law.moon;
            if let Some(pair) = pairs_of(law.body).find(is_moon) {
                self.list(Law::Tide, &pair, law.lead.abs() + law.level.abs());
            }
        }
        (self.fields).resize(self.strong.len() + self.weak.len(), NodeVector::default());
    }

    /// Adds a force whose gradient is `size` times that of the pair's Newtonian attraction.
    #[inline]
    fn list(&mut self, law: Law, pair: &Pair, size: f64) {
        let feedback = size * pair.tide * self.step * self.step;
        let [a, b] = pair
            .indices
            .map(|index| self.bodies[index].partner_distance);
        let force = Force {
            law,
            indices: pair.indices,
            offset: pair.offset,
            slot: self.strong.len() + self.weak.len(),
            slack: TOLERANCE * (if a < b { a } else { b }) / (feedback + TINY),
            shifted: f64::NEG_INFINITY,
        };
        match feedback < WEAK_FEEDBACK {
            true => self.weak.push(force),
            false => self.strong.push(force),
        }
    }

    /// Returns whether any of `forces` was outdated.
    fn evaluate_outdated(
        &mut self,
        forces: &mut [Force],
        tracks: &[Track],
        gravity: &Gravity,
    ) -> bool {
        let before = self.work;
        for force in forces {
            let [i, j] = force.indices;
            let shifted = self.bodies[i].shifted + self.bodies[j].shifted;
            if shifted - force.shifted > force.slack {
                self.evaluate(force, tracks, gravity);
                force.shifted = shifted;
            }
        }
        self.work > before
    }

    #[inline(always)]
    fn evaluate(&mut self, force: &Force, tracks: &[Track], gravity: &Gravity) {
        for index in force.indices {
            let body = &self.bodies[index];
            if body.shifted - body.displaced > BODY_SLACK * force.slack {
                self.displace(index, &tracks[index]);
            }
        }
        let Ok([first, second]) = self.bodies.get_disjoint_mut(force.indices) else {
            return;
        };
        let last = &mut self.fields[force.slot];
        let mu = first.mu;
        let Gravity {
            relativity,
            oblateness,
            tide,
            ..
        } = gravity;
        match (force.law, relativity, oblateness, tide) {
            (Law::Relativity, Some(law), ..) => {
                let v = relative_velocity(force.indices.map(|index| &tracks[index]), self.step);
                attract(first, second, force, last, |r, at| {
                    law.acceleration(mu, r, couple(&v, at))
                });
            }
            (Law::Tide, .., Some(law)) => {
                attract(first, second, force, last, |r, _| law.acceleration(r))
            }
            (Law::Oblateness, _, Some(law), _) => {
                attract(first, second, force, last, |r, _| law.acceleration(r))
            }
            _ => attract(first, second, force, last, |r, _| {
                let square = r.dot(r) + TINY;
                r * (f64x2::splat(-1.0) / (square * square.sqrt()))
            }),
        }
        (first.is_changed, second.is_changed) = (true, true);
        self.work += FORCE_WORK;
    }

    #[inline(never)]
    fn displace(&mut self, index: usize, track: &Track) {
        let (body, step) = (&mut self.bodies[index], self.step);
        let velocity = track.particle.velocity.to_array();
        for ((displacement, acceleration), velocity) in body
            .displacement
            .iter_mut()
            .zip(&track.acceleration)
            .zip(velocity)
        {
            // Left to itself the compiler turns the table into constants, which wasm loads slowly.
            let fall = gauss::transform(black_box(&INTEGRALS[1]), acceleration) * step;
            *displacement =
                ((f64x8::from_array(*black_box(&NODES)) * velocity + fall) * step).to_array();
        }
        body.displaced = body.shifted;
        self.work += BODY_WORK;
    }

    /// Passes the new accelerations on to the tracks.
    fn adopt(&mut self, tracks: &mut [Track]) {
        for (body, track) in self.bodies.iter_mut().zip(tracks) {
            if std::mem::take(&mut body.is_changed) {
                let mut shift = |axis: usize| {
                    let [new, old] =
                        [body.acceleration[axis], track.acceleration[axis]].map(f64x8::from_array);
                    track.acceleration[axis] = new.to_array();
                    gauss::weigh(new - old, &AT_LAST_NODE.position).abs()
                };
                body.shifted += (shift(0) + shift(1) + shift(2)) * self.step * self.step;
            }
        }
    }
}

/// Replaces the `last` field of `first` at `second` in the accelerations of both. `field` gives the
/// new one per unit of GM, from their separation at a couple of nodes.
#[inline(always)]
fn attract(
    first: &mut Body,
    second: &mut Body,
    force: &Force,
    last: &mut NodeVector,
    field: impl Fn(Vector<f64x2>, usize) -> Vector<f64x2>,
) {
    let (offset, first_mu, second_mu) = (
        Vector::splat(force.offset),
        first.mu.into(),
        second.mu.into(),
    );
    for at in 0..STAGES / 2 {
        let field = field(
            couple(&second.displacement, at) - couple(&first.displacement, at) + offset,
            at,
        );
        let change = if force.shifted.is_finite() {
            field - couple(last, at)
        } else {
            field
        };
        set_couple(last, at, field);
        let pulled = couple(&second.acceleration, at) + change * first_mu;
        set_couple(&mut second.acceleration, at, pulled);
        let pulled = couple(&first.acceleration, at) - change * second_mu;
        set_couple(&mut first.acceleration, at, pulled);
    }
}

/// How the second moves as seen from the first, at the nodes.
fn relative_velocity([first, second]: [&Track; 2], step: f64) -> NodeVector {
    let start = second.particle.velocity - first.particle.velocity;
    std::array::from_fn(|axis| {
        let difference = f64x8::from_array(second.acceleration[axis])
            - f64x8::from_array(first.acceleration[axis]);
        let gain = gauss::transform(black_box(&INTEGRALS[0]), &difference.to_array());
        (gain * step + start[axis]).to_array()
    })
}
