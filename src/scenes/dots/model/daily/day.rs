//! A date, without a time or a zone.

/// A day of the Gregorian calendar, in the years 1 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day([u8; 10]);

impl Day {
    /// What a text has to be, for refusals.
    pub const EXPECTED: &str = "a day such as \"2027-03-14\"";

    /// The day that is written as `2027-03-14`, if there is one.
    pub fn parse(text: &str) -> Option<Self> {
        let day = Self(text.as_bytes().try_into().ok()?);
        let fits = |(byte, form): (u8, u8)| match form {
            b'-' => byte == form,
            _ => byte.is_ascii_digit(),
        };
        if !text.bytes().zip(*b"0000-00-00").all(fits) {
            return None;
        }
        let [year, month, date] = day.parts();
        let exists = year > 0 && (1..=12).contains(&month) && date > 0;
        (exists && date <= days_in(month, year)).then_some(day)
    }

    /// As [`parse`](Self::parse) reads it.
    pub fn text(self) -> String {
        self.0.into_iter().map(char::from).collect()
    }

    /// The days since 1 January of the year 1, which was a Monday.
    pub fn number(self) -> u32 {
        let [year, month, date] = self.parts();
        let (years, months) = (year - 1, (1..month).map(|month| days_in(month, year)));
        365 * years + years / 4 - years / 100 + years / 400 + months.sum::<u32>() + date - 1
    }

    /// Its start in UTC, as JavaScript's `Date` counts.
    pub fn milliseconds(self) -> f64 {
        (f64::from(self.number()) - f64::from(Self(*b"1970-01-01").number())) * 86_400_000.0
    }

    fn parts(self) -> [u32; 3] {
        let append = |number, digit: &u8| 10 * number + u32::from(digit - b'0');
        [0..4, 5..7, 8..10].map(|digits| self.0[digits].iter().fold(0, append))
    }
}

fn days_in(month: u32, year: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
