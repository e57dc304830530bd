//! The columns of a spreadsheet of bodies, as we write them and as others name them.

use super::units::Dimension;
use crate::limits;
use crate::runtime::{Limits, joined};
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
    ApoapsisDistance,
    Period,
    Eccentricity,
    Inclination,
    Node,
    Periapsis,
    LongitudeOfPeriapsis,
    MeanAnomaly,
    MeanLongitude,
    TrueAnomaly,
    PeriapsisDate,
    G,
}

/// For each column: its dimension, and its spellings. The first two are ours, in English and in Dutch,
/// and the others are as [`plain`] leaves them. Of two columns that hold the same, the one whose
/// spelling comes first is read.
#[rustfmt::skip]
const HEADINGS: [(Column, Dimension, &str); 28] = {
    use {Column::*, Dimension as D};
    [
        (Name, D::None, "name,naam,fullname,body,object,planet,planeet,lichaam,label,targetname,designation,pdes,moon,maan,satellite"),
        (X, D::Length, "x,x,x0,rx,px,posx,xpos,positionx,xposition"),
        (Y, D::Length, "y,y,y0,ry,py,posy,ypos,positiony,yposition"),
        (Z, D::Length, "z,z,z0,rz,pz,posz,zpos,positionz,zposition"),
        (Vx, D::Speed, "vx,vx,vx0,velx,xvel,velocityx,xvelocity,xdot"),
        (Vy, D::Speed, "vy,vy,vy0,vely,yvel,velocityy,yvelocity,ydot"),
        (Vz, D::Speed, "vz,vz,vz0,velz,zvel,velocityz,zvelocity,zdot"),
        (Mass, D::Mass, "mass,massa,m"),
        (Gm, D::Attraction, "GM,GM,mu,μ"),
        (Radius, D::Length, "radius,straal,meanradius"),
        (Diameter, D::Length, "diameter,diameter,middellijn"),
        (Colour, D::None, "colour,kleur,color"),
        (Date, D::Date, "date,datum,jd,jdtdb,jdtt,jdut,datetimejd,mjd,epoch,epoche,datetime,calendardate"),
        (Orbits, D::None, "orbits,draait om,primary,parent,centre,center,centrum"),
        (SemiMajorAxis, D::Length, "a,a,semimajoraxis,sma,halvelangeas,halvegroteas,distancefromsun,meandistance,orbitalradius,baanstraal,afstandtotdezon,distance,afstand"),
        (PeriapsisDistance, D::Length, "q,q,qr,periheliondistance,periapsisdistance,periheliondist,perihelion,perihelium"),
        (ApoapsisDistance, D::Length, "Q,Q,ad,adist,apheliondistance,apoapsisdistance,aphelion,aphelium,apoapsis"),
        (Period, D::Duration, "period,omlooptijd,orbitalperiod,siderealperiod,periode,per,p"),
        (Eccentricity, D::None, "e,e,ecc,ec,eccentricity,orbitaleccentricity,excentriciteit"),
        (Inclination, D::Angle, "i,i,inc,incl,in,inclination,orbitalinclination,inclinatie"),
        (Node, D::Angle, "node,knoop,om,raan,longnode,ascendingnode,longitudeofascendingnode,klimmendeknoop"),
        (Periapsis, D::Angle, "periapsis,periapsis,w,peri,argp,argperi,argumentofperiapsis,argumentofperihelion,omega,ω"),
        (LongitudeOfPeriapsis, D::Angle, "ϖ,ϖ,varpi,longperi,longitudeofperihelion,longitudeofperiapsis"),
        (MeanAnomaly, D::Angle, "mean anomaly,middelbare anomalie,ma,m0"),
        (MeanLongitude, D::Angle, "mean longitude,middelbare lengte"),
        (TrueAnomaly, D::Angle, "true anomaly,ware anomalie,ta,nu,ν"),
        (PeriapsisDate, D::Date, "tp,tp,periheliontime"),
        (G, D::None, "G,G"),
    ]
};
const LONGEST_HEADING: usize = 80;

impl Column {
    pub const COUNT: usize = HEADINGS.len();
    pub const STATE: [Self; 6] = [Self::X, Self::Y, Self::Z, Self::Vx, Self::Vy, Self::Vz];
    /// Those that give the size of an orbit.
    pub const SIZES: [Self; 4] = [
        Self::SemiMajorAxis,
        Self::PeriapsisDistance,
        Self::ApoapsisDistance,
        Self::Period,
    ];

    /// The column that `name` stands for, and how far down its spellings that is. Astronomers
    /// tell some apart by case alone.
    pub fn named(name: &str) -> Option<(Self, usize)> {
        let column = match name {
            "Omega" | "OMEGA" | "Ω" => Self::Node,
            "Q" => Self::ApoapsisDistance,
            "T" => Self::Period,
            "L" => Self::MeanLongitude,
            "g" => return None,
            _ => {
                let name = plain(name);
                return HEADINGS.iter().find_map(|(column, _, spellings)| {
                    let is_meant = |(rank, known): (usize, &str)| {
                        known == name || (rank < 2 && plain(known) == name)
                    };
                    Some((
                        *column,
                        spellings.split(',').enumerate().position(is_meant)?,
                    ))
                });
            }
        };
        Some((column, 0))
    }

    pub(super) fn dimension(self) -> Dimension {
        HEADINGS[self as usize].1
    }

    /// What we call it, in English or in Dutch.
    pub(super) fn name(self, is_dutch: bool) -> &'static str {
        let mut spellings = HEADINGS[self as usize].2.split(',');
        spellings.nth(is_dutch.into()).unwrap_or_default()
    }

    /// What it may be in SI units.
    pub(super) fn limits(self) -> Limits {
        match self {
            Self::Radius | Self::Diameter => limits!(0, 1e70),
            Self::PeriapsisDistance => limits!(0, 1e30),
            Self::SemiMajorAxis | Self::ApoapsisDistance | Self::Period => limits!(-1e30, 1e30),
            Self::Eccentricity => limits!(0, 1e9),
            Self::G => limits!(0, 1e20),
            _ if self.dimension() == Dimension::Angle => limits!(-1e9, 1e9),
            _ => limits!(-1e60, 1e60),
        }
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
    joined(&[column.name(is_dutch), unit])
}

/// A cell of a header row that names a column.
#[derive(Clone, Debug)]
pub struct Heading {
    pub column: Column,
    pub rank: usize,
    /// As it was written, without its unit.
    pub name: String,
    /// Empty if there is none.
    pub unit: String,
}

impl Heading {
    /// Reads `x`, `x (km)`, `x [km]`, `x_km`, `x.km`, `x / km` and `x in km`.
    pub fn read(text: &str) -> Option<Self> {
        let heading = |name: &str, unit: &str| {
            let (name, unit) = (name.trim(), unit.trim());
            let (column, rank) = Column::named(name)?;
            let column = match column {
                Column::Mass if Dimension::Angle.size_of(unit).is_some() => Column::MeanAnomaly,
                Column::Periapsis if Dimension::Length.size_of(unit).is_some() => {
                    Column::PeriapsisDistance
                }
                column => column,
            };
            Some(Self {
                column,
                rank,
                name: name.into(),
                unit: unit.into(),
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
        heading(text, "").or_else(|| text.match_indices([' ', '_', '/', '.']).find_map(with_unit))
    }
}
