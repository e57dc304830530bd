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

/// The text between one table and the next.
pub struct Header<'a> {
    /// The whole file, for the numbers of lines.
    pub file: &'a str,
    pub text: &'a str,
}

impl<'a> Header<'a> {
    /// Refuses a table that holds no true places.
    pub fn check_kind(&self) -> Result<()> {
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
        let target = self.need("Target body name")?;
        let is_numbered = target
            .split(' ')
            .next()
            .is_some_and(|word| word.parse::<u32>().is_ok());
        let (name, remark) = target.split_once('(').unwrap_or((target, ""));
        let name = match name.trim().split_once(' ').filter(|_| is_numbered) {
            Some((_, name)) => name,
            None => name.trim(),
        };
        let designation = remark.split(')').next().unwrap_or_default();
        Ok(match naif_id(target).filter(|_| !is_numbered) {
            Some(EARTH_AND_MOON_ID) => "Earth".into(),
            Some(PLUTO_AND_MOONS_ID) => "Pluto".into(),
            Some(id) => name_in_sky(id).unwrap_or(name).into(),
            None if name.is_empty() || name.parse::<u32>().is_ok() => designation.into(),
            // Many comets share their finder's name.
            None if designation.contains('/') => [designation, " (", name, ")"].concat(),
            None => name.into(),
        })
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
        let is_asteroid = centre.starts_with(|letter: char| letter.is_ascii_digit());
        match naif_id(centre).filter(|_| !is_asteroid) {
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
        let gm = self.property(&["GM", "GM (km^3/s^2)", "GM, km^3/s^2"]);
        let radius = self.property(&["RAD", "radius (km)", "radius, km"]);
        [gm * 1e9 / solar::G, radius * 1e3]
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

    /// The first number that is given as one of `names`; zero if there is none.
    fn property(&self, names: &[&str]) -> f64 {
        let is_ours = |before: &str| {
            let rest = names.iter().find_map(|name| {
                let (rest, end) = before.split_at_checked(before.len().checked_sub(name.len())?)?;
                end.eq_ignore_ascii_case(name).then_some(rest)
            });
            // Not "Core radius", nor "Hill's sphere radius".
            let starts =
                |rest: &str| rest.is_empty() || rest.ends_with("  ") || rest.trim().is_empty();
            rest.is_some_and(|rest| starts(rest) || rest.to_ascii_lowercase().ends_with("mean "))
        };
        let values = self.text.lines().flat_map(|line| {
            let signs = line
                .match_indices('=')
                .filter(|(at, _)| is_ours(line[..*at].trim_end()));
            signs.filter_map(|(at, _)| {
                line[at + 1..]
                    .split("+-")
                    .next()?
                    .split("  ")
                    .find(|part| !part.trim().is_empty())
            })
        });
        let number = |value: &str| {
            let read = |digits: &str| Notation::POINT.read(0, "", digits).ok();
            read(value.trim()).or_else(|| read(value.split_whitespace().next()?))
        };
        values
            .filter_map(number)
            .find(|value| (0.0..1e12).contains(value))
            .unwrap_or(0.0)
    }
}

/// The id in the last brackets of a body's name.
fn naif_id(name: &str) -> Option<i32> {
    name.rsplit_once('(')?.1.strip_suffix(')')?.parse().ok()
}

fn name_in_sky(id: i32) -> Option<&'static str> {
    let found = NAIF_IDS.iter().find(|(_, ids)| ids.contains(&id));
    found.map(|(name, _)| *name)
}
