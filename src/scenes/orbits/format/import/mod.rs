//! Readers of other people's files. Each is a function from text to an [`Import`], or to an error
//! that names the line, the value and the cause.
//!
//! - `recognition` chooses the reader: `horizons`, `mpc`, `spreadsheet` or `universe`. `foreign` names
//!   the files that none can read.
//! - They share `lines`, `cells`, `numerals`, `epochs`, `units` and `columns`.
//! - `contents` is what they return, and `faults` lists every refusal and note.

mod cells;
mod columns;
mod contents;
mod epochs;
pub(super) mod faults;
mod foreign;
mod horizons;
mod horizons_header;
mod lines;
mod mpc;
mod numerals;
mod recognition;
mod spreadsheet;
mod units;
mod universe;
mod velocities;

pub(crate) use columns::{Column, heading};
pub use contents::{Centre, Entry, Import};
pub(crate) use epochs::julian_day;
pub use recognition::read_file;
