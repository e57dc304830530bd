//! Which column holds what, in which unit, and what there is to tell about how they were read.

use super::header::Header;
use crate::runtime::{Error, Result, joined};
use crate::scenes::orbits::format::import::cells::Cells;
use crate::scenes::orbits::format::import::columns::{Column, Heading};
use crate::scenes::orbits::format::import::epochs::readings;
use crate::scenes::orbits::format::import::faults::*;
use crate::scenes::orbits::format::import::numerals::{Notation, with_power_raised};
use crate::scenes::orbits::format::import::units::Dimension;
use crate::view::kit::units::plain;
use std::cell::{Cell, RefCell};

/// The columns of a sheet.
pub struct Layout {
    pub line: usize,
    pub notation: Notation,
    /// Whether a heading has a unit of length, speed or mass.
    pub has_units: bool,
    /// Those that hold the same stand together, with the best first.
    places: Vec<Place>,
    /// Where those of each column start among them.
    starts: [usize; Column::COUNT + 1],
    /// All headings, as they were written.
    titles: Vec<String>,
    /// The line and the headings of the first contradiction, and how many there are.
    clash: RefCell<Option<(usize, [String; 2])>>,
    clashes: Cell<usize>,
}

/// One column.
pub struct Place {
    pub index: usize,
    /// Its heading, as it was written.
    pub text: String,
    pub heading: Heading,
    /// In a sheet that is turned, the line of all its values.
    pub line: Option<usize>,
    /// Of a date: its heading in lower case, which may say how it is counted.
    pub style: String,
    /// Of a date: whether its rows show that the day comes first, and that the month does.
    pub orders: [bool; 2],
    /// That of its unit, if it has one that is known.
    size: Option<f64>,
    /// What it was taken for, where its heading does not say.
    assumed: RefCell<Option<String>>,
    is_read: Cell<bool>,
}

impl Place {
    /// Its cell in `row`, unless that is empty. A footnote's asterisk is no part of it.
    pub fn cell<'a>(&self, (_, row): &'a Cells) -> Option<&'a str> {
        let cell = row.get(self.index)?.trim();
        let is_name = self.heading.column == Column::Name;
        let cell = cell.strip_suffix('*').filter(|_| !is_name).unwrap_or(cell);
        let is_blank = cell.len() <= 4 && ["-", "--", "n/a", "N/A", "NA", "n.a."].contains(&cell);
        (!cell.is_empty() && (is_name || !is_blank)).then_some(cell)
    }

    /// Has the user told that it was read as `meaning`.
    pub fn assume(&self, meaning: &str) {
        (self.assumed.borrow_mut()).get_or_insert_with(|| meaning.into());
    }

    pub fn mark_read(&self) {
        self.is_read.set(true);
    }

    /// Whether its heading has no unit, and it has been given none.
    pub fn is_bare(&self) -> bool {
        self.size.is_none() && self.heading.unit.is_empty()
    }

    fn is_date(&self) -> bool {
        self.heading.column.dimension() == Dimension::Date
    }

    /// A day's number is more exact than its date.
    fn order(&self) -> (usize, bool, usize) {
        let says = |word| self.style.contains(word);
        let is_text = self.is_date() && (says("cal") || (says("dat") && !says("jd")));
        (self.heading.column as usize, is_text, self.heading.rank)
    }

    /// One date such as 14-3-2000 settles the order of day and month for the whole column.
    fn find_orders(&mut self, table: &[Cells]) {
        for row in if self.is_date() { table } else { &[] } {
            match self.cell(row).map(|date| readings(date, false)) {
                Some([Some(_), None]) => self.orders[0] = true,
                Some([None, Some(_)]) => self.orders[1] = true,
                _ => {}
            }
        }
    }
}

impl Layout {
    pub fn new(header: Header, table: &[Cells]) -> Result<Self> {
        use Column::*;
        let has = |column| header.headings().any(|heading| heading.column == column);
        let has_elements = Column::SIZES.into_iter().any(has);
        let is_scene = has(X) && (has(Mass) || has(Gm));
        let has_ad = header.headings().any(|heading| heading.name == "AD");
        let mut places: Vec<Place> = Vec::new();
        for (index, title) in header.titles.iter().enumerate() {
            let Some(mut heading) = title.heading.clone() else {
                continue;
            };
            let mut assumed = with_power_raised(&heading.unit);
            match heading.column {
                // Among elements these are the mean anomaly and the slope of the brightness.
                Mass if has_elements && title.text == "M" && heading.unit.is_empty() => {
                    (heading.column, assumed) = (MeanAnomaly, Some("deg".into()));
                }
                // In a header in capitals, JPL's own name for the far point tells what this is.
                ApoapsisDistance if heading.name == "Q" && has_ad && !has(PeriapsisDistance) => {
                    (heading.column, assumed) = (PeriapsisDistance, Some("a − ae".into()));
                }
                G if !is_scene => continue,
                _ => {}
            }
            let is_twin = |old: &Heading| {
                (old.column, old.rank, &old.unit) == (heading.column, heading.rank, &heading.unit)
            };
            if places.iter().any(|old| is_twin(&old.heading)) {
                return Err(TWICE.at(title.line.unwrap_or(header.line), &[&title.text]));
            }
            let place = Place {
                index,
                text: title.text.clone(),
                line: title.line,
                style: plain(&joined(&[&heading.name, ",", &heading.unit])),
                orders: [false; 2],
                size: heading.column.dimension().size_of(&heading.unit),
                assumed: assumed.into(),
                is_read: false.into(),
                heading,
            };
            let index = places.partition_point(|old| old.order() <= place.order());
            places.insert(index, place);
        }
        places.iter_mut().for_each(|place| place.find_orders(table));
        let numeric =
            (places.iter()).filter(|place| ![Name, Colour, Orbits].contains(&place.heading.column));
        let numbers = numeric.flat_map(|place| table.iter().filter_map(|row| place.cell(row)));
        let is_measured =
            |place: &Place| place.heading.column.dimension().is_physical() && place.size.is_some();
        let mut layout = Self {
            line: header.line,
            notation: match (Notation::of(numbers), header.delimiter) {
                (notation, b';') => notation.doubting_points(),
                (notation, _) => notation,
            },
            has_units: places.iter().any(is_measured),
            starts: std::array::from_fn(|column| {
                places.partition_point(|place| (place.heading.column as usize) < column)
            }),
            places,
            titles: header.titles.into_iter().map(|title| title.text).collect(),
            clash: RefCell::default(),
            clashes: Cell::default(),
        };
        layout.check_columns(has_elements)?;
        layout.share_units();
        Ok(layout)
    }

