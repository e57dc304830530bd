//! A number as a person types it in a field, with or without a unit: `1,5 au`, `2e3`, `2×10³ m/s`.

use super::notation::{Notation, SUPERSCRIPTS};
use super::units::{Dimension, Unit, UnitSystem};

/// Why a text was not read.
#[derive(Clone, Debug, PartialEq)]
pub enum Misread {
    /// It does not begin with a number, or goes on with something that is no word.
    NoNumber,
    /// Its one mark is not the reader's decimal mark, and may group thousands: the two values.
    Ambiguous([f64; 2]),
    /// What follows the number is no unit of this dimension.
    Unit(String),
}

/// Reads a number such as `-1.5e3`. The caller brings it, because Rust's own adds 14 KB to a download.
type Parser = fn(&str) -> Option<f64>;

/// The value of `text` in the scene's units. A number alone is in the field's own `unit`.
pub fn read_typed(
    text: &str,
    dimension: Option<Dimension>,
    unit: Unit,
    notation: &Notation,
    parse: Parser,
) -> Result<f64, Misread> {
    let text = text.trim().replace(['−', '–'], "-");
    let is_of_number =
        |sign: char| sign.is_ascii_digit() || sign.is_whitespace() || "+-.,".contains(sign);
    let (digits, rest) = split_while(&text, is_of_number);
    let (digits, power, word) = with_power(digits.trim_end(), rest);
    let number = number(digits, &power, notation.decimal_mark, parse)?;
    let size = match word.trim() {
        "" => unit.size,
        word if word == notation.symbol(unit) => unit.size,
        word if !word.starts_with(|sign: char| sign.is_alphabetic() || sign == '°') => {
            return Err(Misread::NoNumber);
        }
        word => (dimension.and_then(|dimension| size_of(word, dimension, notation)))
            .ok_or_else(|| Misread::Unit(word.into()))?,
    };
    // 35 / 100 is the 0.35 that was meant, and 35 × 0.01 is not.
    let value = if size.recip().fract() == 0.0 {
        number / size.recip()
    } else {
        number * size
    };
    value.is_finite().then_some(value).ok_or(Misread::NoNumber)
}

/// By the reader's own word for a unit, or else by any of the table's.
fn size_of(word: &str, dimension: Dimension, notation: &Notation) -> Option<f64> {
    let is_si = matches!(notation.units, UnitSystem::Si | UnitSystem::Astronomical);
    let is_universal = matches!(dimension, Dimension::Angle);
    let translated = (dimension.units().iter()).find(|unit| notation.symbol(**unit) == word);
    let size = translated
        .map(|unit| unit.size)
        .or_else(|| dimension.size_of(word));
    size.filter(|_| is_si || is_universal)
}

/// Takes `e3`, `× 10^3` or `×10³` off the `rest`. Returns the digits, the power and what is left.
fn with_power<'a>(digits: &'a str, rest: &'a str) -> (&'a str, String, &'a str) {
    let after_e = rest.strip_prefix(['e', 'E']).and_then(exponent);
    let times = rest.strip_prefix(['x', 'X', '×', '*', '·']);
    let after_ten = times.and_then(|rest| raised(rest.trim_start().strip_prefix("10")?));
    match (after_e.or(after_ten), raised(rest)) {
        (Some((power, word)), _) => (digits, power, word),
        (_, Some((power, word))) if matches!(digits, "10" | "-10" | "+10") => {
            (&digits[..digits.len() - 1], power, word)
        }
        _ => (digits, "0".into(), rest),
    }
}

/// The whole number that `text` begins with, and what follows it.
fn exponent(text: &str) -> Option<(String, &str)> {
    let (power, rest) = split_while(text.trim_start(), |sign| {
        sign.is_ascii_digit() || "+-".contains(sign)
    });
    (!power.is_empty()).then(|| (power.into(), rest))
}

/// The same for `^3` and `³`.
fn raised(text: &str) -> Option<(String, &str)> {
    if let Some(text) = text.trim_start().strip_prefix('^') {
        return exponent(text);
    }
    let level = |sign: char| match sign {
        '⁻' => Some('-'),
        '⁺' => Some('+'),
        _ => char::from_digit(
            SUPERSCRIPTS.iter().position(|&digit| digit == sign)? as u32,
            10,
        ),
    };
    let (power, rest) = split_while(text, |sign| level(sign).is_some());
    (!power.is_empty()).then(|| (power.chars().filter_map(level).collect(), rest))
}

/// Either mark may be the decimal one, and the other, or a space, may group thousands. Before a
/// power of ten, a single mark is always the decimal one.
fn number(digits: &str, power: &str, decimal_mark: &str, parse: Parser) -> Result<f64, Misread> {
    let value = |whole: &str, fraction: &str| {
        let is_grouping = |mark: char| is_grouped(whole, mark);
        let mark = whole
            .chars()
            .find(|&sign| !sign.is_ascii_digit() && is_grouping(sign));
        let whole: String = whole.chars().filter(|&sign| Some(sign) != mark).collect();
        parse(&[&whole, ".", fraction, "e", power].concat())
    };
    let Some(at) = digits.rfind(['.', ',']) else {
        return value(digits, "").ok_or(Misread::NoNumber);
    };
    let (whole, mark, fraction) = (&digits[..at], &digits[at..=at], &digits[at + 1..]);
    let as_fraction = value(whole, fraction).filter(|_| !whole.contains(mark));
    match (as_fraction, value(digits, "")) {
        (Some(small), Some(large)) if mark != decimal_mark && power == "0" => {
            Err(Misread::Ambiguous([small, large]))
        }
        (small, large) => small.or(large).ok_or(Misread::NoNumber),
    }
}

/// Whether `digits` is a whole number with `mark` between its thousands.
fn is_grouped(digits: &str, mark: char) -> bool {
    let mut groups = digits.trim_start_matches(['+', '-']).split(mark);
    let first = groups.next().unwrap_or_default();
    let starts = (1..=3).contains(&first.len()) && !first.starts_with('0');
    starts && !"+-".contains(mark) && groups.all(|group| group.len() == 3)
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|sign| !belongs(sign)).unwrap_or(text.len()))
}
