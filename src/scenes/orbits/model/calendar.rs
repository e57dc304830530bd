//! Dates. A dated scene counts seconds from J2000: noon TT on 1 January 2000.

use crate::limits;
use crate::runtime::{Error, Limits, Result, joined};
use time::format_description::well_known::Iso8601;
use time::{Date, OffsetDateTime, PrimitiveDateTime};

/// Today's, in seconds. Other years' leap seconds are ignored.
pub const TT_AHEAD_OF_UTC: f64 = 69.184;
/// J2000 in Unix time.
const J2000_UNIX_MS: f64 = 946_728_000_000.0 - 1e3 * TT_AHEAD_OF_UTC;

/// The times that a date may have: to a little past the years -9999 and 9999.
pub const DATE_LIMITS: Limits = limits!(-4e11, 3e11);

/// The time of an ISO 8601 date. Without a time of day it is noon, and without an offset UTC.
pub fn time_of(date: &str) -> Result<f64> {
    let text = date.trim().replacen(' ', "T", 1);
    let format = &Iso8601::PARSING;
    let moment = if text.contains('T') {
        let in_utc = |_| PrimitiveDateTime::parse(&text, format).map(PrimitiveDateTime::assume_utc);
        OffsetDateTime::parse(&text, format).or_else(in_utc).ok()
    } else {
        let noon = |day: Date| Some(day.with_hms(12, 0, 0).ok()?.assume_utc());
        Date::parse(&text, format).ok().and_then(noon)
    };
    let ms = moment.map(|at| at.unix_timestamp() as f64 * 1e3 + f64::from(at.millisecond()));
    ms.map(time_of_unix_ms).ok_or_else(|| {
        let shown = crate::runtime::document::printable(date, 40);
        let message = [
            "date must be \"now\" or a date such as 2030-05-01T18:30Z, not \"",
            &shown,
            "\"",
        ];
        Error::new("date", joined(&message)).with(shown)
    })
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
    (ms - J2000_UNIX_MS) / 1e3
}

/// Undoes [`time_of_unix_ms`], to the nearest millisecond.
pub fn unix_ms(time: f64) -> f64 {
    (time * 1e3 + J2000_UNIX_MS).round()
}
