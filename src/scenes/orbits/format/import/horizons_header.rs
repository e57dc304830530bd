//! What JPL Horizons says above a table: the target, the centre, the units and the frame.

use super::contents::Centre;
use super::faults::*;
use super::lines::{line_of, offset_of};
use super::numerals::Notation;
use super::units::Dimension;
use crate::runtime::{Error, Result};
use crate::scenes::orbits::model::solar::{self, AU, DAY};

/// The NAIF ids of our bodies. From Mars on, ours stand for the planet and its moons together.
const NAIF_IDS: [(&str, [i32; 2]); 10] = [
    ("Sun", [10, 10]),
    ("Mercury", [1, 199]),
    ("Venus", [2, 299]),
    ("Earth", [399, 399]),
    ("Moon", [301, 301]),
    ("Mars", [4, 499]),
    ("Jupiter", [5, 599]),
    ("Saturn", [6, 699]),
    ("Uranus", [7, 799]),
    ("Neptune", [8, 899]),
];
const BARYCENTRE_ID: i32 = 0;
const EARTH_AND_MOON_ID: i32 = 3;
const PLUTO_AND_MOONS_ID: i32 = 9;
pub const PLUTO_ID: i32 = 999;
const TARGET: &str = "Target body name";

/// The text between one table and the next.
pub struct Header<'a> {
    /// The whole file, for the numbers of lines.
    file: &'a str,
    /// What stands above the target's name: its fact sheet, after the notes on any earlier table.
    facts: &'a str,
    /// The rest.
    text: &'a str,
}

impl<'a> Header<'a> {
    /// That in `text`, a slice of `file`. A table that holds no true places is refused.
    pub fn new(file: &'a str, text: &'a str) -> Result<Self> {
        let (facts, text) = text.split_at(text.rfind(TARGET).unwrap_or(0));
        let header = Self { file, facts, text };
        header.check_kind().map(|()| header)
    }

    fn check_kind(&self) -> Result<()> {
        let marks = ["R.A._", "Atmos refraction", "Date__(UT)", "Table cut-offs"];
        if marks.iter().any(|mark| self.text.contains(mark)) {
            return Err(OBSERVER.of_file(&[]));
        }
        match self.setting("Output type") {
            Some(kind) if !kind.starts_with("GEOMETRIC") => Err(self.refuse(&CORRECTED, kind)),
            _ => Ok(()),
        }
    }

    /// "Apophis" for `99942 Apophis (2004 MN4)`, "Voyager 1" for `Voyager 1 (spacecraft) (-31)`.
    pub fn name(&self) -> Result<String> {
        let target = self.need(TARGET)?;
        let (name, remark) = target.split_once('(').unwrap_or((target, ""));
        let name = match name.trim().split_once(' ').filter(|_| is_numbered(target)) {
            Some((_, name)) => name,
            None => name.trim(),
        };
        let designation = remark.split(')').next().unwrap_or_default();
        Ok(match naif_id(target) {
            Some(EARTH_AND_MOON_ID) => "Earth".into(),
            Some(PLUTO_AND_MOONS_ID) => "Pluto".into(),
            Some(id) => name_in_sky(id).unwrap_or(name).into(),
            None if name.is_empty() || name.parse::<u32>().is_ok() => designation.into(),
            // Many comets share their finder's name.
            None if designation.contains('/') => [designation, " (", name, ")"].concat(),
            None => name.into(),
        })
    }

    pub fn target_id(&self) -> Option<i32> {
        naif_id(self.setting(TARGET)?)
    }

