//! The Gravity Toy: a few dozen glowing orbs that attract and merge, in pixels and frames.
//!
//! | Part | Holds |
//! |---|---|
//! | `scene` | [`Toy`]: a run of the model, on a stage |
//! | `model` | The orbs, their law, the presets and the actions |
//! | `view` | The stage and the drawing |
//! | `aim` | What a drag would launch |
//! | `format` | Documents, and version 1 saves |

mod aim;
mod format;
mod model;
mod scene;
mod view;

pub use model::{Action, Attractor, Class, Look, MAX_ORBS, Orb, Role, Settings, Space, radius_of};
pub use scene::Toy;
pub use view::colour_of;
