//! The table of units: their sizes, their symbols, when each is shown, and how people spell them.

use std::f64::consts::PI;

/// In metres.
pub const AU: f64 = 149_597_870_700.0;
/// In seconds.
pub const DAY: f64 = 86_400.0;
/// The Julian year, in seconds.
pub const YEAR: f64 = 365.25 * DAY;
/// Nature's gravitational constant.
pub const G: f64 = 6.6743e-11;

/// One row of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    /// In English.
    pub symbol: &'static str,
    /// In the scene's units, which for angles are degrees.
    pub size: f64,
    /// The string that translates its symbol, if any does.
    pub key: &'static str,
    /// What follows the symbol in any language.
    pub power: &'static str,
    /// The least value that it suits. Units that are only read suit none.
    suits: f64,
    /// Other ways to write it, as [`plain`] leaves them.
    spellings: &'static str,
}

/// A unit that is only read.
const fn unit(symbol: &'static str, size: f64, spellings: &'static str) -> Unit {
    Unit {
        symbol,
        size,
        key: "",
        power: "",
        suits: f64::INFINITY,
        spellings,
    }
}

impl Unit {
    const fn shown(self, key: &'static str, suits: f64) -> Self {
        Self { key, suits, ..self }
    }

    const fn squared(self) -> Self {
        Self {
            size: self.size * self.size,
            suits: self.suits * self.suits,
            power: "²",
            spellings: "",
            ..self
        }
    }
}

#[allow(missing_docs)]
#[rustfmt::skip]
impl Unit {
    pub const NONE: Self = unit("", 1.0, "");
    pub const AU: Self = unit("au", AU, "au ae astronomicalunits").shown("unit.au", 1.5e10);
    pub const GIGAMETRE: Self = unit("Gm", 1e9, "").shown("unit.Gm", f64::INFINITY);
    pub const KILOMETRE: Self = unit("km", 1e3, "km kilometer kilometers kilometre kilometres").shown("unit.km", 1e3);
    pub const METRE: Self = unit("m", 1.0, "m meter meters metre metres").shown("unit.m", 0.0);
    pub const YEAR: Self = unit("yr", YEAR, "yr y a year years jaar jaren j").shown("unit.yr", 2.0 * YEAR);
    pub const DAY: Self = unit("d", DAY, "d day days dag dagen").shown("unit.d", DAY);
    pub const HOUR: Self = unit("h", 3600.0, "h hr hour hours u uur").shown("unit.h", 3600.0);
    pub const SECOND: Self = unit("s", 1.0, "s sec second seconds seconde seconden").shown("unit.s", 0.0);
}

// In each list, the units that are shown come first, from large to small.
#[rustfmt::skip]
const LENGTHS: &[Unit] = &[
    unit("light-years", 299_792_458.0 * YEAR, "ly lightyear lightyears lichtjaar").shown("unit.ly", 9.5e15),
    Unit::AU,
    unit("million km", 1e9, "millionkm miljoenkm").shown("unit.gm", 1e9),
    Unit::KILOMETRE,
    Unit::METRE,
    Unit::GIGAMETRE,
    unit("cm", 1e-2, "cm"),
    unit("mm", 1e-3, ""),
    unit("pc", AU * 648_000.0 / PI, "pc parsec"),
    // The IAU's nominal radii.
    unit("R☉", 6.957e8, "rsun rsol r☉ r⊙ solarradii rzon"),
    unit("R⊕", 6.3781e6, "rearth r⊕ earthradii raarde"),
    unit("RJ", 7.1492e7, "rjup rjupiter rj"),
];
const AREAS: &[Unit] = &[
    Unit::AU.squared(),
    Unit::KILOMETRE.squared(),
    Unit::METRE.squared(),
];
const DURATIONS: &[Unit] = &[
    Unit::YEAR,
    Unit::DAY,
    Unit::HOUR,
    unit("min", 60.0, "min minute minutes minuut minuten").shown("unit.min", 60.0),
    Unit::SECOND,
    unit("ms", 1e-3, ""),
];
#[rustfmt::skip]
const MASSES: &[Unit] = &[
    unit("kg", 1.0, "kg kilo kilogram kilograms").shown("unit.kg", 0.0),
    unit("g", 1e-3, "g gram grams"),
    unit("t", 1e3, "tonne tonnes"),
    // Their GM is known to more digits than their mass.
    unit("M☉", 1.327_124_400_412_794_2e20 / G, "msun msol m☉ m⊙ solarmass solarmasses mzon zonsmassa zonsmassas"),
    unit("M⊕", 3.986_004_355_07e14 / G, "mearth m⊕ earthmass earthmasses maarde aardmassa aardmassas"),
    unit("MJ", 1.266_865_319e17 / G, "mjup mjupiter mj jupitermasses"),
];
/// Any length over any duration is read as well.
const VELOCITIES: &[Unit] = &[
    unit("km/s", 1e3, "").shown("unit.kmps", 1e3),
    unit("m/s", 1.0, "").shown("unit.mps", 0.0),
    unit("mm/s", 1e-3, ""),
];
const ACCELERATIONS: &[Unit] = &[unit("m/s²", 1.0, "ms2 nkg").shown("", 0.0)];
const MOMENTA: &[Unit] = &[unit("kg·m/s", 1.0, "kgms kgms1 ns").shown("", 0.0)];
const ENERGIES: &[Unit] = &[
    unit("J", 1.0, "j joule joules").shown("", 0.0),
    unit("kJ", 1e3, "kj"),
    unit("MJ", 1e6, ""),
];
const FORCES: &[Unit] = &[
    unit("N", 1.0, "n newton newtons").shown("", 0.0),
    unit("kN", 1e3, "kn"),
];
const STIFFNESSES: &[Unit] = &[
    unit("N/m", 1.0, "nm nm1").shown("", 0.0),
    unit("N/cm", 1e2, "ncm"),
    unit("kN/m", 1e3, "knm"),
];
const DRAGS: &[Unit] = &[unit("kg/m", 1.0, "kgm kgm1").shown("", 0.0)];
const ANGLES: &[Unit] = &[
    // A file in another encoding has the replacement character for its degree sign.
    unit("°", 1.0, "deg ° degree degrees graden \u{fffd}").shown("", 0.0),
    unit("rad", 180.0 / PI, "rad radians radialen"),
];

