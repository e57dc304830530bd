//! The values in one row. Where two columns hold the same, they are checked against each other.

use super::layout::{Layout, Place};
use crate::runtime::{Error, Result, joined};
use crate::scenes::orbits::format::import::cells::Cells;
use crate::scenes::orbits::format::import::columns::Column;
use crate::scenes::orbits::format::import::epochs::*;
use crate::scenes::orbits::format::import::faults::*;
use crate::scenes::orbits::format::import::units::Dimension;
use crate::scenes::orbits::model::solar::DAY;
use crate::scenes::orbits::model::{DATE_LIMITS, delta_t, time_of};

/// Two values agree if they differ by less than this part, which leaves room for a textbook's rounding.
pub const TOLERANCE: f64 = 0.03;
/// A bare number is a Julian day if it lies between these. Below, it may be a year or a spreadsheet's
/// own count, and above it is a year, a month and a day.
const JULIAN_DAYS: [f64; 2] = [1e5, 1e7];

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub layout: &'a Layout,
    pub cells: &'a Cells,
}

/// A value in SI units, and the column that it comes from.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub value: f64,
    pub place: &'a Place,
}

impl Reading<'_> {
    /// Another `value` that follows from it.
    pub fn giving(self, value: f64) -> Self {
        Self { value, ..self }
    }
}

impl<'a> Row<'a> {
    /// The number of the line on which its cell in `place` stands.
    pub fn line(self, place: &Place) -> usize {
        place.line.unwrap_or(self.cells.0)
    }

    /// The first cell of `column` that is not empty.
    pub fn text(self, column: Column) -> Option<&'a str> {
        self.layout.all(column).iter().find_map(|place| {
            place.mark_read();
            place.cell(self.cells)
        })
    }

    /// The number or the time in `column`, unless that is empty.
    pub fn read(self, column: Column) -> Result<Option<Reading<'a>>> {
        let mut first = None;
        for place in self.layout.all(column) {
            match self.reading(place) {
                // A column that is not needed may be anything, and is then said to be unused.
                Err(_) if first.is_some() => continue,
                reading => first = self.either(first, reading?),
            }
            place.mark_read();
        }
        Ok(first)
    }

    fn reading(self, place: &'a Place) -> Result<Option<Reading<'a>>> {
        let (column, Some(cell)) = (place.heading.column, place.cell(self.cells)) else {
            return Ok(None);
        };
        let (range, unit) = ((&*place.text, column.limits()), self.layout.unit(place)?);
        let value = match column.dimension() {
            Dimension::Date => self.time(place, cell)?,
            _ => (self.layout.notation).measure(self.line(place), range, cell, unit)?,
        };
        Ok(Some(Reading { value, place }))
    }

    /// The `first` reading if there is one, or else the `second`. The user is told if they differ.
    pub fn either(
        self,
        first: Option<Reading<'a>>,
        second: Option<Reading<'a>>,
    ) -> Option<Reading<'a>> {
        if let (Some(used), Some(other)) = (first, second) {
            let gap = (used.value - other.value).abs();
            let is_near = match used.place.heading.column.dimension() {
                Dimension::Date => gap <= DAY,
                Dimension::Angle => is_small_angle(gap),
                _ => gap <= TOLERANCE * used.value.abs(),
            };
            self.check(is_near, used, other);
        }
        first.or(second)
    }

    /// Has the user told that `other` contradicts what is `used`, unless they `agree`.
    pub fn check(self, agree: bool, used: Reading, other: Reading) {
        if !agree {
            (self.layout).report_clash(self.line(other.place), used.place, other.place);
        }
    }

    /// The number in `column`, which is zero only if the sheet has no such column.
    pub fn needed(self, column: Column) -> Result<f64> {
        match self.read(column)? {
            Some(reading) => Ok(reading.value),
            None if self.layout.has(column) => Err(self.lacks(&[column])),
            None => Ok(0.0),
        }
    }

    /// The refusal of a row that needs one of these `columns`. It names the first that the sheet has.
    pub fn lacks(self, columns: &[Column]) -> Error {
        match columns
            .iter()
            .find_map(|&column| self.layout.all(column).first())
        {
            Some(place) => ABSENT.at(self.line(place), &[&place.text]),
            None => COLUMN.at(self.layout.line, &[columns[0].name(false)]),
        }
    }

    /// Of a day's number or a date. Unless the heading says, a number or one of JPL's calendar dates is
    /// in TT, and any other date in UTC.
    fn time(self, place: &Place, cell: &str) -> Result<f64> {
        let (line, says) = (self.line(place), |word| place.style.contains(word));
        let (is_jpl, date) = (
            place.style.ends_with("cal"),
            cell.trim_start_matches("A.D."),
        );
        let in_calendar = |day: Day| {
            if is_jpl {
                day.historical()
            } else {
                day.gregorian()
            }
        };
        let number = self.layout.notation.read(line, "", cell).ok();
        let time = match (number, readings(date, is_jpl), place.orders) {
            (Some(day), ..) if says("mjd") => Some(time_of_julian_day(day + MJD_ZERO)),
            (Some(day), ..) if day >= JULIAN_DAYS[1] => in_calendar(Day::of_digits(day)),
            (Some(day), ..) => (day > JULIAN_DAYS[0]).then(|| time_of_julian_day(day)),
            (_, [None, None], _) => match time_of(cell).ok().filter(|_| cell.contains(':')) {
                // It has a time zone.
                Some(time) if !says("tt") && !says("tdb") => return Ok(time),
                time => time.map(|time| time - delta_t(time)),
            },
            (_, [Some(one), Some(other)], [day_first, month_first])
                if one.month != other.month && day_first == month_first =>
            {
                let [one, other] = [one, other].map(in_iso);
                return Err(AMBIGUOUS.at(line, &[&place.text, cell, &one, &other]));
            }
            (_, [_, Some(day)], [false, true]) | (_, [Some(day), _] | [_, Some(day)], _) => {
                in_calendar(day)
            }
        };
        let time = (time.filter(|&time| DATE_LIMITS.contains(time)))
            .ok_or_else(|| DATE.at(line, &[&place.text, cell]))?;
        let is_universal = says("ut") || !(says("tt") || says("tdb") || is_jpl || number.is_some());
        // Our own export, which alone has a column for G, is known to be in TT.
        let is_ours = !is_universal && self.layout.has(Column::G);
        if !(is_ours || says("ut") || says("tt") || says("tdb")) {
            place.assume(if is_universal { "UTC" } else { "TT" });
        }
        Ok(if is_universal {
            from_universal(time)
        } else {
            time
        })
    }
}

/// Whether a difference of so many `degrees` is no more than rounding, or whole turns.
pub fn is_small_angle(degrees: f64) -> bool {
    (degrees.abs() + 2.0) % 360.0 <= 4.0
}

fn in_iso(Day { year, month, day }: Day) -> String {
    let [month, day] = [month, day as u8].map(|part| (100 + usize::from(part)).to_string());
    joined(&[
        &(year as usize).to_string(),
        "-",
        &month[1..],
        "-",
        &day[1..],
    ])
}
