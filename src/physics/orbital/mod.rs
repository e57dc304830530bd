//! Unsoftened gravity in three dimensions and any units, to high accuracy.
//!
//! A [`System`] picks its own steps from its own state and interpolates to the time asked for, so
//! its path does not depend on how often anyone looks.
//!
//! | File | Job |
//! |---|---|
//! | `particle`, `gravity`, `merger` | The bodies, their law, and what a contact does |
//! | `system` | The bodies at any time, forwards or back |
//! | `ephemeris` | A table of states, which a body of a system can follow |
//! | `carry` | Bringing bodies to one date |
//! | `integrators/` | What moves the bodies, step by step |
//! | `geometry/` | What follows from one moment, in closed form |
//! | `lanes`, `plain` | Vectors in SIMD lanes, and a state as plain numbers |

mod carry;
mod ephemeris;
mod geometry;
mod gravity;
mod integrators;
mod lanes;
mod merger;
mod particle;
mod plain;
mod system;

pub use crate::order::sort_by;
pub use carry::{Carry, Passenger};
pub use ephemeris::{Ephemeris, Follower, Row};
pub use geometry::conic::Conic;
pub use geometry::elements::{Elements, Phase};
pub use geometry::ellipse::{Ellipse, Sector};
pub use geometry::lagrange::lagrange_points;
pub use geometry::shadow::Shadow;
pub use gravity::{Gravity, Oblateness, Relativity, Tide};
pub use merger::Merger;
pub use particle::{Particle, find};
pub use system::System;
