//! What every scene runs on: the clock, input, events, documents, saves, the timeline and undo.

mod clock;
#[cfg(feature = "libraries")]
mod csv;
pub mod document;
mod error;
mod events;
mod framing;
mod gesture;
mod launch;
mod player;
pub mod save;
mod scene;
mod timeline;
mod undo;

pub use crate::view::Strings;
pub use clock::{Deadline, STEPS_PER_SECOND};
#[cfg(feature = "libraries")]
pub use csv::Csv;
pub use error::{Error, Limits, Refusal, Result, SEED, joined};
pub use events::{Event, Events};
pub use framing::Framing;
pub use gesture::{Drag, Gesture, Input};
pub use launch::Launch;
pub use player::Player;
pub use save::{Persist, Purpose, Start};
pub use scene::{BodyScene, Frame, Scene, Screen};
pub use timeline::{History, Model, Timeline};
pub use undo::{Snapshot, Undo, UndoStack};
