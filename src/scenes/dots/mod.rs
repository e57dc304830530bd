//! Gravity Dots: place wells so that a dot, always launched the same way, reaches the target.

pub mod flight;
pub mod levels;
pub mod solver;
pub mod wall;
pub mod well;
