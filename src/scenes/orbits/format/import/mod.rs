//! Readers of other people's files. Each is a function from text to an [`Import`], or to an error
//! that names the line, the value and the cause.

mod columns;
mod contents;
mod epochs;
mod faults;
mod foreign;
mod horizons;
mod horizons_header;
mod lines;
mod mpc;
mod numerals;
mod recognition;
mod spreadsheet;
mod spreadsheet_header;
mod units;
mod universe;

pub(crate) use columns::{Column, heading};
pub use contents::{Centre, Entry, Import};
pub(crate) use epochs::julian_day;
pub(crate) use faults::{KNOWN_ALL, KNOWN_SOME, NEEDS_SKY, OTHER_G, REPLACED, UNKNOWN_PRIMARY};
pub use recognition::read_file;
