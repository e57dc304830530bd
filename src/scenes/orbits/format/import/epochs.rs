//! Astronomers' dates, as seconds of TT since J2000. TDB stays within 2 ms of TT, and is taken for it.

use crate::scenes::orbits::model::delta_t;
use crate::scenes::orbits::model::solar::DAY;
use time::{Date, Month};

const J2000_DAY: f64 = 2_451_545.0;
/// A modified Julian day counts from this Julian day.
pub const MJD_ZERO: f64 = 2_400_000.5;
/// Their first letters, in English and in Dutch.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec \
                      jan feb mrt apr mei jun jul aug sep okt nov dec jan feb maa";

pub fn time_of_julian_day(day: f64) -> f64 {
    (day - J2000_DAY) * DAY
}

/// Undoes [`time_of_julian_day`].
pub fn julian_day(time: f64) -> f64 {
    time / DAY + J2000_DAY
}

/// The time at which Universal Time reads what TT reads at `time`.
pub fn from_universal(time: f64) -> f64 {
    time + delta_t(time + delta_t(time))
}

/// A day of the calendar, with its fraction.
#[derive(Clone, Copy)]
pub struct Day {
    pub year: i32,
    pub month: u8,
    pub day: f64,
}

impl Day {
    /// That of a number such as 20240315.5.
    pub fn of_digits(number: f64) -> Self {
        Self {
            year: (number / 1e4) as i32,
            month: (number / 100.0 % 100.0) as u8,
            day: number % 100.0,
        }
    }

    /// Its time in the Gregorian calendar, if that has such a day.
    pub fn gregorian(self) -> Option<f64> {
        let (month, whole) = (Month::try_from(self.month).ok()?, self.day.max(1.0) as u8);
        let noon = Date::from_calendar_date(self.year, month, whole).ok()?;
        let since_noon = self.day - f64::from(whole) - 0.5;
        (self.day >= 0.0)
            .then(|| time_of_julian_day(noon.to_julian_day().into()) + since_noon * DAY)
    }

    /// Its time as JPL and the Minor Planet Center count: up to 1582 the calendar is the Julian one.
    pub fn historical(self) -> Option<f64> {
        let century = (self.year - i32::from(self.month < 3)).div_euclid(100);
        let skipped_days = match (self.year, self.month) < (1582, 10) {
            true => century - century.div_euclid(4) - 2,
            false => 0,
        };
        Some(self.gregorian()? + f64::from(skipped_days) * DAY)
    }
}

/// What a date such as `2024-Mar-05`, `-146-06-28.5` or `15/3/2024 18:20` can mean: with the day before
/// the month, and after it. Without a time of day it is midnight. A year of two digits is read
/// only if it is known to come first.
pub fn readings(text: &str, is_year_first: bool) -> [Option<Day>; 2] {
    let is_gap = |letter: char| matches!(letter, '-' | '/' | ' ' | ',');
    let (date, clock) = match text.split_once(':') {
        Some((before, _)) => text.split_at(before.trim_end_matches(char::is_numeric).len()),
        None => (text, "0"),
    };
    let date = date.strip_suffix('T').unwrap_or(date).trim();
    let is_dotted = !date.contains(is_gap);
    let parts = date.split(|letter| is_gap(letter) || (is_dotted && letter == '.'));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let [first, second, third] = parts[..] else {
        return [None; 2];
    };
    let day = |year: &str, month: &str, day: &str| {
        let start = month.get(..3).unwrap_or_default();
        let named = (MONTHS.split(' ')).position(|name| name.eq_ignore_ascii_case(start));
        // "PM" or a time zone is no number, and so is not passed over.
        let mut clock = clock.split(':').zip([24.0, 1440.0, DAY]);
        let fraction = clock.try_fold(0.0, |sum, (part, in_day)| {
            Some(sum + part.parse::<f64>().ok()? / in_day)
        });
        Some(Day {
            year: year.parse::<u16>().ok()? as i32 * if date.starts_with('-') { -1 } else { 1 },
            month: (named.map(|index| index as u8 % 12 + 1)).or(month.parse().ok())?,
            day: day.parse::<f64>().ok()? + fraction.filter(|part| (0.0..=1.0).contains(part))?,
        })
        .filter(|day| day.day >= 1.0 && day.gregorian().is_some())
    };
    match third.len() == 4 && !third.contains('.') {
        true => [day(third, second, first), day(third, first, second)],
        false => [day(first, second, third).filter(|_| is_year_first || first.len() == 4); 2],
    }
}
