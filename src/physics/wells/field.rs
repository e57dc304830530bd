//! What every level has in common. Lengths are in px from the top left.

use crate::Body;
use glam::DVec2;

/// The size of the field.
pub const FIELD: DVec2 = DVec2::new(1200.0, 800.0);
/// How far past an edge the dot may stray.
pub const OVERSHOOT: f64 = 100.0;
/// The radius of the target's hitbox.
pub const TARGET_RADIUS: f64 = 32.0;
/// The dot at the moment of launch.
pub const LAUNCH: Body = Body {
    position: DVec2::new(32.0, FIELD.y / 2.0),
    velocity: DVec2::new(400.0, 0.0),
    mass: 0.0,
    radius: 8.0,
};
/// The dot touches the target when their centres are this far apart.
pub const HIT_DISTANCE: f64 = LAUNCH.radius + TARGET_RADIUS;

/// Whether a well or the target may stand at `point`.
pub fn is_on_field(point: DVec2) -> bool {
    point.cmpge(DVec2::ZERO).all() && point.cmple(FIELD).all()
}

/// The point of the field that is nearest to `point`.
pub fn nearest_on_field(point: DVec2) -> DVec2 {
    point.max(DVec2::ZERO).min(FIELD)
}
