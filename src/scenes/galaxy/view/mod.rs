//! How the Galaxy is seen: through a `camera`, as a `picture`, and perhaps as a `backdrop`.

pub mod backdrop;
mod camera;
mod picture;

pub use camera::{Camera, View, ZOOM};
pub use picture::{LivePicture, Subject, export_size, live_size, still};
