//! The speed at which a scene opens, when it does not name one.

use crate::physics::orbital::{Particle, System, sort_by};
use glam::DVec3;

/// A typical body takes this many seconds over a radian of its orbit: seven over a turn.
const SECONDS_A_RADIAN: f64 = 1.1;
/// Or this many to go from the middle of the view to its edge.
const SECONDS_TO_EDGE: f64 = 5.0;
/// The typical massive body, which may be far quicker, turns by at most this many radians a second.
const FASTEST_MASSIVE: f64 = 10.0;
/// The interactions in a second that frames keep up with, with room for close passes to come.
const AFFORDABLE_WORK: f64 = 5e7;
/// About how many Hermite steps a body takes in a radian, and while a neighbour goes by.
const STEPS_A_RADIAN: f64 = 18.0;
const STEPS_A_PASSING: f64 = 4.0;
/// So many bodies stand for all.
const SAMPLE: usize = 500;

/// A warp at which the bodies in view are seen to move, and which can be computed in real time.
pub fn watchable_warp(system: &System, centre: DVec3, view_radius: f64) -> f64 {
    let (bodies, massive) = (system.particles(), system.massive());
    let radian = |body: &Particle| {
        let tide = |other: &Particle| {
            let distance = body.position.distance(other.position);
            system.g() * (body.mass.abs() + other.mass.abs()) / (distance * distance * distance)
        };
        let tides = massive.iter().map(tide).filter(|tide| tide.is_finite());
        1.0 / tides.fold(0.0, f64::max).sqrt()
    };
    let warp_for = |body: &Particle| {
        let to_edge = view_radius / body.velocity.length();
        (radian(body) / SECONDS_A_RADIAN).min(to_edge / SECONDS_TO_EDGE)
    };
    let mut seen = bodies.clone();
    seen.retain(|body| body.position.distance(centre) < 2.0 * view_radius);
    let seen = if seen.is_empty() { &bodies } else { &seen };
    let typical = lower_median(sample(seen).map(warp_for)).unwrap_or(1.0);
    let quickest = lower_median(sample(&massive).map(radian)).unwrap_or(f64::INFINITY);
    let steps = |body: &Particle| {
        let passing = |other: &Particle| {
            body.velocity.distance(other.velocity) / body.position.distance(other.position)
        };
        let fastest = massive
            .iter()
            .map(passing)
            .filter(|rate| rate.is_finite())
            .fold(0.0, f64::max);
        (STEPS_A_RADIAN / radian(body)).max(STEPS_A_PASSING * fastest)
    };
    let mean_steps = sample(&bodies).map(steps).sum::<f64>() / sample(&bodies).count() as f64;
    let work = mean_steps * bodies.len() as f64 * massive.len() as f64;
    (typical.min(FASTEST_MASSIVE * quickest)).min(AFFORDABLE_WORK / work)
}

fn sample(bodies: &[Particle]) -> impl Iterator<Item = &Particle> {
    bodies.iter().step_by(bodies.len() / SAMPLE + 1)
}

fn lower_median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
    sort_by(&mut values, |&value| value);
    values.get(values.len().saturating_sub(1) / 2).copied()
}
