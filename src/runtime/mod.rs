//! What every scene runs on.
//!
//! - A `scene` is driven by a `player`, which has the `clock`, takes each `gesture` and queues `events`.
//! - The [`run`] is a scene's start and log, with `undo`. Its settings are rows of `properties`.
//! - A `document` is a scene as JSON, which a `save` wraps. A `brief` is its title and question.
//! - `launch` and `framing` are the checked values for throwing a body and for placing a picture.
//! - `csv` writes measurements, and `error` says why something was refused.

mod brief;
mod clock;
#[cfg(feature = "exports")]
mod csv;
pub mod document;
mod error;
mod events;
mod framing;
mod gesture;
mod launch;
mod player;
mod properties;
pub mod run;
pub mod save;
mod scene;
mod undo;

pub use crate::view::Strings;
pub use brief::{Brief, Lesson, MAX_QUESTION};
pub use clock::{Deadline, STEPS_PER_SECOND};
#[cfg(feature = "exports")]
pub use csv::Csv;
pub use error::{Error, Limits, Refusal, Result, SEED, joined};
pub use events::{Event, Events};
pub use framing::Framing;
pub use gesture::{Drag, Gesture, Input};
pub use launch::Launch;
pub use player::Player;
pub use properties::{Kind, Property, Setting, Slot, Table, TableRow};
pub use save::{Format, Persist, Purpose};
pub use scene::{BodyScene, Frame, Scene, Screen};
pub use undo::{Snapshot, Undo, UndoStack};