    /// How many cells a row may have.
    pub fn width(&self) -> usize {
        self.titles.len()
    }

    /// The columns that hold `column`.
    pub fn all(&self, column: Column) -> &[Place] {
        &self.places[self.starts[column as usize]..self.starts[column as usize + 1]]
    }

    pub fn has(&self, column: Column) -> bool {
        !self.all(column).is_empty()
    }

    /// The first cell of `column` in `row` that is not empty. Looking at it does not count as using it.
    pub fn cell<'a>(&self, row: &'a Cells, column: Column) -> Option<&'a str> {
        self.all(column).iter().find_map(|place| place.cell(row))
    }

    /// The file's own heading for `column`, or ours if it has none.
    pub fn title(&self, column: Column) -> &str {
        (self.all(column).first()).map_or(column.name(false), |place| &place.text)
    }

    /// The size of the unit of `place`. Beside units other than SI, a column without one is refused.
    pub fn unit(&self, place: &Place) -> Result<f64> {
        let dimension = place.heading.column.dimension();
        let is_foreign = |other: &Place| {
            other.heading.column.dimension().is_physical()
                && other.size.is_some_and(|size| size != 1.0)
        };
        let fault = match place.size {
            Some(size) => return Ok(size),
            None if dimension == Dimension::None => return Ok(1.0),
            None if !place.is_bare() => UNIT,
            None if dimension == Dimension::Duration => NO_UNIT,
            None if dimension.is_physical() && self.places.iter().any(is_foreign) => NO_UNIT,
            None => return Ok(1.0),
        };
        Err(fault.at(
            place.line.unwrap_or(self.line),
            &[&place.text, dimension.examples()],
        ))
    }

    /// Gives `column` this `unit` unless it has one, and has the user told.
    pub fn assume_unit(&mut self, column: Column, unit: &str) {
        let is_meant = |place: &&mut Place| place.heading.column == column && place.is_bare();
        for place in self.places.iter_mut().filter(is_meant) {
            place.size = column.dimension().size_of(unit);
            place.assume(unit);
            self.has_units = true;
        }
    }

    /// Has the user told that on `line` the column `other` contradicts the one that is `used`.
    pub fn report_clash(&self, line: usize, used: &Place, other: &Place) {
        self.clashes.set(self.clashes.get() + 1);
        let first = || (line, [used, other].map(|place| place.text.clone()));
        self.clash.borrow_mut().get_or_insert_with(first);
    }

    /// What was found, assumed and left out in the rows that have been read.
    pub fn notes(&self) -> Vec<Error> {
        let (mut notes, mut assumed, mut unused) = (Vec::new(), Vec::new(), Vec::new());
        if let Some((line, [used, other])) = &*self.clash.borrow() {
            notes.push(CLASH.at(*line, &[used, other, &self.clashes.get().to_string()]));
        }
        for (index, title) in self.titles.iter().enumerate() {
            match (self.places.iter()).find(|place| place.index == index && place.is_read.get()) {
                Some(place) => assumed.extend(
                    (place.assumed.borrow().as_ref())
                        .map(|meaning| joined(&[&place.heading.name, " (", meaning, ")"])),
                ),
                None => unused.extend(Some(title.clone()).filter(|title| !title.is_empty())),
            }
        }
        for (fault, list) in [(READ_AS, assumed), (UNUSED, unused)] {
            notes.extend((!list.is_empty()).then(|| fault.of_file(&[&list.join(", ")])));
        }
        notes
    }

    fn check_columns(&self, has_elements: bool) -> Result<()> {
        use Column::*;
        let is_flat = !self.has(Z) && !self.has(Vz);
        let is_needed = |column: &Column| !is_flat || ![Z, Vz].contains(column);
        match (Column::STATE.into_iter().filter(is_needed)).find(|&column| !self.has(column)) {
            Some(column) if self.has(X) || !has_elements => {
                Err(COLUMN.at(self.line, &[column.name(false)]))
            }
            _ => Ok(()),
        }
    }

    /// A unit that stands once for x, y and z holds for all three.
    fn share_units(&mut self) {
        for [first, last] in [[Column::X, Column::Z], [Column::Vx, Column::Vz]] {
            let vector =
                &mut self.places[self.starts[first as usize]..self.starts[last as usize + 1]];
            let mut sizes = vector.iter().filter_map(|place| place.size);
            if let (Some(size), None) = (sizes.next(), sizes.next()) {
                let bare = vector.iter_mut().filter(|place| place.is_bare());
                bare.for_each(|place| place.size = Some(size));
            }
        }
    }
}
