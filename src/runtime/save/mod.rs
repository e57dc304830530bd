//! What outlives a page: documents, and saves, which wrap one.
//!
//! A save holds the moment shown and the start, both as documents, so its keys are the public ones
//! and no private type takes part. Solver state may follow, to make resuming exact.

pub mod envelope;
mod persist;
mod saved;

pub use envelope::{damaged, require};
pub use persist::{
    Contents, Format, Persist, Purpose, checked_fields, from_bytes, to_bytes, with_header,
};
pub use saved::{decode, encode};
