use super::presets::Preset;
use crate::runtime::{Kind, Limits, Table};
use crate::{limits, properties};

/// How many orbs a Toy may be set to hold.
pub const MAX_ORBS: Limits = limits!(1, 2000);

properties! {
    /// The Toy's options. Its download has no room for their accessors.
    pub struct Settings(_: ()) {
        /// Launches are refused at this many orbs.
        "maxOrbs" max_orbs: u32 = 60, Kind::Whole(MAX_ORBS);
        /// Whether presets use the design's own numbers.
        "literalPresets" literal_presets: bool = false, Kind::Flag;
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::usual(())
    }
}

/// What holds at every moment of a run.
#[derive(Clone, Copy, Debug)]
pub struct Notes {
    pub settings: Settings,
    /// The preset that the scene came from.
    pub based_on: Option<Preset>,
}
