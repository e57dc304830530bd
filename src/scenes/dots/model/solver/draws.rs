//! Random choices.

use crate::physics::Random;
use crate::physics::wells::field::nearest_on_field;
use glam::DVec2;

/// One of the numbers below `choices`.
pub fn index(choices: usize, random: &mut Random) -> usize {
    (random.unit() * choices as f64) as usize
}

/// Uniform in a disc.
pub fn within(radius: f64, random: &mut Random) -> DVec2 {
    loop {
        let offset = random.offset(1.0);
        if offset.length_squared() <= 1.0 {
            return offset * radius;
        }
    }
}

/// A whole pixel of the field, within `radius` of `point`. Whole pixels keep documents short.
pub fn place_near(point: DVec2, radius: f64, random: &mut Random) -> DVec2 {
    nearest_on_field((point + within(radius, random) + 0.5).floor())
}
