//! Galaxy: up to a million bodies under their own gravity, around the origin, with y down.

mod actions;
mod backdrop;
mod budget;
mod camera;
mod document;
mod drawing;
mod keyframes;
mod persist;
mod playing;
mod presets;
mod scene;
mod settings;
mod stopwatch;
mod story;
mod throw;
mod version_1;
mod world;

pub use crate::raster::starlight::Colouring;
pub use budget::Device;
pub use camera::TILT;
pub use scene::{Galaxy, Replay};
pub use settings::{COUNT, Settings};
pub use story::{MAX_BODIES, MAX_RECORDED};
