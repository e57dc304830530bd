//! Reads a spreadsheet: a header row, then a row for each body, with its state or its elements.

use super::columns::Column;
use super::contents::{Centre, Entry, Import};
use super::epochs::{MJD_ZERO, iso_date, time_of_julian_day};
use super::faults::*;
use super::lines::offset_of;
use super::numerals::{Notation, is_number};
use super::spreadsheet_header::{Header, Layout, cells, rows};
use crate::physics::orbital::{Elements, Phase};
use crate::runtime::Result;
use crate::runtime::document::css_colour;
use crate::scenes::orbits::model::names::english;
use crate::scenes::orbits::model::solar::{self, AU};
use crate::scenes::orbits::model::{DATE_LIMITS, Placement, delta_t, time_of};
use crate::view::kit::units::plain;
use csv::StringRecord;
use glam::DVec3;
use std::collections::HashMap;

/// A bare `a` or `q` below this would lie inside the Sun in metres or kilometres, and so is in au.
const MOST_AU: f64 = 5e5;
/// A bare day number below this is no Julian day of any use: it may be a year, or a spreadsheet's own.
const LEAST_JULIAN_DAY: f64 = 1e5;

const SUMS: [&str; 6] = ["total", "totaal", "sum", "som", "average", "gemiddelde"];
const BARYCENTRE: [&str; 4] = ["barycentre", "barycenter", "ssb", "zwaartepunt"];
/// Dated bodies that all weigh less than this, and are all outside the Sun, are the Sun's.
const LIGHTEST_PLANET: f64 = 1e23;
const OUTSIDE_SUN: f64 = 1e9;

/// The rows below a header.
struct Sheet {
    layout: Layout,
    notation: Notation,
}

/// One of them.
struct Row<'a> {
    sheet: &'a Sheet,
    line: usize,
    cells: &'a StringRecord,
}

pub fn read(text: &str, mut header: Header) -> Result<Import> {
    let mut table = table(text, &header);
    if (table.first()).is_some_and(|(_, first)| header.take_units(first)) {
        table.remove(0);
    }
    let layout = header.layout()?;
    let numbers = (table.iter()).flat_map(|(_, cells)| {
        let columns = Column::NUMBERS.iter();
        columns.filter_map(|&column| layout.cell(cells, column))
    });
    let notation = match (Notation::of(numbers), header.delimiter) {
        (notation, b';') => notation.doubting_points(),
        (notation, _) => notation,
    };
    let mut sheet = Sheet { layout, notation };
    let mut import = Import::default();
    let is_body = |(_, cells): &(usize, StringRecord)| {
        let first = cells
            .iter()
            .find(|cell| !cell.is_empty())
            .unwrap_or_default();
        let is_sum = |sum: &&str| sum.eq_ignore_ascii_case(first.trim());
        cells.iter().any(is_quantity) && !SUMS.iter().any(is_sum)
    };
    let (table, prose): (Vec<_>, Vec<_>) = table.into_iter().partition(is_body);
    if let [(line, _), ..] = prose[..] {
        (import.notes).push(TEXT_ROWS.at(line, &[&prose.len().to_string()]));
    }
    let (line, first) = table.first().ok_or_else(|| NO_ROWS.at(header.line, &[]))?;
    sheet.assume_small_body_units(*line, first)?;
    let has_units = sheet.layout.check_units(header.line)?;

    let mut indices = HashMap::new();
    for (line, cells) in &table {
        if (cells.iter().skip(header.cells.len())).any(|cell| !cell.trim().is_empty()) {
            return Err(CELLS.at(*line, &[]));
        }
        let row = sheet.row(*line, cells);
        let g = row.number(Column::G)?.or(import.g);
        if import.g.is_some_and(|before| Some(before) != g)
            || (has_units && g.is_some_and(|g| !solar::is_natural(g)))
        {
            return Err(CONSTANT.at(*line, &[]));
        }
        import.g = g;
        let entry = row.entry(&import, &indices)?;
        if sheet.layout.has(Column::Orbits) {
            indices
                .entry(entry.name.clone())
                .or_insert(import.entries.len());
        }
        import.push(entry)?;
    }
    if import.g.is_none() && !has_units {
        import.notes.push(ASSUMED_SI.of_file(&[]));
    }
    import.g = import.g.or(has_units.then_some(solar::G));
    if !sheet.layout.unused.is_empty() {
        (import.notes).push(UNUSED.of_file(&[&sheet.layout.unused.join(", ")]));
    }
    sheet.settle(import, header.line)
}

