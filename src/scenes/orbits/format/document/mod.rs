//! The document of Orbits: bodies at a time, and the view of them.

mod additions;
mod bodies;
mod gone;
mod read;
mod view;
mod write;

pub use additions::{check_g, read_additions, read_bodies};
pub use gone::{read_gone, write_gone};
pub use read::{PROPERTY_KEYS, document_of, keys, read};
pub use write::write;
