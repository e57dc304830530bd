//! The solar system's integrator as it stands on 1 January 2026. Today's sky goes on from there, and
//! so opens without waiting for 26 years to be computed by code that is not yet optimised.
//!
//! A test holds it to what running from J2000 gives, bit for bit, and says how to renew it.

use super::solar::solar_system;
use crate::physics::orbital::System;

const NUMBERS: &[f64] = &include!("2026.txt");

/// The waypoint, if `system` is the solar system at J2000 and passes it on the way to `time`.
pub fn on_the_way(system: &System, time: f64) -> Option<System> {
    let solar = (system.time() == 0.0 && time > 0.0).then(solar_system)?;
    let is_solar = *system.gravity() == solar.gravity
        && system.mergers().next().is_none()
        && system.followers().is_empty()
        && system.particles() == solar.particles();
    let waypoint = is_solar.then(|| System::from_numbers(NUMBERS))??;
    (waypoint.time() <= time).then_some(waypoint)
}