/// Each row with its line, but for those that are empty, remarks or the header again.
fn table(text: &str, header: &Header) -> Vec<(usize, StringRecord)> {
    let start = offset_of(text, header.text) + header.text.len();
    let below = &text[start..];
    let mut table: Vec<_> = match header.delimiter {
        b' ' => ((header.line..).zip(below.lines().map(|line| match line.trim_start() {
            remark if remark.starts_with('#') => StringRecord::new(),
            line => cells(line, b' '),
        })))
        .collect(),
        delimiter => {
            let (mut line, mut counted) = (header.line, 0);
            // A row's own position is that of the blank lines before it.
            let numbered = |row: StringRecord| {
                let from = row.position().map_or(0, |at| at.byte() as usize);
                let start = below.len() - below[from..].trim_start_matches('\n').len();
                line += below[counted..start].matches('\n').count();
                counted = start;
                (line, row)
            };
            (rows(below, delimiter)
                .into_records()
                .flatten()
                .map(numbered))
            .collect()
        }
    };
    let is_remark = |row: &StringRecord| row[0].starts_with("# ") && !row.iter().any(is_quantity);
    let is_blank = |row: &StringRecord| row.iter().all(|cell| cell.trim().is_empty());
    table.retain(|(_, row)| !is_blank(row) && !is_remark(row) && *row != header.cells);
    table
}

/// Whether `cell` is meant as a number, even with something amiss after it.
fn is_quantity(cell: &str) -> bool {
    cell.split_whitespace().next().is_some_and(is_number)
}

impl Sheet {
    fn row<'a>(&'a self, line: usize, cells: &'a StringRecord) -> Row<'a> {
        Row {
            sheet: self,
            line,
            cells,
        }
    }

    /// JPL's Small-Body Database writes no units. Orbits about the Sun give its own away.
    fn assume_small_body_units(&mut self, line: usize, first: &StringRecord) -> Result<()> {
        use Column::*;
        let row = self.row(line, first);
        let size = row
            .number(PeriapsisDistance)?
            .or(row.number(SemiMajorAxis)?);
        let is_bare = self
            .layout
            .unit(PeriapsisDistance)
            .or(self.layout.unit(SemiMajorAxis));
        let is_about_sun = !self.layout.has(Orbits) && !self.layout.has(X);
        if is_about_sun && is_bare.is_none() && size.is_some_and(|size| size.abs() < MOST_AU) {
            let units = [
                (SemiMajorAxis, AU),
                (PeriapsisDistance, AU),
                (Diameter, 1e3),
                (Gm, 1e9),
            ];
            for (column, size) in units {
                self.layout.assume_unit(column, size);
            }
        }
        Ok(())
    }

