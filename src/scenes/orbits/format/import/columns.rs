//! The columns of a spreadsheet of bodies, as we write them and as others name them.

use super::units::Dimension;
use crate::limits;
use crate::runtime::Limits;
use crate::view::kit::units::plain;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Name,
    X,
    Y,
    Z,
    Vx,
    Vy,
    Vz,
    Mass,
    Gm,
    Radius,
    Diameter,
    Colour,
    Date,
    Orbits,
    SemiMajorAxis,
    PeriapsisDistance,
    Eccentricity,
    Inclination,
    Node,
    Periapsis,
    MeanAnomaly,
    TrueAnomaly,
    PeriapsisDate,
    G,
}

/// Each column's heading in English and in Dutch, and its other spellings, as [`plain`] leaves
/// them. Of two columns that hold the same, the one whose spelling comes first is read.
#[rustfmt::skip]
const HEADINGS: [(Column, Dimension, [&str; 2], &str); 24] = {
    use {Column::*, Dimension as D};
    [
        (Name, D::None, ["name", "naam"], "fullname body object planet planeet lichaam label targetname designation pdes"),
        (X, D::Length, ["x", "x"], "x0 rx px posx xpos positionx xposition"),
        (Y, D::Length, ["y", "y"], "y0 ry py posy ypos positiony yposition"),
        (Z, D::Length, ["z", "z"], "z0 rz pz posz zpos positionz zposition"),
        (Vx, D::Speed, ["vx", "vx"], "vx0 velx xvel velocityx xvelocity xdot"),
        (Vy, D::Speed, ["vy", "vy"], "vy0 vely yvel velocityy yvelocity ydot"),
        (Vz, D::Speed, ["vz", "vz"], "vz0 velz zvel velocityz zvelocity zdot"),
        (Mass, D::Mass, ["mass", "massa"], "m"),
        (Gm, D::Attraction, ["GM", "GM"], "mu μ"),
        (Radius, D::Length, ["radius", "straal"], "meanradius"),
        (Diameter, D::Length, ["diameter", "diameter"], "middellijn"),
        (Colour, D::None, ["colour", "kleur"], "color"),
        (Date, D::Date, ["date", "datum"], "epoch epoche jd jdtdb datetimejd mjd"),
        (Orbits, D::None, ["orbits", "draait om"], "primary parent centre center centrum"),
        (SemiMajorAxis, D::Length, ["a", "a"], "semimajoraxis sma halvelangeas halvegroteas"),
        (PeriapsisDistance, D::Length, ["q", "q"], "qr periheliondistance periapsisdistance periheliondist"),
        (Eccentricity, D::None, ["e", "e"], "ecc ec eccentricity excentriciteit"),
        (Inclination, D::Angle, ["i", "i"], "inc incl in inclination inclinatie"),
        (Node, D::Angle, ["node", "knoop"], "om raan ascendingnode longitudeofascendingnode klimmendeknoop"),
        (Periapsis, D::Angle, ["periapsis", "periapsis"], "w peri argp argperi argumentofperiapsis argumentofperihelion omega ω"),
        (MeanAnomaly, D::Angle, ["mean anomaly", "middelbare anomalie"], "ma m0"),
        (TrueAnomaly, D::Angle, ["true anomaly", "ware anomalie"], "ta nu ν"),
        (PeriapsisDate, D::Date, ["tp", "tp"], "tpjd periheliontime"),
        (G, D::None, ["G", "G"], ""),
    ]
};

impl Column {
    pub const COUNT: usize = HEADINGS.len();
    pub const STATE: [Self; 6] = [Self::X, Self::Y, Self::Z, Self::Vx, Self::Vy, Self::Vz];
    /// Those whose cells show a sheet's decimal mark.
    #[rustfmt::skip]
    pub const NUMBERS: [Self; 18] = {
        use Column::*;
        [X, Y, Z, Vx, Vy, Vz, Mass, Gm, Radius, Diameter, Date, SemiMajorAxis, PeriapsisDistance,
            Eccentricity, Inclination, Node, Periapsis, G]
    };

