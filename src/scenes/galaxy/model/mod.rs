//! All that decides the bodies: a `story`, which an `action` adds to, under the `settings`.

mod action;
mod addition;
mod notes;
mod presets;
mod settings;
mod story;

pub use action::{Action, STEP};
pub use addition::{Addition, COORDINATE, Form, MASS, Missile, SHARE, Spin, USUAL_SHARE};
pub use notes::{Layouts, Notes};
pub use presets::{Preset, Visitor, visitor_radius};
pub use settings::{COUNT, Look, Settings, TILT};
pub use story::{Layout, MAX_BODIES, MAX_RECORDED, Story, next_step};
