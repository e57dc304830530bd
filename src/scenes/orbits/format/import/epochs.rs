//! Astronomers' dates, as seconds of TT since J2000. TDB stays within 2 ms of TT, and is taken for it.

use crate::scenes::orbits::model::solar::DAY;
use time::{Date, Month};

const J2000_DAY: f64 = 2_451_545.0;
/// A modified Julian day counts from this Julian day.
pub const MJD_ZERO: f64 = 2_400_000.5;

pub fn time_of_julian_day(day: f64) -> f64 {
    (day - J2000_DAY) * DAY
}

/// Undoes [`time_of_julian_day`].
pub fn julian_day(time: f64) -> f64 {
    time / DAY + J2000_DAY
}

/// The time of a `day` with its fraction. Up to 1582 the calendar is the Julian one.
pub fn time_of_day(year: i32, month: u8, day: f64) -> Option<f64> {
    let first = Date::from_calendar_date(year, Month::try_from(month).ok()?, 1).ok()?;
    let century = (year - i32::from(month < 3)).div_euclid(100);
    let skipped_days = match (year, month) < (1582, 10) {
        true => century - century.div_euclid(4) - 2,
        false => 0,
    };
    let midnight = f64::from(first.to_julian_day() + skipped_days) - 0.5;
    ((0.0..32.0).contains(&day)).then(|| time_of_julian_day(midnight) + (day - 1.0) * DAY)
}

/// `date` in ISO 8601, if the order of its day and month is beyond doubt, as in `2024-Mar-05` and
/// `15/3/2024 18:20`. As an epoch, a day without a time starts at midnight.
pub fn iso_date(date: &str) -> Option<String> {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let mut parts = date
        .split(['-', '/', '.', ' ', ','])
        .filter(|part| !part.is_empty());
    let [first, second, third] = [parts.next()?, parts.next()?, parts.next()?];
    let named = |part: &str| {
        let start = part.get(..3)?;
        (1..)
            .zip(MONTHS.split(' '))
            .find(|(_, name)| name.eq_ignore_ascii_case(start))
    };
    let number = |part: &str| part.parse::<u8>().ok();
    let (year, month, day) = match (named(first), named(second)) {
        (_, month) if first.len() == 4 && named(first).is_none() => (
            first,
            month.map(|(month, _)| month).or(number(second))?,
            number(third)?,
        ),
        (Some((month, _)), _) => (third, month, number(second)?),
        (_, Some((month, _))) => (third, month, number(first)?),
        _ => {
            let (a, b) = (number(first)?, number(second)?);
            (a.max(b) > 12 || a == b).then_some((third, a.min(b), a.max(b)))?
        }
    };
    let clock = date
        .split(' ')
        .find(|part| part.contains(':'))
        .unwrap_or("00:00");
    let padding = if clock.find(':') == Some(1) { "0" } else { "" };
    // "PM" or a time zone must not be passed over.
    let is_whole = date.ends_with(clock) || date.ends_with(third);
    (year.len() == 4 && is_whole).then(|| format!("{year}-{month:02}-{day:02}T{padding}{clock}"))
}
