//! Reads JPL Horizons' tables of vectors and of osculating elements, as text or as CSV. Each table
//! gives one body, from one of its rows.

use super::contents::{Entry, Import};
use super::epochs::time_of_julian_day;
use super::faults::*;
use super::horizons_header::Header;
use super::lines::{line_of, offset_of, opening};
use super::numerals::Notation;
use super::spreadsheet_header::cells;
use crate::limits;
use crate::physics::orbital::{Elements, Phase};
use crate::runtime::{Limits, Result};
use crate::scenes::orbits::model::{DATE_LIMITS, Placement, TT_AHEAD_OF_UTC, solar};
use glam::DVec3;

const START: &str = "$$SOE";
const END: &str = "$$EOE";
const VECTOR: [&str; 6] = ["X", "Y", "Z", "VX", "VY", "VZ"];
/// The start of 2017, since when there has been no leap second.
const LAST_LEAP_SECOND: f64 = 536_500_800.0;
/// A spacecraft's history fills a good part of this many bytes above its table.
const LONGEST_PREAMBLE: usize = 200_000;
const ANY: Limits = limits!(-1e20, 1e20);

/// Whether `text` is an answer from Horizons, with a table or not.
pub fn is_in(text: &str) -> bool {
    let marks = [
        START,
        "JPL/HORIZONS",
        "JPL Horizons API",
        "Target body name",
    ];
    let opening = opening(text, LONGEST_PREAMBLE);
    marks.iter().any(|mark| opening.contains(mark))
}

/// Of each table, the row that is nearest to `date` is read, or else the first.
pub fn read(file: &str, date: Option<f64>) -> Result<Import> {
    let mut import = Import {
        g: Some(solar::G),
        needs_sky: true,
        ..Import::default()
    };
    let (mut rest, mut line) = (file, 1);
    while let Some((text, below)) = rest.split_once(START) {
        // The last line of a table that was cut off may have lost digits.
        let whole = || below.rsplit_once('\n').unwrap_or_default().0;
        let (table, after) = below.split_once(END).unwrap_or_else(|| (whole(), ""));
        let header = Header { file, text };
        header.check_kind()?;
        let (name, centre) = (header.name()?, header.centre()?);
        let (day, text) = nearest_row(table, date).ok_or_else(|| NO_TABLE.of_file(&[]))?;
        let row = Row::new(text, line - 1 + line_of(rest, text), header.column_names());
        let [mass, radius] = header.mass_and_radius();
        import.push(Entry {
            name,
            mass,
            radius,
            epoch: Some(row.epoch(day)?),
            ..Entry::new(row.line, centre, row.placement(&header)?)
        })?;
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    match import.entries.is_empty() {
        true => Err(NO_TABLE.of_file(&[])),
        false => Ok(import),
    }
}

/// The Julian day of that row, and its text, which may span lines.
fn nearest_row(table: &str, date: Option<f64>) -> Option<(f64, &str)> {
    let starts = table.lines().filter_map(|line| {
        let mut words = line
            .split([' ', ';', '\t', '"'])
            .filter(|word| !word.is_empty());
        let first = words.next()?;
        let digits = first
            .split(',')
            .next()
            .filter(|digits| digits.contains('.'));
        let digits = digits.unwrap_or(first.trim_end_matches(','));
        let is_dated = line.contains("A.D.") || line.contains("B.C.") || line.contains([',', ';']);
        let day = Notation::POINT
            .read(0, "", digits)
            .ok()
            .filter(|_| is_dated)?;
        Some((day, offset_of(table, line)))
    });
    let starts: Vec<(f64, usize)> = starts.collect();
    let gap = |&index: &usize| {
        let gap = |date: f64| (time_of_julian_day(starts[index].0) - date).abs();
        date.map_or(0, |date| gap(date).to_bits())
    };
    let index = (0..starts.len()).min_by_key(gap)?;
    let end = starts
        .get(index + 1)
        .map_or(table.len(), |(_, start)| *start);
    Some((starts[index].0, &table[starts[index].1..end]))
}

/// The values of one row, by the names of their columns.
struct Row<'a> {
    line: usize,
    text: &'a str,
    names: &'a str,
    values: Vec<(String, String)>,
}

