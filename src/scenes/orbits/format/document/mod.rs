//! The document of Orbits: bodies at a time, and the view of them.
//!
//! `read` and `write` take it from keys and back, with its `bodies` and its `view`. `additions` reads
//! one into a running scene, and `gone` keeps the labels of bodies that only its past has.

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
