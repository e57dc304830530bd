//! Finds a spreadsheet's header row, and works out its columns and their units.

use super::columns::{Column, Heading};
use super::faults::{COLUMN, NO_UNIT, TWICE, UNIT};
use super::lines::lines;
use super::numerals::is_number;
use super::units::Dimension;
use crate::runtime::Result;
use csv::{Reader, ReaderBuilder, StringRecord};

/// Titles and remarks may fill this many lines above the header.
const MAX_TITLE_LINES: usize = 100;
const MAX_HEADER_BYTES: usize = 10_000;
/// A space stands for any run of them.
const DELIMITERS: [u8; 5] = [b',', b';', b'\t', b'|', b' '];

/// Reads rows of any length.
pub fn rows(text: &str, delimiter: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    (builder.delimiter(delimiter).has_headers(false))
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// The cells of one line.
pub fn cells(line: &str, delimiter: u8) -> StringRecord {
    if delimiter == b' ' {
        let line = line.replace(" (", "(").replace(" [", "[");
        return line.trim_start_matches('#').split_whitespace().collect();
    }
    let first = rows(line, delimiter).into_records().next();
    first.and_then(|row| row.ok()).unwrap_or_default()
}

/// A header row.
pub struct Header<'a> {
    pub line: usize,
    /// The line, as a slice of the file.
    pub text: &'a str,
    pub delimiter: u8,
    pub cells: StringRecord,
    /// Of each cell.
    pub headings: Vec<Option<Heading>>,
}

/// Where each column is, and the size of its unit.
pub struct Layout {
    places: [Option<(usize, Heading, Option<f64>)>; Column::COUNT],
    /// The headings of the other columns.
    pub unused: Vec<String>,
}

impl<'a> Header<'a> {
    /// The first line of `text` that names the columns of a state or of an orbit.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut candidates = lines(text).take(MAX_TITLE_LINES);
        candidates.find_map(|(line, text)| {
            let is_used = |delimiter: &u8| text.as_bytes().contains(delimiter);
            let starts_row = text
                .split([' ', ',', ';', '\t'])
                .find(|word| !word.is_empty());
            if text.len() > MAX_HEADER_BYTES || starts_row.is_some_and(is_number) {
                return None;
            }
            DELIMITERS
                .into_iter()
                .filter(is_used)
                .find_map(|delimiter| {
                    let cells = cells(text, delimiter);
                    let header = Self {
                        line,
                        text,
                        delimiter,
                        headings: cells.iter().map(Heading::read).collect(),
                        cells,
                    };
                    header.is_plausible().then_some(header)
                })
        })
    }

    /// Prose has a word such as "a" or "in" too, so between spaces most words must be headings.
    fn is_plausible(&self) -> bool {
        let known = self.headings.iter().flatten();
        let places = |heading: &Heading| {
            use Column::*;
            [X, Y, SemiMajorAxis, PeriapsisDistance].contains(&heading.column)
        };
        let is_dense = self.delimiter != b' ' || 3 * known.clone().count() >= 2 * self.cells.len();
        let least = if self.delimiter == b' ' { 4 } else { 2 };
        known.clone().count() >= least && known.clone().any(places) && is_dense
    }

    /// Takes the units from the `row` below, if that is what it holds.
    pub fn take_units(&mut self, row: &StringRecord) -> bool {
        let bare = |cell: &str| cell.trim().trim_matches(['(', ')', '[', ']']).to_owned();
        let is_unit = |(heading, cell): (&Option<Heading>, &str)| {
            let size = |heading: &Heading| heading.column.dimension().size_of(&bare(cell));
            heading.as_ref().and_then(size).is_some()
        };
        let are_units = !row.iter().any(is_number) && self.headings.iter().zip(row).any(is_unit);
        for (heading, cell) in self.headings.iter_mut().zip(row).filter(|_| are_units) {
            if let Some(heading) = heading.as_mut().filter(|heading| heading.unit.is_empty()) {
                heading.unit = bare(cell);
            }
        }
        are_units
    }

    pub fn layout(&self) -> Result<Layout> {
        let has = |column| self.headings.iter().flatten().any(|h| h.column == column);
        let has_elements = has(Column::SemiMajorAxis) || has(Column::PeriapsisDistance);
        let mut layout = Layout {
            places: Default::default(),
            unused: Vec::new(),
        };
        for (index, (heading, cell)) in self.headings.iter().zip(&self.cells).enumerate() {
            let column = heading.as_ref().and_then(|heading| match &*heading.text {
                // Among elements these are the mean anomaly and the slope of the brightness.
                "M" if has_elements => Some(Column::MeanAnomaly),
                _ if heading.column == Column::G && !has(Column::X) => None,
                _ => Some(heading.column),
            });
            let (Some(column), Some(heading)) = (column, heading) else {
                layout.unused.push(cell.trim().into());
                continue;
            };
            let new = (index, heading.clone(), self.size_of_unit(column, heading)?);
            let place = &mut layout.places[column as usize];
            match place.as_ref().map(|(_, old, _)| old) {
                Some(old) if (old.rank, &old.unit) == (heading.rank, &heading.unit) => {
                    return Err(TWICE.at(self.line, &[&heading.text]));
                }
                Some(old) if old.rank <= heading.rank => layout.unused.push(cell.trim().into()),
                _ => layout
                    .unused
                    .extend(place.replace(new).map(|old| old.1.text)),
            }
        }
        layout.unused.retain(|heading| !heading.is_empty());
        layout.check_columns(self.line, has_elements)?;
        layout.share_units();
        Ok(layout)
    }

    fn size_of_unit(&self, column: Column, heading: &Heading) -> Result<Option<f64>> {
        let dimension = column.dimension();
        if dimension == Dimension::None || heading.unit.is_empty() {
            return Ok(None);
        }
        let unknown = || UNIT.at(self.line, &[&heading.text, dimension.examples()]);
        Ok(Some(dimension.size_of(&heading.unit).ok_or_else(unknown)?))
    }
}

