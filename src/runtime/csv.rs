//! The one writer of CSV, for programs and for spreadsheets in either language. That of the `csv` crate
//! would add 18 KB to a download, because it links Rust's parser of floats.

use super::document::{Value, compact};
use super::{Error, Result};

/// What a spreadsheet would run as a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// A table that is being written.
pub struct Csv {
    text: String,
    is_in_row: bool,
    decimal_comma: bool,
}

impl Csv {
    /// For a spreadsheet set to `language`: `en` has commas and decimal points, and `nl` semicolons
    /// and decimal commas.
    pub fn new(language: &str) -> Result<Self> {
        let decimal_comma = match language {
            "en" => false,
            "nl" => true,
            _ => return Err(Error::unknown("language", language, &["en", "nl"])),
        };
        Ok(Self {
            text: String::new(),
            is_in_row: false,
            decimal_comma,
        })
    }

    /// Adds a cell that stays text: what looks like a formula gets an apostrophe in front.
    pub fn text(&mut self, text: &str) {
        match text.trim_start().starts_with(FORMULA_STARTS) {
            true => self.cell(&["'", text].concat()),
            false => self.cell(text),
        }
    }

    /// Adds a cell with every digit of `number`; an empty one if that is not finite.
    pub fn number(&mut self, number: f64) {
        // Adding zero turns -0 into 0.
        let digits = number
            .is_finite()
            .then(|| compact(&Value::Number(number + 0.0)));
        let digits = digits.unwrap_or_default();
        match self.decimal_comma {
            true => self.cell(&digits.replace('.', ",")),
            false => self.cell(&digits),
        }
    }

    /// Starts the next row.
    pub fn end_row(&mut self) {
        self.text.push_str("\r\n");
        self.is_in_row = false;
    }

    /// The text, without a byte-order mark.
    pub fn finish(self) -> String {
        self.text
    }

    fn cell(&mut self, text: &str) {
        let delimiter = if self.decimal_comma { b';' } else { b',' };
        if std::mem::replace(&mut self.is_in_row, true) {
            self.text.push(delimiter.into());
        }
        let needs_quotes = |byte| byte == delimiter || matches!(byte, b'"' | b'\r' | b'\n');
        match text.bytes().any(needs_quotes) {
            true => self.text.extend(["\"", &text.replace('"', "\"\""), "\""]),
            false => self.text.push_str(text),
        }
    }
}
