use super::setup::{Setup, VIEW_LIMITS};
use super::solar;
use super::watchable::watchable_warp;
use crate::limits;
use crate::physics::orbital::{Particle, System};
use crate::runtime::{Kind, Limits};
use glam::DVec3;

/// What the simulated time per second may be.
const WARP_LIMITS: Limits = limits!(-1e18, 1e18);

crate::properties! {
    /// The settings that decide how the scene moves.
    pub struct Pace(scales: Scales) {
        /// Simulated seconds a second; negative runs backwards.
        "warp" warp: f64 = scales.warp, Kind::Number(WARP_LIMITS);
    }
}

impl Pace {
    pub fn is_backwards(self) -> bool {
        self.warp.is_sign_negative()
    }
}

/// The scales of a scene, fixed when it loads, that views and controls start from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scales {
    /// The middle of the first view.
    pub centre: DVec3,
    /// The half-width of the first view.
    pub view_radius: f64,
    /// A watchable amount of simulated time per second.
    pub warp: f64,
    /// The size of the largest mass, or in an empty sky the Sun's.
    pub mass: f64,
    /// Whether time zero is J2000, so that times are dates.
    pub is_dated: bool,
}

impl Scales {
    pub(crate) fn of(setup: &Setup) -> Self {
        let bodies = setup.particles();
        let (centre, view_radius) = match setup.view_radius {
            Some(radius) => (DVec3::ZERO, radius),
            None => frame(&bodies),
        };
        let mass = match bodies.is_empty() && solar::is_natural(setup.gravity.g) {
            true => solar::SUN_MASS,
            false => (bodies.iter().map(|body| body.mass.abs())).fold(0.0, f64::max),
        };
        let watchable = || {
            watchable_warp(
                &System::new(setup.gravity, 0.0, bodies),
                centre,
                view_radius,
            )
        };
        Self {
            centre,
            view_radius,
            warp: (setup.warp.unwrap_or_else(watchable)).clamp(1e-18, WARP_LIMITS.max),
            mass,
            is_dated: setup.is_dated,
        }
    }
}

/// The centre and half-width of a view that holds `bodies`, with room to move.
fn frame(bodies: &[Particle]) -> (DVec3, f64) {
    let weight: f64 = bodies.iter().map(|body| body.mass.abs()).sum();
    let moment = bodies.iter().map(|body| body.position * body.mass.abs());
    let centre = moment.sum::<DVec3>() / weight.max(f64::MIN_POSITIVE);
    let reach = |body: &Particle| 1.5 * body.position.distance(centre) + 3.0 * body.radius;
    match bodies.iter().map(reach).fold(0.0, f64::max) {
        radius if radius >= VIEW_LIMITS.min => (centre, radius.min(VIEW_LIMITS.max)),
        _ => (centre, 1.0),
    }
}
