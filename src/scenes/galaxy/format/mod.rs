//! The Galaxy as text: its `document`, and the saves of `version_1`.

pub mod document;
pub mod version_1;
