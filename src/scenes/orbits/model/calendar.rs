//! Dates. A dated scene counts seconds from J2000: noon TT on 1 January 2000. A date is in Universal
//! Time, and in the Gregorian calendar however early it is.

use super::delta_t::delta_t;
use crate::limits;
use crate::runtime::{Error, Limits, Result, joined};
use time::format_description::well_known::Iso8601;
use time::{Date, OffsetDateTime, PrimitiveDateTime};

/// Noon on 1 January 2000 in Unix time.
const NOON_UNIX_MS: f64 = 946_728_000_000.0;
/// The calendar repeats itself in 400 years, which are this long.
const CYCLE_MS: f64 = 146_097.0 * 86_400_000.0;

/// The times that a date may have: to a little past the years -9999 and 9999.
pub const DATE_LIMITS: Limits = limits!(-4e11, 3e11);

/// The time of an ISO 8601 date. Without a time of day it is noon, and without an offset UTC.
pub fn time_of(date: &str) -> Result<f64> {
    let (text, cycles) = without_sign(date.trim().replacen(' ', "T", 1));
    let format = &Iso8601::PARSING;
    let moment = if text.contains('T') {
        let in_utc = |_| PrimitiveDateTime::parse(&text, format).map(PrimitiveDateTime::assume_utc);
        OffsetDateTime::parse(&text, format).or_else(in_utc).ok()
    } else {
        let noon = |day: Date| Some(day.with_hms(12, 0, 0).ok()?.assume_utc());
        Date::parse(&text, format).ok().and_then(noon)
    };
    let ms = moment.map(|at| at.unix_timestamp() as f64 * 1e3 + f64::from(at.millisecond()));
    ms.map(|ms| time_of_unix_ms(ms + f64::from(cycles) * CYCLE_MS))
        .ok_or_else(|| {
            let shown = crate::runtime::document::printable(date, 40);
            let message = [
                "date must be \"now\" or a date such as 2030-05-01T18:30Z or -0762-06-07, not \"",
                &shown,
                "\"",
            ];
            Error::new("date", joined(&message)).with(shown)
        })
}

/// The parser takes no year with a sign, such as -0762 or -000762. This moves it by whole cycles of
/// the calendar, and says how many must be added again.
fn without_sign(text: String) -> (String, i32) {
    let moved = || {
        let digits = text.strip_prefix(['-', '+'])?.find('-')?;
        let (year, rest) = text.split_at(digits + 1);
        let year: i32 = year.parse().ok().filter(|_| digits >= 4)?;
        let usual = (2000 + year.rem_euclid(400)).to_string();
        (year.unsigned_abs() <= 9999).then(|| (usual + rest, year.div_euclid(400) - 5))
    };
    moved().unwrap_or((text, 0))
}

/// Like [`time_of`], and of `now` if there is a `clock` that gives milliseconds of Unix time.
pub fn time_by(clock: Option<fn() -> f64>, date: &str) -> Result<f64> {
    match (date, clock) {
        ("now", Some(unix_ms)) => Ok(time_of_unix_ms(unix_ms())),
        ("now", None) => Err(Error::argument(
            "date",
            "a date, as this scene has no clock",
        )),
        _ => time_of(date),
    }
}

/// The time of a moment that is given in milliseconds of Unix time.
pub fn time_of_unix_ms(ms: f64) -> f64 {
    // ΔT depends on the time that is sought, but so little that four rounds settle it.
    (0..4).fold(0.0, |time, _| (ms - j2000_unix_ms(time)) / 1e3)
}

/// Undoes [`time_of_unix_ms`], to the nearest millisecond.
pub fn unix_ms(time: f64) -> f64 {
    (time * 1e3 + j2000_unix_ms(time)).round()
}

/// J2000 by the clocks of `time`.
fn j2000_unix_ms(time: f64) -> f64 {
    NOON_UNIX_MS - 1e3 * delta_t(time)
}
