//! Gravity Lab: balls that fall and collide, in pixels or in SI, and the means to measure them.
//!
//! | Part | Holds |
//! |---|---|
//! | `scene` | The [`Lab`]: a run, a stage, a hand and the pinned laws |
//! | `model` | What is simulated and measured, and the actions that change it |
//! | `view` | What the user chooses to see, and the drawing |
//! | `tools` | What a script, a control or a drag asks, turned into actions |
//! | `format` | Documents, saves and CSV |
//! | `lessons` | A document for each lesson |
//! | `playground` | The presets' box, which follows the window |
//! | `settings` | The property tables taken together |
//!
//! A new setting is a row of [`Laws`], [`Timing`] or [`Display`], and its words on the page.

mod format;
mod model;
mod playground;
mod scene;
mod settings;
mod tools;
mod view;

pub use format::csv;
pub use model::*;
pub use scene::Lab;
pub use settings::Settings;
pub use tools::Editor;
pub use view::{Display, Graph, GraphName, Mode, Series, Subject, View, draw_chart, step_at};
