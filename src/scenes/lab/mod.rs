//! Gravity Lab: circles that fall and collide, in pixels or in SI, and the means to measure them.

// What is simulated.
mod action;
mod encounter;
mod laws;
mod units;
mod world;

// What a scene is made from.
mod document;
mod labels;
mod lessons;
mod presets;
mod tools;
mod version_1;

// What is measured.
mod graph;
mod log;
mod quantity;
mod scales;
mod spreadsheet;

// The running Lab.
mod commands;
mod drawing;
mod hand;
mod persist;
mod retrace;
mod running;
mod snap;
mod start;
mod state;

pub use action::Action;
pub use commands::Edit;
pub use document::Document;
pub use encounter::{Encounter, Side};
pub use graph::{Graph, Series, Subject};
pub use labels::Label;
pub use laws::{Choices, Laws};
pub use lessons::Lesson;
pub use log::Row;
pub use presets::Preset;
pub use quantity::{Quantity, Reading, Sample};
pub use state::Lab;
pub use tools::{Mode, Tools};
pub use units::Units;
pub use world::{MAX_CIRCLES, World};
