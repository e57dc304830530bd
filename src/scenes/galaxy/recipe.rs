use serde::{Deserialize, Serialize};

use super::picture::Colouring;
use super::presets::Preset;
use crate::limits;
use crate::physics::{Random, SoftenedGravity};
use crate::runtime::{Limits, Result};

/// What [`Settings::count`] may be.
pub const COUNT: Limits = limits!(0, 1000000);

/// The Galaxy's options.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The gravitational constant.
    pub g: f64,
    /// Added to d².
    pub softening: f64,
    /// The time that one step covers.
    pub dt: f64,
    /// How many bodies a preset has.
    pub count: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            g: 1.0,
            softening: 16.0,
            dt: 0.625,
            count: 100_000,
        }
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

    pub(super) fn check(&self) -> Result<()> {
        limits!(0, 1e6).check("G", self.g)?;
        limits!(1e-12, 1e12).check("softening", self.softening)?;
        limits!(0, 1000).check("dt", self.dt)?;
        COUNT.check("count", self.count.into()).map(drop)
    }
}

/// All that it takes to make a galaxy again. A save holds this, and not the bodies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub(super) settings: Settings,
    pub(super) preset: Preset,
    /// The seed of the layout that a reset replays.
    pub(super) layout: u32,
    /// Where the next layouts' seeds come from.
    pub(super) layouts: Random,
    pub(super) colouring: Colouring,
}
