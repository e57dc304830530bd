//! Unsoftened Newtonian gravity in any units, to high accuracy.
//!
//! A [`System`] picks its own steps from its own state and interpolates to the time asked for, so
//! its path does not depend on how often anyone looks.

mod collocation;
mod conic;
mod crowd;
mod encounter;
mod field;
mod gauss;
mod hermite;
mod particle;
mod solver;
mod system;
mod track;

pub use conic::Conic;
pub use particle::{Merger, Particle};
pub use system::{FEW, System};