    /// Decides whether the bodies are a scene by themselves, or belong in the solar system.
    fn settle(&self, mut import: Import, header_line: usize) -> Result<Import> {
        let has_masses = self.layout.has(Column::Mass) || self.layout.has(Column::Gm);
        let entries = &import.entries;
        let is_about_others = entries.iter().any(|e| matches!(e.centre, Centre::Named(_)));
        let is_dated = entries.iter().all(|entry| entry.epoch.is_some());
        let is_small_body = |entry: &Entry| match entry.placement {
            Placement::State(at, _) => entry.mass < LIGHTEST_PLANET && at.length() > OUTSIDE_SUN,
            _ => false,
        };
        let are_small = !self.layout.has(Column::G) && entries.iter().all(is_small_body);
        let lacks_sun = is_dated && (are_small || !has_masses);
        import.needs_sky = is_about_others || lacks_sun;
        if !has_masses && !import.needs_sky {
            return Err(COLUMN.at(header_line, &[Column::Mass.range().0]));
        }
        let has_sun = entries
            .iter()
            .any(|entry| english(&entry.name) == solar::SUN);
        if lacks_sun && !has_sun && self.layout.has(Column::X) && !self.layout.has(Column::Orbits) {
            let sun = Centre::Named(solar::SUN.into());
            (import.entries.iter_mut()).for_each(|entry| entry.centre = sun.clone());
            import.notes.push(ASSUMED_SUN.of_file(&[]));
        }
        let entries = &import.entries;
        match entries.iter().find(|entry| entry.epoch != entries[0].epoch) {
            Some(other) if !import.needs_sky => Err(DATES.at(other.line, &[])),
            _ => Ok(import),
        }
    }
}

