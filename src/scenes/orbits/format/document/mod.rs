//! The document of Orbits: bodies at a time, and the view of them.

mod additions;
mod bodies;
mod changes;
mod checked;
mod read;
mod view;
mod write;

pub use additions::{check_g, read_additions, read_bodies};
pub use changes::{CHANGE_KEYS, read_change};
pub use checked::Document;
pub use read::KEYS;