    /// The planet of a moon that we count as a part of that planet.
    pub fn planet(&self) -> Option<&'static str> {
        let id = self
            .target_id()
            .filter(|id| (400..900).contains(id) && id % 100 != 99)?;
        name_in_sky(id / 100)
    }

    pub fn centre(&self) -> Result<Centre> {
        let is_middle = |site: &&str| ["BODY CENTER", "GEOCENTRIC"].contains(site);
        if let Some(site) = self
            .setting("Center-site name")
            .filter(|site| !is_middle(site))
        {
            return Err(self.refuse(&CENTRE, site));
        }
        let centre = self.need("Center body name")?;
        match naif_id(centre) {
            Some(BARYCENTRE_ID) => Ok(Centre::Origin),
            id => (id
                .and_then(name_in_sky)
                .map(|name| Centre::Named(name.into())))
            .ok_or_else(|| self.refuse(&CENTRE, centre)),
        }
    }

    /// The units of length and of time.
    pub fn units(&self) -> Result<[f64; 2]> {
        let units = self.need("Output units")?;
        match units.get(..4) {
            Some("KM-S") => Ok([1e3, 1.0]),
            Some("KM-D") => Ok([1e3, DAY]),
            Some("AU-D") => Ok([AU, DAY]),
            _ => Err(self.refuse(&UNITS, units)),
        }
    }

    /// Whether the plane is Earth's equator, and not the ecliptic. Up to 2021 it had its own line.
    pub fn is_equatorial(&self) -> Result<bool> {
        let frame = self.need("Reference frame")?;
        let plane = self.setting("Coordinate syst").unwrap_or(frame);
        let is_j2000 = frame.starts_with("ICRF") || frame.starts_with("Ecliptic of J2000");
        let is_equator = plane.starts_with("ICRF") || plane.starts_with("Earth Mean Equator");
        match is_j2000 && (is_equator || plane.starts_with("Ecliptic")) {
            true => Ok(is_equator),
            false => Err(self.refuse(&FRAME, if is_j2000 { plane } else { frame })),
        }
    }

    /// The GM that the elements are reckoned with.
    pub fn keplerian_gm(&self) -> Result<f64> {
        let setting = match self.setting("System GM") {
            Some(setting) => setting,
            None => self.need("Keplerian GM")?,
        };
        let (digits, unit) = setting.split_once(' ').unwrap_or_default();
        let size = Dimension::Attraction.size_of(unit.trim());
        let gm = digits
            .parse::<f64>()
            .ok()
            .zip(size)
            .map(|(gm, size)| gm * size);
        (gm.filter(|gm| (1e-30..1e30).contains(gm))).ok_or_else(|| self.refuse(&UNITS, setting))
    }

    /// The target's mass and radius, where they are given.
    pub fn mass_and_radius(&self) -> [f64; 2] {
        let gm = self.fact(&["GM"], Dimension::Attraction, "km^3/s^2");
        let mass =
            (gm.map(|gm| gm / solar::G)).or_else(|| self.fact(&["Mass"], Dimension::Mass, ""));
        let radius = self.fact(&["RAD", "Radius", "radius"], Dimension::Length, "km");
        [mass, radius].map(|value| value.filter(|value| *value < 1e31).unwrap_or(0.0))
    }

    /// The names of the columns, which stand between the last two rules.
    pub fn column_names(&self) -> &'a str {
        let is_rule = |line: &&str| line.trim_start_matches([' ', '"']).starts_with("***");
        let mut rules = self.text.lines().rev().filter(is_rule);
        let offset = |line: &str| offset_of(self.text, line);
        match (rules.next(), rules.next()) {
            (Some(below), Some(above)) => &self.text[offset(above) + above.len()..offset(below)],
            _ => "",
        }
    }

    /// What follows `key` and its colon, without a remark in braces or a spreadsheet's padding.
    fn setting(&self, key: &str) -> Option<&'a str> {
        let is_padding = |letter: char| letter.is_whitespace() || ",;\"".contains(letter);
        let mut lines = self.text.lines().rev();
        let line = lines.find_map(|line| line.trim_start_matches(is_padding).strip_prefix(key))?;
        let value = line.split_once(':')?.1.split('{').next()?;
        Some(value.trim_matches(is_padding))
    }

    fn need(&self, key: &str) -> Result<&'a str> {
        self.setting(key).ok_or_else(|| NO_HEADER.of_file(&[key]))
    }

    fn refuse(&self, fault: &Fault, setting: &str) -> Error {
        fault.at(line_of(self.file, setting), &[setting])
    }

    /// The first value in its fact sheet whose label is one of `names` and a unit of this `dimension`.
    /// Those sheets are typed by hand, and no two are alike. `bare` is the unit if none is given.
    fn fact(&self, names: &[&str], dimension: Dimension, bare: &str) -> Option<f64> {
        let unit_in = |label: &str| {
            let at = names
                .iter()
                .find_map(|name| label.rfind(name).map(|at| (at, name.len())));
            let (before, unit) = at.map(|(at, length)| (&label[..at], &label[at + length..]))?;
            // Not "Core radius", nor "Hill's sphere radius".
            let word = before.strip_suffix(' ').unwrap_or(before);
            let is_whole = word.trim().is_empty()
                || word.ends_with([' ', '\t'])
                || word.ends_with("ean")
                || word.ends_with(char::is_numeric);
            let words = unit.split([' ', ',', '(', ')']);
            let is_remark = |word: &&str| {
                word.starts_with("IAU") || ["planet", "gravity", "2015"].contains(word)
            };
            let unit: String = words.filter(|word| !is_remark(word)).collect();
            dimension
                .size_of(if unit.is_empty() { bare } else { &unit })
                .filter(|_| is_whole)
        };
        let mut lines = self.facts.lines();
        lines.find_map(|line| {
            let mut pairs = line.split('=').zip(line.split('=').skip(1));
            pairs.find_map(|(label, value)| Some(unit_in(label)? * value_in(value)?))
        })
    }
}

/// The number in `1821.6 +- 0.5`, `1.08 (10^-4)` or `240x234.2x232.9`, which is the radius of a sphere
/// as large. The next label may follow it.
fn value_in(text: &str) -> Option<f64> {
    let text = text.trim_start_matches([' ', '~']);
    let end = text.find("  ").into_iter().chain(text.find("+-")).min();
    let text = &text[..end.unwrap_or(text.len())];
    let number = |text: &str| {
        Notation::POINT
            .read(0, "", text.split_whitespace().next()?)
            .ok()
    };
    let value = match text.split('x').map(number).collect::<Vec<_>>()[..] {
        [Some(a), Some(b), Some(c)] => libm::cbrt(a * b * c),
        _ => match text.split_once("(10^") {
            Some((digits, power)) => {
                number(&[digits.trim(), "e", power.split(')').next()?].concat())?
            }
            None => (Notation::POINT.read(0, "", text.trim()).ok()).or(number(text))?,
        },
    };
    (0.0..1e12).contains(&value).then_some(value)
}

/// Whether a body's name starts with an asteroid's number.
fn is_numbered(name: &str) -> bool {
    (name.split(' ').next()).is_some_and(|word| word.parse::<u32>().is_ok())
}

/// The id in the last brackets of the name of a body that is no asteroid.
fn naif_id(name: &str) -> Option<i32> {
    let id = name.rsplit_once('(')?.1.strip_suffix(')')?;
    id.parse().ok().filter(|_| !is_numbered(name))
}

fn name_in_sky(id: i32) -> Option<&'static str> {
    let found = NAIF_IDS.iter().find(|(_, ids)| ids.contains(&id));
    found.map(|(name, _)| *name)
}
