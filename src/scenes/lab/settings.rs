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

    /// Their rows for the API, with the defaults in `usual`. That reads the walls' restitution as a
    /// number, also while it follows the balls'.
    pub fn describe(mut self, usual: Self, units: &'static Units) -> Vec<Property> {
        self.laws.wall_restitution = Some(self.laws.restitution_of_walls());
        let mut rows = self.laws.describe(usual.laws, units);
        rows.extend(self.timing.describe(usual.timing, ()));
        rows.extend(self.display.describe(usual.display, units));
        rows
    }
}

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
            if *given_in == units || is_without_unit(setting.key) {
                laws = laws.with(setting, units).unwrap_or(laws);
            }
        }
        laws
    }
}

/// Whether the law `key` is a switch or a share, which means the same in any units.
fn is_without_unit(key: &str) -> bool {
    let mut laws = Laws::ideal();
    (laws.rows(Units::SI).iter())
        .any(|row| row.key == key && row.kind.limits().is_none_or(|limits| limits.max <= 1.0))
}
