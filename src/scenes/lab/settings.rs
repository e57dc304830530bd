//! The Lab's property tables taken together, and the laws that a page or script insists on.

use super::model::{Laws, Notes, Timing, Units, World};
use super::view::{Display, View};
use crate::runtime::document::Value;
use crate::runtime::{Property, Setting, Table};

/// Every property. A law is logged, the timing is only undone, and the display is neither.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Settings {
    pub laws: Laws,
    pub timing: Timing,
    pub display: Display,
}

impl Settings {
    /// Those of a moment, with its notes and its view.
    pub fn of(world: &World, notes: &Notes, view: &View) -> Self {
        Self {
            laws: world.laws(),
            timing: notes.timing,
            display: view.display,
        }
    }

    /// Their keys.
    pub fn keys() -> Vec<&'static str> {
        [Laws::KEYS, Timing::KEYS, Display::KEYS].concat()
    }

    /// Their rows for the API, with the defaults in `usual`. That reads the walls' restitution and
    /// static friction as numbers, also while they follow another.
    pub fn describe(mut self, usual: Self, units: &'static Units) -> Vec<Property> {
        self.laws.wall_restitution = Some(self.laws.restitution_of_walls());
        self.laws.static_friction = Some(self.laws.friction_at_rest());
        let mut rows = self.laws.describe(usual.laws, units);
        rows.extend(self.timing.describe(usual.timing, ()));
        rows.extend(self.display.describe(usual.display, units));
        rows
    }
}

/// The laws that mean something else in other units. The rest are switches and ratios.
const WITH_UNIT: [&str; 2] = ["gravity", "explosion"];

/// Laws that outrank those of every preset and lesson, each with the units that it was given in.
#[derive(Default)]
pub struct Pins(Vec<(Setting, &'static Units)>);

impl Pins {
    /// Pins a law that has been checked in `units`. A value of `null` lets it go.
    pub fn pin(&mut self, setting: Setting, units: &'static Units) {
        self.0.retain(|(pinned, _)| pinned.key != setting.key);
        if setting.value != Value::Null {
            self.0.push((setting, units));
        }
    }

    /// `laws`, with those of the pins in their place that mean something in `units`.
    pub fn over(&self, mut laws: Laws, units: &'static Units) -> Laws {
        for (setting, given_in) in &self.0 {
            if *given_in == units || !WITH_UNIT.contains(&setting.key) {
                laws = laws.with(setting, units).unwrap_or(laws);
            }
        }
        laws
    }
}
