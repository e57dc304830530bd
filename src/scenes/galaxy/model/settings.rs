use super::addition::{Missile, Spin};
use crate::physics::SoftenedGravity;
use crate::raster::starlight::Colouring;
use crate::runtime::{Kind, Limits, Slot, Table};
use crate::{limits, properties};

/// What [`Settings::count`] may be.
pub const COUNT: Limits = limits!(0, 1000000);
/// In degrees from face on. Further than this, a throw could not be aimed.
pub const TILT: Limits = limits!(0, 80);

properties! {
    /// What makes the stars and moves them. It holds for the whole story, the past too.
    pub struct Settings(_: ()) {
        /// How many stars a preset has. Setting it returns to the start, unless a replay is under way.
        "count" count: u32 = 100_000, Kind::Whole(COUNT);
        /// The gravitational constant.
        "G" g: f64 = 1.0, Kind::Number(limits!(0, 1e6));
        /// What is added to the square of each distance.
        "softening" softening: f64 = 16.0, Kind::Number(limits!(1e-12, 1e12));
        /// The time that one step covers.
        "dt" dt: f64 = 0.625, Kind::Number(limits!(0, 1000));
    }
}

properties! {
    /// How the Galaxy is watched, and what is in the hand.
    pub struct Look(_: ()) {
        /// What the colour of a star shows.
        "colour" colouring: Colouring = Colouring::Origin, Kind::Choice(&Colouring::NAMES);
        /// How many degrees from face on the plane is seen.
        "tilt" tilt: f64 = 0.0, Kind::Number(TILT);
        /// How fast it plays, if the device keeps up. The steps stay the same.
        "speed" speed: f64 = 1.0, Kind::Number(limits!(0.01, 4));
        /// What a drag throws.
        "throws" throws: Missile = Missile::Body, Kind::Choice(Missile::NAMES);
        /// Which way a galaxy turns that a drag throws. The presets turn clockwise.
        "spin" spin: Spin = Spin::Clockwise, Kind::Choice(Spin::NAMES);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::usual(())
    }
}

impl Settings {
    /// The law of gravity that these settings give.
    pub fn law(&self) -> SoftenedGravity {
        SoftenedGravity {
            g: self.g,
            softening: self.softening,
        }
    }
}

impl Slot for Colouring {
    fn get(&self) -> Option<f64> {
        Some(*self as usize as f64)
    }

    fn put(&mut self, index: f64) {
        *self = Self::ALL[index as usize];
    }
}
