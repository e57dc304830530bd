//! Draws the scene, in the order that `layers` gives.
//!
//! - Behind all lies the `backdrop`. The `sky` takes its place when the view is from the ground.
//! - `spots` sorts the bodies into `specks` and `bodies`. Close up, `planets` are a `globe` with
//!   `coasts`, `rings` and `shadows`.
//! - `paths`, `flights` and `forecasts` are `strokes` through space, or an `ellipse`.
//! - The overlays add to a `figure`: `laws`, `frames`, `vectors`, the `scale_bar` and the `plot`. The
//!   `labels` come last.

mod backdrop;
mod bodies;
mod coasts;
mod ellipse;
mod figure;
mod flights;
mod forecasts;
mod frames;
mod globe;
mod labels;
mod laws;
mod layers;
mod paths;
mod planets;
mod plot;
mod rings;
mod scale_bar;
mod shadows;
pub mod sky;
mod specks;
mod spots;
mod strokes;
mod vectors;

pub use layers::{Workings, draw};
