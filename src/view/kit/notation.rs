//! The one way in which numbers are written, on the canvas and in the panels: `−0.25`, `12 500` and
//! `2×10⁹`. A point or a comma never groups thousands, so no reader can take it for that.

use super::units::{Dimension, Unit, UnitSystem};
use crate::view::Strings;
use std::ops::Range;

pub(super) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// A narrow space at which no line breaks.
const THOUSANDS: &str = "\u{202f}";
/// The powers of ten that are written out.
const PLAIN: Range<i32> = -4..6;
/// More figures than this would show the rounding of the arithmetic here.
const MAX_FIGURES: i32 = 14;

/// How much of a number is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    /// Three figures, or all of a whole number that is written out. No trailing zeros.
    Usual,
    /// Up to this many significant figures, without trailing zeros.
    AtMost(i32),
    /// This many significant figures, so that a changing number keeps its width.
    Figures(i32),
    /// To the nearest multiple of this power of ten, without trailing zeros.
    Place(i32),
    /// This many decimals.
    Decimals(i32),
}

/// Writes numbers and quantities for one reader.
#[derive(Clone, Copy, Debug)]
pub struct Notation<'a> {
    /// The reader's words.
    pub strings: &'a Strings,
    /// The scene's units.
    pub units: UnitSystem,
    pub(super) decimal_mark: &'a str,
}

impl<'a> Notation<'a> {
    /// For a reader of `strings`.
    pub fn new(strings: &'a Strings, units: UnitSystem) -> Self {
        Self {
            strings,
            units,
            // Sites translate it by either key: the Lab's, or that of Orbits.
            decimal_mark: strings.get("decimalPoint", strings.get("decimal", ".")),
        }
    }

    /// `value` alone.
    pub fn number(&self, value: f64, precision: Precision) -> String {
        if !value.is_finite() {
            return "–".into();
        }
        let (digits, power) = rounded(value.abs(), precision);
        let is_zero = digits.starts_with('0');
        let sign = if value < 0.0 && !is_zero { "−" } else { "" };
        match digits.as_str() {
            _ if is_zero => [sign, &self.written_out(&digits, 0)].concat(),
            _ if PLAIN.contains(&power) => [sign, &self.written_out(&digits, power)].concat(),
            "1" => [sign, "10", &raised(power)].concat(),
            _ => [sign, &self.written_out(&digits, 0), "×10", &raised(power)].concat(),
        }
    }

    /// With its thousands or millions as a letter, `250k`, if it is rounded to those.
    pub fn abbreviated(&self, value: f64, precision: Precision) -> String {
        let place = last_place(value.abs(), precision);
        let thousands = if place > 2 {
            power_of(value.abs()) / 3
        } else {
            0
        };
        match ["", "k", "M", "G", "T"].get(thousands as usize) {
            Some(letter) if thousands > 0 => {
                let scaled = value / libm::exp10((3 * thousands).into());
                self.number(scaled, Precision::Place(place - 3 * thousands)) + letter
            }
            _ => self.number(value, precision),
        }
    }

    /// `value`, which is in the scene's units, in the unit that suits it.
    pub fn quantity(&self, value: f64, dimension: Dimension, precision: Precision) -> String {
        self.measure(value, self.units.unit_for(dimension, value), precision)
    }

    /// `value`, which is in the scene's units, in `unit`.
    pub fn measure(&self, value: f64, unit: Unit, precision: Precision) -> String {
        let number = self.number(value / unit.size, precision);
        match self.symbol(unit).as_str() {
            "" => number,
            "°" => number + "°",
            symbol => [&number, " ", symbol].concat(),
        }
    }

    /// What the reader calls `unit`.
    pub fn symbol(&self, unit: Unit) -> String {
        let word = match unit.key {
            "" => unit.symbol,
            key => self.strings.get(key, unit.symbol),
        };
        [word, unit.power].concat()
    }

    /// `digits`, of which the first stands for this `power` of ten.
    fn written_out(&self, digits: &str, power: i32) -> String {
        let zeros = |count: i32| "0".repeat(count.max(0) as usize);
        let padded = [
            &zeros(-power),
            digits,
            &zeros(power + 1 - digits.len() as i32),
        ]
        .concat();
        let (whole, fraction) = padded.split_at(power.max(0) as usize + 1);
        let mark = if fraction.is_empty() {
            ""
        } else {
            self.decimal_mark
        };
        match whole.len() {
            ..5 => [whole, mark, fraction].concat(),
            length => {
                let (thousands, rest) = whole.split_at(length - 3);
                [thousands, THOUSANDS, rest, mark, fraction].concat()
            }
        }
    }
}

/// The power of ten of the first digit of `size`.
fn power_of(size: f64) -> i32 {
    if size > 0.0 {
        libm::log10(size).floor() as i32
    } else {
        0
    }
}

/// The power of ten of the last digit that is written of `size`.
fn last_place(size: f64, precision: Precision) -> i32 {
    let power = power_of(size);
    let place = match precision {
        Precision::Usual if PLAIN.contains(&power) => (power - 2).min(0),
        Precision::Usual => power - 2,
        Precision::AtMost(figures) | Precision::Figures(figures) => power + 1 - figures.max(1),
        Precision::Place(place) => place,
        Precision::Decimals(decimals) => -decimals,
    };
    let finest = if size > 0.0 {
        power + 1 - MAX_FIGURES
    } else {
        place
    };
    place.max(finest).max(f64::MIN_10_EXP)
}

/// The digits of `size` to write, and the power of ten of the first. Formatting a float would cost
/// kilobytes of wasm.
fn rounded(size: f64, precision: Precision) -> (String, i32) {
    let place = last_place(size, precision);
    // Multiplies where it can, because a negative power of ten is not exact.
    let scale = libm::exp10(place.abs().into());
    let count = if place < 0 {
        size * scale
    } else {
        size / scale
    }
    .round() as u64;
    let mut digits = count.to_string();
    let power = place + digits.len() as i32 - 1;
    match precision {
        Precision::Decimals(decimals) if count == 0 => digits += &"0".repeat(decimals as usize),
        Precision::Decimals(_) => {}
        // Rounding up may have added a digit.
        Precision::Figures(figures) => digits.truncate(figures.max(1) as usize),
        _ => digits.truncate(digits.trim_end_matches('0').len().max(1)),
    }
    (digits, power)
}

fn raised(power: i32) -> String {
    let raise = |sign: char| {
        sign.to_digit(10)
            .map_or('⁻', |digit| SUPERSCRIPTS[digit as usize])
    };
    power.to_string().chars().map(raise).collect()
}
