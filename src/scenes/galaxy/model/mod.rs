//! All that decides the bodies: a `story`, which an `action` adds to, under the `settings`.

mod action;
mod notes;
mod presets;
mod settings;
mod story;

pub use action::{Action, Addition, COORDINATE, MASS, STEP};
pub use notes::{Layouts, Notes};
pub use presets::Preset;
pub use settings::{COUNT, Look, Settings, TILT};
pub use story::{Layout, MAX_BODIES, MAX_RECORDED, Story, next_step};
