//! Finds a spreadsheet's header, and the rows that go with it.

use crate::scenes::orbits::format::import::cells::{Cells, cells, rows};
use crate::scenes::orbits::format::import::columns::{Column, Heading};
use crate::scenes::orbits::format::import::lines::{lines, offset_of, opening};
use crate::scenes::orbits::format::import::numerals::is_number;
use csv::StringRecord;

/// Titles and remarks may fill this many lines above the header.
const MAX_TITLE_LINES: usize = 100;
const MAX_HEADER_BYTES: usize = 10_000;
/// A sheet with a column for each body is no longer than this.
const MAX_TURNED_BYTES: usize = 20_000;
const DELIMITERS: [u8; 5] = [b',', b';', b'\t', b'|', b' '];

/// A header: a row, or in a sheet that is turned, the first column.
pub struct Header<'a> {
    pub line: usize,
    pub delimiter: u8,
    pub titles: Vec<Title>,
    rows: Rows<'a>,
}

/// One of its cells.
pub struct Title {
    /// As it was written.
    pub text: String,
    pub heading: Option<Heading>,
    /// In a sheet that is turned, the line of all its values.
    pub line: Option<usize>,
}

enum Rows<'a> {
    Below(&'a str),
    Turned(Vec<Cells>),
}

impl Title {
    fn new(cell: &str, line: Option<usize>) -> Self {
        let text = cell.trim_start_matches('#').trim();
        Self {
            text: text.into(),
            heading: Heading::read(text),
            line,
        }
    }
}

impl<'a> Header<'a> {
    /// The first line of `text` that names the columns of a state or of an orbit, or else the first
    /// column if that does.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut candidates = lines(text).take(MAX_TITLE_LINES);
        let found = candidates.find_map(|(line, row)| {
            let first = (row.split([' ', ',', ';', '\t'])).find(|word| !word.is_empty());
            if row.len() > MAX_HEADER_BYTES || first.is_some_and(is_number) {
                return None;
            }
            let used = DELIMITERS
                .iter()
                .filter(|byte| row.as_bytes().contains(byte));
            let headers = used.map(|&delimiter| Self {
                line,
                delimiter,
                titles: (cells(row.trim_start_matches('#'), delimiter).iter())
                    .map(|cell| Title::new(cell, None))
                    .collect(),
                rows: Rows::Below(&text[offset_of(text, row) + row.len()..]),
            });
            headers.into_iter().find(Self::is_plausible)
        });
        let is_short = opening(text, MAX_TURNED_BYTES).len() == text.len();
        let turned = (DELIMITERS[..3].iter().filter(|_| is_short))
            .filter_map(|&delimiter| Self::turned(text, delimiter));
        found.or_else(|| turned.into_iter().find(Self::is_plausible))
    }

    /// That of a sheet such as NASA's fact sheet, with a column for each body and their names on top.
    fn turned(text: &str, delimiter: u8) -> Option<Self> {
        let mut lines: Vec<Cells> = rows(text, 1, delimiter).collect();
        let has_numbers = |(_, cells): &Cells| cells.iter().skip(1).any(is_quantity);
        let first = lines.iter().position(has_numbers)?;
        let (line, names) = lines.get(first.checked_sub(1)?)?.clone();
        lines.drain(..first);
        lines.retain(has_numbers);
        let count = lines[0].1.len() - 1;
        // The empty corner is often left out when a table is copied.
        let names = names.iter().skip(names.len().checked_sub(count)?);
        let mut titles = vec![Title::new("name", Some(line))];
        let mut bodies = Vec::from_iter(names.map(|name| (line, StringRecord::from_iter([name]))));
        for (line, cells) in &lines {
            titles.push(Title::new(&cells[0], Some(*line)));
            for (index, (_, body)) in (1..).zip(&mut bodies) {
                body.push_field(cells.get(index).unwrap_or_default());
            }
        }
        Some(Self {
            line,
            delimiter,
            titles,
            rows: Rows::Turned(bodies),
        })
    }

    pub fn headings(&self) -> impl Iterator<Item = &Heading> {
        self.titles
            .iter()
            .filter_map(|title| title.heading.as_ref())
    }

    /// Prose has a word such as "a" or "in" too, so between spaces most words must be headings.
    fn is_plausible(&self) -> bool {
        let places = |heading: &Heading| {
            Column::STATE[..2].contains(&heading.column) || Column::SIZES.contains(&heading.column)
        };
        let known = self.headings().count();
        let is_enough = match self.delimiter {
            b' ' => known >= 4 && 3 * known >= 2 * self.titles.len(),
            _ => known >= 2,
        };
        is_enough && self.headings().any(places)
    }

    /// Its rows, but for remarks and the header again. It takes its units from the first, if that is
    /// what it holds.
    pub fn take_rows(&mut self) -> Vec<Cells> {
        let mut table: Vec<Cells> = match &mut self.rows {
            Rows::Below(text) => rows(text, self.line, self.delimiter).collect(),
            Rows::Turned(bodies) => std::mem::take(bodies),
        };
        let is_remark = |row: &StringRecord| match self.delimiter {
            b' ' => row[0].starts_with('#'),
            _ => row[0].starts_with("# ") && !row.iter().any(is_quantity),
        };
        let is_header = |row: &StringRecord| {
            (row.iter().zip(&self.titles)).all(|(cell, title)| cell.trim() == title.text)
        };
        table.retain(|(_, row)| !is_remark(row) && !is_header(row));
        if (table.first()).is_some_and(|(_, first)| self.take_units(first)) {
            table.remove(0);
        }
        table
    }

    fn take_units(&mut self, row: &StringRecord) -> bool {
        let units = || (row.iter()).map(|cell| cell.trim().trim_matches(['(', ')', '[', ']']));
        let is_unit = |(title, unit): (&Title, &str)| {
            let size = |heading: &Heading| heading.column.dimension().size_of(unit);
            title.heading.as_ref().and_then(size).is_some()
        };
        let are_units = !row.iter().any(is_number) && self.titles.iter().zip(units()).any(is_unit);
        for (title, unit) in self.titles.iter_mut().zip(units()).filter(|_| are_units) {
            if let Some(heading) = title.heading.as_mut().filter(|h| h.unit.is_empty()) {
                heading.unit = unit.into();
            }
        }
        are_units
    }
}

/// Whether `cell` is meant as a number, even with something amiss after it.
pub fn is_quantity(cell: &str) -> bool {
    cell.split_whitespace().next().is_some_and(is_number)
}
