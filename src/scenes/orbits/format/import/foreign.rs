//! Names the files that astronomers have and that we cannot use.

use super::faults::{BINARY, NO_HEADER, OBSERVATIONS, TWO_LINE};
use super::lines::lines;
use crate::runtime::Result;

/// They give themselves away within this many lines.
const OPENING_LINES: usize = 40;

pub fn check(text: &str) -> Result<()> {
    if text.contains('\0') {
        return Err(BINARY.of_file(&[]));
    }
    for (_, line) in lines(text).take(OPENING_LINES) {
        if is_first_of_two_lines(line) {
            return Err(TWO_LINE.of_file(&[]));
        }
        if is_observation(line) {
            return Err(OBSERVATIONS.of_file(&[]));
        }
        if is_horizons_row(line) && !text.contains("$$SOE") {
            return Err(NO_HEADER.of_file(&["Target body name"]));
        }
    }
    Ok(())
}

fn is_first_of_two_lines(line: &str) -> bool {
    let line = line.trim();
    line.len() == 69 && line.starts_with("1 ") && line.get(7..9) == Some("U ")
}

/// The Minor Planet Center's 80 columns: a date, a right ascension and a declination.
fn is_observation(line: &str) -> bool {
    let fits = |from: usize, pattern: &str| {
        let found = line.get(from..from + pattern.len()).unwrap_or("?");
        (found.bytes().zip(pattern.bytes())).all(|(byte, shape)| match shape {
            b'0' => byte.is_ascii_digit(),
            _ => byte == shape,
        })
    };
    line.trim_end().len() == 80 && fits(15, "0000 00 00.") && fits(32, "00 00") && fits(45, "00 00")
}

fn is_horizons_row(line: &str) -> bool {
    line.trim_start().starts_with("24") && (line.contains("= A.D. ") || line.contains(", A.D. "))
}