/// What a number measures.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Dimension {
    Mass,
    Length,
    Area,
    Duration,
    Velocity,
    Acceleration,
    Momentum,
    Energy,
    Angle,
    Force,
    /// Of a spring.
    Stiffness,
    /// A force for each speed squared.
    Drag,
}

/// For each dimension in order: its name in the API, its units, and its symbol in pixels and frames.
const DIMENSIONS: [(Dimension, &str, &[Unit], &str); 12] = [
    (Dimension::Mass, "mass", MASSES, "px²"),
    (Dimension::Length, "length", LENGTHS, "px"),
    (Dimension::Area, "area", AREAS, "px²"),
    (Dimension::Duration, "duration", DURATIONS, "s"),
    (Dimension::Velocity, "velocity", VELOCITIES, "px/frame"),
    (
        Dimension::Acceleration,
        "acceleration",
        ACCELERATIONS,
        "px/frame²",
    ),
    (Dimension::Momentum, "momentum", MOMENTA, "px³/frame"),
    (Dimension::Energy, "energy", ENERGIES, "px⁴/frame²"),
    (Dimension::Angle, "angle", ANGLES, "°"),
    (Dimension::Force, "force", FORCES, "px³/frame²"),
    (Dimension::Stiffness, "stiffness", STIFFNESSES, "px²/frame²"),
    (Dimension::Drag, "drag", DRAGS, "px"),
];

impl Dimension {
    /// Each with its name in the API.
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        DIMENSIONS.iter().map(|row| (row.0, row.1))
    }

    /// Its units in the table.
    pub fn units(self) -> &'static [Unit] {
        DIMENSIONS[self as usize].2
    }

    /// The size in SI of a unit as someone has `written` it. Only a symbol minds its case: `mm`.
    pub fn size_of(self, written: &str) -> Option<f64> {
        let is_symbol = |unit: &&Unit| written.strip_suffix(unit.power) == Some(unit.symbol);
        match self.units().iter().find(is_symbol) {
            Some(unit) => Some(unit.size),
            None if self == Self::Velocity => ratio(written, "", "").map(|[a, b]| a / b),
            None => spelled(self.units(), &plain(written)),
        }
    }
}

/// The units in which a scene is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitSystem {
    /// Metres, kilograms and seconds, at any size.
    Si,
    /// Counted in SI, and told in whatever suits the size: km, au, days.
    Astronomical,
    /// Pixels and frames.
    Pixels,
    /// The scene has units of its own, which have no names.
    Nameless,
}

impl UnitSystem {
    /// The unit in which to tell `value`.
    pub fn unit_for(self, dimension: Dimension, value: f64) -> Unit {
        let mut units = dimension.units().iter().copied();
        // One year is told as that, though a year and a half is told in days.
        let suits = |unit: &Unit| value.abs() >= unit.suits || value.abs() == unit.size;
        let found = match self {
            Self::Pixels => Some(unit(DIMENSIONS[dimension as usize].3, 1.0, "")),
            Self::Nameless if dimension != Dimension::Angle => None,
            Self::Astronomical => units.find(suits),
            _ => units.find(|unit| unit.size == 1.0),
        };
        found.unwrap_or(Unit::NONE)
    }
}

/// In lower case, without what only decorates a word.
pub fn plain(text: &str) -> String {
    let kept = text
        .chars()
        .filter(|letter| !" _.'^*·-⁻/".contains(*letter));
    let level = |letter| match letter {
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        _ => letter,
    };
    kept.map(level).flat_map(char::to_lowercase).collect()
}

/// The sizes of the length and the duration in a unit that has one over the other, each to its
/// power: `km/s`, `km per s`, `km s⁻¹` or `km³/s²`.
pub fn ratio(written: &str, above: &str, below: &str) -> Option<[f64; 2]> {
    let unit = plain(written).replace("per", "");
    let unit = unit
        .strip_suffix('1')
        .unwrap_or(&unit)
        .strip_suffix(below)?;
    unit.char_indices().find_map(|(at, _)| {
        let length = spelled(LENGTHS, unit[..at].strip_suffix(above)?)?;
        Some([length, spelled(DURATIONS, &unit[at..])?])
    })
}

fn spelled(units: &[Unit], word: &str) -> Option<f64> {
    let is_meant = |unit: &&Unit| unit.spellings.split(' ').any(|known| known == word);
    let found = units.iter().filter(|_| !word.is_empty()).find(is_meant);
    found.map(|unit| unit.size)
}
