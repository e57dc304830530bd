//! The one rule for ticks: they lie on the multiples of the smallest [`Round`] step that fits.

use super::notation::Precision;
use super::round::Round;

/// A value within this many steps of a tick is at that tick.
const ROUNDING: f64 = 1e-6;
/// The room that an axis leaves beyond its values, in steps.
const HEADROOM: f64 = 0.02;
const MAX_TICKS: u32 = 1000;

/// A range of values, with ticks on round ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// These and the step are powers of ten if it is logarithmic.
    ends: [f64; 2],
    step: Round,
    is_logarithmic: bool,
}

impl Axis {
    /// Exactly from `low` to `high`, in at most this many `steps`.
    pub fn between([low, high]: [f64; 2], steps: f64) -> Self {
        Self {
            ends: [low, high],
            step: Round::at_least((high - low) / steps),
            is_logarithmic: false,
        }
    }

    /// From a tick to a tick, holding zero, `low` and `high`, which take at most this many `steps`.
    pub fn covering([low, high]: [f64; 2], steps: f64) -> Self {
        let (low, high) = (low.min(0.0), high.max(0.0));
        let high = if high > low { high } else { 1.0 };
        let axis = Self::between([low, high], steps);
        let [bottom, top] = [low, high].map(|end| end / axis.step.size());
        // A hair beyond zero is rounding. A level line gets some room above it.
        let headroom = if top > ROUNDING { HEADROOM } else { -HEADROOM };
        let ticks = [(bottom + HEADROOM).floor(), (top + headroom).ceil()];
        Self {
            ends: ticks.map(|tick| axis.step.times(tick)),
            ..axis
        }
    }

    /// Over the whole powers of ten that hold two positive values, in at most this many `steps`.
    pub fn logarithmic([least, most]: [f64; 2], steps: f64) -> Self {
        let low = libm::log10(least).floor();
        let high = libm::log10(most).ceil().max(low + 1.0);
        Self {
            is_logarithmic: true,
            ..Self::between([low, high], steps.min(high - low))
        }
    }

    /// How far along `value` lies: 0 at the low end, and 1 at the high end.
    pub fn share(&self, value: f64) -> f64 {
        let [low, high] = self.ends;
        let along = if self.is_logarithmic {
            libm::log10(value)
        } else {
            value
        };
        (along - low) / (high - low)
    }

    /// The value that lies this `share` of the way along.
    pub fn value(&self, share: f64) -> f64 {
        let [low, high] = self.ends;
        self.value_along(low + share * (high - low))
    }

    /// The values at its ticks, rising.
    pub fn ticks(&self) -> impl ExactSizeIterator<Item = f64> {
        let [low, high] = self.ends.map(|end| end / self.step.size());
        let (first, last) = ((low - ROUNDING).ceil(), (high + ROUNDING).floor());
        let count = ((last - first + 1.0) as u32).min(MAX_TICKS);
        (0..count).map(move |tick| self.value_along(self.step.times(first + f64::from(tick))))
    }

    /// What tells its ticks apart, and no more.
    pub fn precision(&self) -> Precision {
        if self.is_logarithmic {
            Precision::AtMost(1)
        } else {
            Precision::Place(self.step.exponent)
        }
    }

    fn value_along(&self, along: f64) -> f64 {
        if self.is_logarithmic {
            libm::exp10(along)
        } else {
            along
        }
    }
}
