//! Galaxy: up to a million bodies under their own gravity, around the origin, with y down.
//!
//! Its run holds no stars, only the story of how they came about, which is cheap to copy, rewind and
//! save. The stars are a cache that chases that story.
//!
//! | Part | Holds |
//! |---|---|
//! | `scene` | [`Galaxy`], which joins the parts |
//! | `model` | The story, its actions, the settings and the presets |
//! | `stars` | The bodies of a story, and their keyframes |
//! | `view` | The camera, the picture, and the ways of a backdrop |
//! | `throw` | What a drag would throw |
//! | `timing` | How fast this device is |
//! | `format` | Documents, and version 1 saves |

mod format;
mod model;
mod scene;
mod stars;
mod throw;
mod timing;
mod view;

pub use crate::raster::starlight::Colouring;
pub use model::{
    Action, Addition, COUNT, Form, Look, MAX_BODIES, MAX_RECORDED, Missile, Settings, Spin, Story,
    TILT,
};
pub use scene::Galaxy;
pub use timing::{Device, Replay};