    /// The column that `name` stands for, and how far down its spellings that is. Astronomers
    /// tell some apart by case alone.
    pub(super) fn named(name: &str) -> Option<(Self, usize)> {
        match name {
            "Omega" | "OMEGA" | "Ω" => return Some((Self::Node, 0)),
            "g" => return None,
            _ => {}
        }
        let name = plain(name);
        HEADINGS.iter().find_map(|(column, _, own, others)| {
            let rank = match own.iter().any(|own| plain(own) == name) {
                true => 0,
                false => 1 + others.split(' ').position(|other| other == name)?,
            };
            Some((*column, rank)).filter(|_| !name.is_empty())
        })
    }

    pub(super) fn dimension(self) -> Dimension {
        HEADINGS[self as usize].1
    }

    /// Its name, and what it may be in SI units.
    pub(super) fn range(self) -> (&'static str, Limits) {
        let limits = match self {
            Self::Radius | Self::Diameter => limits!(0, 1e70),
            Self::PeriapsisDistance => limits!(1e-30, 1e30),
            Self::SemiMajorAxis => limits!(-1e30, 1e30),
            Self::Eccentricity => limits!(0, 1e9),
            Self::G => limits!(0, 1e20),
            _ if self.dimension() == Dimension::Angle => limits!(-1e9, 1e9),
            _ => limits!(-1e60, 1e60),
        };
        (HEADINGS[self as usize].2[0], limits)
    }
}

/// The heading that we write for `column`, with its SI unit if there `are_units`.
pub fn heading(column: Column, is_dutch: bool, are_units: bool) -> String {
    let unit = match column.dimension() {
        Dimension::Date => " (JD)",
        Dimension::Length if are_units => " (m)",
        Dimension::Speed if are_units => " (m/s)",
        Dimension::Mass if are_units => " (kg)",
        _ => "",
    };
    [HEADINGS[column as usize].2[usize::from(is_dutch)], unit].concat()
}

/// A cell of a header row.
#[derive(Clone, Debug)]
pub struct Heading {
    pub column: Column,
    pub rank: usize,
    /// As it was written.
    pub text: String,
    /// Empty if there is none.
    pub unit: String,
}

impl Heading {
    /// Reads `x`, `x (km)`, `x [km]`, `x_km`, `x / km` and `x in km`.
    pub fn read(cell: &str) -> Option<Self> {
        let text = cell.trim_matches(|letter: char| letter.is_whitespace() || letter == '#');
        let heading = |name: &str, unit: &str| {
            let (mut column, rank) = Column::named(name.trim())?;
            let unit = unit.trim();
            if column == Column::Mass && Dimension::Angle.size_of(unit).is_some() {
                column = Column::MeanAnomaly;
            }
            let is_bare_count = plain(name) == "mjd" && unit.is_empty();
            Some(Self {
                column,
                rank,
                text: text.into(),
                unit: if is_bare_count { name } else { unit }.into(),
            })
        };
        if text.len() > LONGEST_HEADING {
            return None;
        }
        if let Some((name, unit)) = text.split_once(['(', '[']) {
            return heading(name, unit.trim_end_matches([')', ']']));
        }
        let with_unit = |(at, _): (usize, &str)| {
            let unit = text[at + 1..].trim_start_matches([' ', '/']);
            let found = heading(&text[..at], unit.strip_prefix("in ").unwrap_or(unit))?;
            let dimension = found.column.dimension();
            // Without a known unit it is another column, such as `x_err`.
            dimension.size_of(&found.unit).map(|_| found)
        };
        heading(text, "").or_else(|| text.match_indices([' ', '_', '/']).find_map(with_unit))
    }
}

const LONGEST_HEADING: usize = 80;
