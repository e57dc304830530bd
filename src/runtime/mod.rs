//! What every scene runs on: the clock, input, events, saves and the timeline.

mod clock;
mod error;
mod events;
mod gesture;
mod launch;
mod player;
pub mod save;
mod scene;
mod timeline;

pub use clock::{Deadline, STEPS_PER_SECOND};
pub use error::{Error, Limits, Refusal, Result, joined};
pub use events::{Event, Events};
pub use gesture::{Drag, Gesture, Input};
pub use launch::Launch;
pub use player::Player;
pub use save::Persist;
pub use scene::{BodyScene, Frame, Scene, Screen, Strings};
pub use timeline::{History, Model, Timeline};
