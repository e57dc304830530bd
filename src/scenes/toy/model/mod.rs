//! All that decides the Toy's future.
//!
//! - A `space` holds a `world` of `orb`s within `bounds`, and is changed by an `action`. It begins as one
//!   of the `presets`, and its `notes` say which.
//! - A step is `forces` and `merging`, both over `lanes` of numbers. The pointer pulls as an `attractor`.
//! - `effects` are ripples and flashes, and `renewal` keeps a backdrop alive.

mod action;
mod attractor;
mod bounds;
mod effects;
mod forces;
mod lanes;
mod merging;
mod notes;
mod orb;
mod presets;
mod renewal;
mod space;
mod world;

pub use action::Action;
pub use attractor::{Attractor, POINTER_MASS};
pub use bounds::{Bounds, SIDE};
pub use effects::{Cause, FLASH_LIFE, Ripple};
pub use forces::GRAVITY;
pub use lanes::Lanes;
pub use notes::{MAX_ORBS, Notes, Settings};
pub use orb::{COORDINATE, Class, Look, MASS, Orb, Role, TRAIL_LENGTH, radius_of};
pub use presets::{Layout, Preset};
pub use space::Space;
pub use world::World;
