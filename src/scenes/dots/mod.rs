//! Gravity Dots: place wells so that a dot, always launched the same way, reaches the target.

pub mod board;
mod draw;
pub mod flight;
pub mod game;
mod hand;
pub mod layout;
pub mod levels;
pub mod particles;
pub mod round;
mod scene;
pub mod solver;
pub mod stars;
pub mod wall;
pub mod well;

pub use scene::Dots;