impl Row<'_> {
    fn text(&self, column: Column) -> Option<&str> {
        self.sheet.layout.cell(self.cells, column)
    }

    fn number(&self, column: Column) -> Result<Option<f64>> {
        let unit = self.sheet.layout.unit(column).unwrap_or(1.0);
        let measure = |cell| (self.sheet.notation).measure(self.line, column.range(), cell, unit);
        self.text(column).map(measure).transpose()
    }

    /// The number in `column`, which is zero only if the sheet has no such column.
    fn needed(&self, column: Column) -> Result<f64> {
        let unlisted = (!self.sheet.layout.has(column)).then_some(0.0);
        (self.number(column)?.or(unlisted)).ok_or_else(|| ABSENT.at(self.line, &[column.range().0]))
    }

    /// `import` holds the rows above, and `indices` the first of each name.
    fn entry(&self, import: &Import, indices: &HashMap<String, usize>) -> Result<Entry> {
        use Column::*;
        let has = |columns: &[Column]| columns.iter().any(|&column| self.text(column).is_some());
        let named = self.text(Orbits).map(|name| match indices.get(name) {
            Some(&index) => Centre::Entry(index),
            None if BARYCENTRE.contains(&plain(name).as_str()) => Centre::Origin,
            None => Centre::Named(name.into()),
        });
        let mut epoch = self.date(Date)?;
        let has_orbit = self
            .number(PeriapsisDistance)?
            .or(self.number(SemiMajorAxis)?);
        let is_star = import.entries.is_empty() && !self.sheet.layout.has(X) && has(&[Mass, Gm]);
        let (centre, placement) = if has(&Column::STATE) {
            let [x, y, z, vx, vy, vz] = Column::STATE.map(|column| self.needed(column));
            let state = Placement::State(DVec3::new(x?, y?, z?), DVec3::new(vx?, vy?, vz?));
            (named.unwrap_or(Centre::Origin), state)
        } else if has_orbit.is_some_and(|size| size != 0.0) {
            // Without a column for it, they orbit the first row if that is no orbit itself.
            let usual = match import.entries.first().map(|first| first.placement) {
                Some(Placement::State(..)) => Centre::Entry(0),
                _ => Centre::Named(solar::SUN.into()),
            };
            (named.unwrap_or(usual), self.elements(&mut epoch)?)
        } else if is_star {
            (Centre::Origin, Placement::State(DVec3::ZERO, DVec3::ZERO))
        } else {
            let column = if self.sheet.layout.has(X) {
                X
            } else {
                SemiMajorAxis
            };
            return Err(ABSENT.at(self.line, &[column.range().0]));
        };
        if epoch.is_none() && self.sheet.layout.has(Date) {
            return Err(ABSENT.at(self.line, &[Date.range().0]));
        }
        let g = import.g.unwrap_or(solar::G);
        let mass = match (
            self.number(Mass)?.or(self.number(Gm)?.map(|gm| gm / g)),
            &centre,
        ) {
            (None, Centre::Origin) => self.needed(Mass).and(self.needed(Gm))?,
            (mass, _) => mass.unwrap_or(0.0),
        };
        if let Placement::Elements(_) = placement {
            let pull = match centre {
                Centre::Origin => 0.0,
                Centre::Entry(index) => import.entries[index].mass + mass,
                Centre::Named(_) => 1.0,
            };
            (g * pull > 0.0)
                .then_some(())
                .ok_or_else(|| MASSLESS.at(self.line, &[]))?;
        }
        let colour = |cell| {
            let found = css_colour(cell).ok_or_else(|| COLOUR.at(self.line, &[cell]))?;
            Ok(found.colour().rgb)
        };
        let half = self.number(Diameter)?.map(|diameter| 0.5 * diameter);
        Ok(Entry {
            name: unescaped(self.sheet.layout.name(self.cells)).into(),
            colour: self.text(Colour).map(colour).transpose()?,
            mass,
            radius: self.number(Radius)?.or(half).unwrap_or(0.0),
            epoch,
            ..Entry::new(self.line, centre, placement)
        })
    }

    /// Without an `epoch`, that is the passage of the periapsis.
    fn elements(&self, epoch: &mut Option<f64>) -> Result<Placement> {
        use Column::*;
        let eccentricity = self.needed(Eccentricity)?;
        let axis = self.number(SemiMajorAxis)?;
        let from_axis = axis.map(|axis| match eccentricity > 1.0 {
            true => axis.abs() * (eccentricity - 1.0),
            false => axis * (1.0 - eccentricity),
        });
        let (name, limits) = PeriapsisDistance.range();
        let periapsis_distance = (self.number(PeriapsisDistance)?.or(from_axis))
            .filter(|&distance| limits.contains(distance))
            .ok_or_else(|| ABSENT.at(self.line, &[name]))?;
        let phase = match (self.date(PeriapsisDate)?, self.number(TrueAnomaly)?) {
            (Some(passage), _) => Phase::SincePeriapsis(*epoch.get_or_insert(passage) - passage),
            (None, Some(degrees)) => Phase::TrueAnomaly(degrees),
            (None, None) => Phase::MeanAnomaly(self.needed(MeanAnomaly)?),
        };
        let elements = Elements {
            periapsis_distance,
            eccentricity,
            inclination: self.needed(Inclination)?,
            node: self.needed(Node)?,
            argument_of_periapsis: self.needed(Periapsis)?,
            phase,
        };
        let placed = elements
            .is_placed()
            .then_some(Placement::Elements(elements));
        placed.ok_or_else(|| ABSENT.at(self.line, &[PeriapsisDate.range().0]))
    }

    /// A day number or a date.
    fn date(&self, column: Column) -> Result<Option<f64>> {
        let (Some(cell), Some(heading)) = (self.text(column), self.sheet.layout.heading(column))
        else {
            return Ok(None);
        };
        let unit = plain(&heading.unit);
        let time = match self.sheet.notation.read(self.line, "", cell).ok() {
            Some(day) if unit == "mjd" => Some(time_of_julian_day(day + MJD_ZERO)),
            Some(day) => (day > LEAST_JULIAN_DAY).then(|| time_of_julian_day(day)),
            None => {
                let is_utc = !["tt", "tdb"].contains(&unit.as_str());
                let time = time_of(cell).ok().filter(|_| cell.contains(':'));
                let time = time.or_else(|| time_of(&iso_date(cell)?).ok());
                time.map(|time| {
                    if is_utc {
                        time
                    } else {
                        time - delta_t(time - delta_t(time))
                    }
                })
            }
        };
        let time = time.filter(|&time| DATE_LIMITS.contains(time));
        Ok(Some(time.ok_or_else(|| {
            DATE.at(self.line, &[&heading.text, cell])
        })?))
    }
}

/// A name without the apostrophe that keeps a spreadsheet from running it.
fn unescaped(name: &str) -> &str {
    let formula = name.strip_prefix('\'');
    (formula.filter(|rest| rest.trim_start().starts_with(['=', '+', '-', '@']))).unwrap_or(name)
}
