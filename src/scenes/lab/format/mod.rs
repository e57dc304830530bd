//! How the Lab is kept and handed on.
//!
//! | File | Holds |
//! |---|---|
//! | `keys`, `read`, `write` | Its document |
//! | `abbreviate` | The short form of a stock start, for links |
//! | `working_state` | What a save adds to that, to resume bit for bit |
//! | `version_1` | The saves of the first release |
//! | `spreadsheet` | Its measurements as CSV |

mod abbreviate;
mod keys;
mod read;
mod spreadsheet;
mod version_1;
pub mod working_state;
mod write;

pub use abbreviate::abbreviate;
pub use keys::{LESSONS, keys, preset_names};
pub use read::{read, read_absent, read_lesson};
pub use spreadsheet::csv;
pub use version_1::upgrade;
pub use write::{write, write_absent};
