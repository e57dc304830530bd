//! Gravity Dots: place wells so that a dot, always launched the same way, reaches the target.

pub mod advice;
pub mod board;
mod draw;
mod editor;
pub mod game;
mod hand;
pub mod layout;
pub mod level;
pub mod level_document;
pub mod levels;
pub mod particles;
mod persist;
pub mod referee;
pub mod round;
mod round_document;
mod scene;
mod shelf;
pub mod solver;
pub mod stars;
mod version_1;

pub use crate::physics::wells::{field, flight, wall, well};
pub use scene::Dots;

const _: () = assert!(flight::DT == 1.0 / crate::runtime::STEPS_PER_SECOND);