impl<'a> Row<'a> {
    fn new(text: &'a str, line: usize, names: &'a str) -> Self {
        let heading = names.trim().lines().next().unwrap_or_default();
        let delimiter = [b';', b'\t', b','].into_iter().find(|&delimiter| {
            let is_named = |cell: &str| ["X", "EC"].contains(&cell.trim());
            cells(heading, delimiter).iter().any(is_named)
        });
        let numbers = text.split_once('\n').unwrap_or_default().1;
        let pair = |(name, value): (&str, &str)| (name.trim().into(), value.trim().into());
        let values = match delimiter {
            Some(delimiter) => {
                let [names, values] = [heading, text].map(|line| cells(line, delimiter));
                names.iter().zip(&values).map(pair).collect()
            }
            // In `X =-1.2E+07 Y = 3.4E+07`, each part but the last ends in the next name.
            None if numbers.contains('=') => {
                let parts: Vec<&str> = numbers.split('=').collect();
                let labelled = parts.windows(2).filter_map(|parts| {
                    let name = parts[0].split_whitespace().next_back()?;
                    Some((name, parts[1].split_whitespace().next()?))
                });
                labelled.map(pair).collect()
            }
            None => {
                let names = names.trim().lines().skip(1).flat_map(str::split_whitespace);
                names.zip(numbers.split_whitespace()).map(pair).collect()
            }
        };
        Self {
            line,
            text,
            names,
            values,
        }
    }

    fn find(&self, name: &str) -> Option<&str> {
        let found = self.values.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    fn number(&self, name: &str, limits: Limits, unit: f64) -> Result<f64> {
        let is_listed = self
            .names
            .split([' ', ',', ';', '\t', '\n', '"'])
            .any(|word| word == name);
        let word = self
            .find(name)
            .ok_or_else(|| match VECTOR.contains(&name) && !is_listed {
                true => NO_VELOCITY.of_file(&[name]),
                false => ABSENT.at(self.line, &[name]),
            })?;
        Notation::POINT.measure(self.line, (name, limits), word, unit)
    }

    /// The time of the row's Julian `day`, which may be in UT.
    fn epoch(&self, day: f64) -> Result<f64> {
        let time = time_of_julian_day(day);
        let stated = self.text.split_once("del_T=").map(|(_, rest)| rest);
        let stated = stated.and_then(|rest| rest.split_whitespace().next());
        let ahead = match stated.or(self.find("delta-T")) {
            _ if !self.names.contains("JDUT") => 0.0,
            Some(word) => Notation::POINT.read(self.line, "delta-T", word)?,
            None if time >= LAST_LEAP_SECOND => TT_AHEAD_OF_UTC,
            None => return Err(TIME_SCALE.of_file(&[])),
        };
        let out_of_range = || DATE.at(self.line, &["JD", self.text.lines().next().unwrap_or("")]);
        (Some(time + ahead).filter(|&time| DATE_LIMITS.contains(time))).ok_or_else(out_of_range)
    }

    /// Elements become a state here, as they hold only with the table's own GM.
    fn placement(&self, header: &Header) -> Result<Placement> {
        let [length, duration] = header.units()?;
        let (position, velocity) = if self.find("EC").is_some() {
            let elements = Elements {
                periapsis_distance: self.number("QR", limits!(1e-3, 1e20), length)?,
                eccentricity: self.number("EC", limits!(0, 1e9), 1.0)?,
                inclination: self.number("IN", ANY, 1.0)?,
                node: self.number("OM", ANY, 1.0)?,
                argument_of_periapsis: self.number("W", ANY, 1.0)?,
                phase: Phase::TrueAnomaly(self.number("TA", ANY, 1.0)?),
            };
            if !elements.is_placed() {
                return Err(ABSENT.at(self.line, &["TA"]));
            }
            let conic = elements.to_conic(header.keplerian_gm()?);
            (conic.offset, conic.velocity)
        } else {
            let unit = |name: &str| length / if name.len() == 1 { 1.0 } else { duration };
            let [x, y, z, vx, vy, vz] = VECTOR.map(|name| self.number(name, ANY, unit(name)));
            (DVec3::new(x?, y?, z?), DVec3::new(vx?, vy?, vz?))
        };
        Ok(match header.is_equatorial()? {
            true => Placement::State(
                solar::from_equatorial(position),
                solar::from_equatorial(velocity),
            ),
            false => Placement::State(position, velocity),
        })
    }
}
