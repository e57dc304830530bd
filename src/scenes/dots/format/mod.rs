//! Documents and saves. A `level` is a document, a `round` adds what was done in it, and `saves`
//! says how much of that each purpose gets.

pub mod level;
mod round;
pub mod saves;
mod version_1;
