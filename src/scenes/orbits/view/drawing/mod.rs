//! Draws the scene.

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
