//! Draws the sky from the ground: the `air`, the `stars`, the bodies as `lights`, and the `horizon`.

mod air;
mod horizon;
mod layers;
mod lights;
mod star_table;
mod stars;

pub use layers::draw;
