//! The units that a spreadsheet's header may name.

use super::numerals::{Notation, TIMES_SIGNS, with_power_raised};
use crate::view::kit;
use crate::view::kit::units::{plain, ratio};

/// A date's unit is made of these: how it is written, and by which clock.
const DATE_WORDS: [&str; 9] = ["mjd", "jd", "cal", "iso", "str", "tdb", "tt", "utc", "ut"];

/// What a column measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Length,
    Speed,
    Mass,
    /// G times a mass.
    Attraction,
    Duration,
    /// In degrees.
    Angle,
    /// Its unit says how days are counted, and has no size.
    Date,
    None,
}

impl Dimension {
    /// The size of the `written` unit, which may start with a factor, as `10^24 kg` does.
    pub fn size_of(self, written: &str) -> Option<f64> {
        let raised = with_power_raised(written);
        let written =
            (raised.as_deref()).unwrap_or(written.trim_start_matches(TIMES_SIGNS).trim_start());
        let is_of_unit = |letter: char| letter.is_alphabetic() && !"eE".contains(letter);
        let (factor, unit) = match written.starts_with('1') {
            true => written.split_at(written.find(is_of_unit)?),
            false => ("1", written),
        };
        let (factor, unit) = (Notation::POINT.read(0, "", factor).ok()?, unit.trim());
        let size = match self {
            Self::Length => kit::Dimension::Length.size_of(unit),
            Self::Speed => kit::Dimension::Velocity.size_of(unit),
            Self::Mass => kit::Dimension::Mass.size_of(unit),
            Self::Attraction => ratio(unit, "3", "2")
                .map(|[length, time]| (length / time) * (length / time) * length),
            Self::Duration => kit::Dimension::Duration.size_of(unit),
            Self::Angle => kit::Dimension::Angle.size_of(unit),
            Self::Date => {
                let rest =
                    (DATE_WORDS.iter()).fold(plain(unit), |rest, word| rest.replace(word, ""));
                (!unit.is_empty() && rest.trim_matches(',').is_empty()).then_some(1.0)
            }
            Self::None => None,
        };
        size.map(|size| size * factor)
    }

    /// Whether a bare number of it is in SI units.
    pub fn is_physical(self) -> bool {
        matches!(
            self,
            Self::Length | Self::Speed | Self::Mass | Self::Attraction
        )
    }

    /// Units to suggest.
    pub fn examples(self) -> &'static str {
        match self {
            Self::Length => "m, km, au",
            Self::Speed => "m/s, km/s, au/d, au/yr",
            Self::Mass => "kg, M_sun, M_earth, M_jup",
            Self::Attraction => "m^3/s^2, km^3/s^2, au^3/d^2",
            Self::Duration => "s, h, d, yr",
            Self::Angle => "deg, rad",
            Self::Date => "JD, MJD, UTC, TDB",
            Self::None => "",
        }
    }
}