impl Layout {
    pub fn has(&self, column: Column) -> bool {
        self.places[column as usize].is_some()
    }

    /// The cell of `column` in `row`, unless it is empty.
    pub fn cell<'a>(&self, row: &'a StringRecord, column: Column) -> Option<&'a str> {
        let (index, ..) = self.places[column as usize].as_ref()?;
        let cell = row.get(*index)?.trim();
        let is_blank = cell.len() <= 4 && ["", "-", "n/a", "N/A", "NA", "n.a."].contains(&cell);
        (!is_blank).then_some(cell)
    }

    /// The name in `row`, in which a dash is a name too.
    pub fn name<'a>(&self, row: &'a StringRecord) -> &'a str {
        let place = self.places[Column::Name as usize].as_ref();
        place
            .and_then(|(index, ..)| row.get(*index))
            .map_or("", str::trim)
    }

    pub fn heading(&self, column: Column) -> Option<&Heading> {
        Some(&self.places[column as usize].as_ref()?.1)
    }

    /// The size of the unit of `column`, if it has one.
    pub fn unit(&self, column: Column) -> Option<f64> {
        self.places[column as usize].as_ref()?.2
    }

    /// Gives `column` a unit, unless it has one.
    pub fn assume_unit(&mut self, column: Column, size: f64) {
        if let Some((.., unit)) = &mut self.places[column as usize] {
            unit.get_or_insert(size);
        }
    }

    /// Whether any column has a unit. Beside units other than SI, a column without one is refused.
    pub fn check_units(&self, line: usize) -> Result<bool> {
        use Dimension::*;
        let places = self.places.iter().flatten();
        let mut measures = places.filter(|(_, heading, _)| {
            [Length, Speed, Mass, Attraction].contains(&heading.column.dimension())
                && heading.text != "M"
        });
        let is_si = measures
            .clone()
            .all(|(.., unit)| unit.is_none_or(|size| size == 1.0));
        match measures.clone().find(|(.., unit)| unit.is_none() && !is_si) {
            Some((_, bare, _)) => {
                Err(NO_UNIT.at(line, &[&bare.text, bare.column.dimension().examples()]))
            }
            _ => Ok(measures.any(|(.., unit)| unit.is_some())),
        }
    }

    fn check_columns(&self, line: usize, has_elements: bool) -> Result<()> {
        use Column::*;
        let mut needed = vec![X, Y, Vx, Vy];
        if self.has(Z) || self.has(Vz) {
            needed.extend([Z, Vz]);
        }
        match needed.into_iter().find(|&column| !self.has(column)) {
            Some(column) if self.has(X) || !has_elements => {
                Err(COLUMN.at(line, &[column.range().0]))
            }
            _ => Ok(()),
        }
    }

    /// A unit that stands once for x, y and z holds for all three.
    fn share_units(&mut self) {
        for vector in Column::STATE.chunks(3) {
            let mut units = vector.iter().filter_map(|&column| self.unit(column));
            if let (Some(size), None) = (units.next(), units.next()) {
                vector
                    .iter()
                    .for_each(|&column| self.assume_unit(column, size));
            }
        }
    }
}
