//! Bodies, forces, integrators and contacts. Nothing here knows about pixels.
//!
//! This is a crate of its own so that it is compiled for speed, while the scenes are compiled for
//! size. They know it as `crate::physics`.
//!
//! | Solver | Moves | In |
//! |---|---|---|
//! | [`circles`] | Hard circles in a box | Lab |
//! | [`mechanics`] | The same, with friction, ramps, springs and ropes | Lab |
//! | [`nbody`] | Very many bodies, under softened gravity | Galaxy |
//! | [`orbital`] | Planets and stars, to high accuracy | Orbits |
//! | [`wells`] | One dot, past fixed wells and walls | Dots |

mod apparatus;
mod body;
mod median;
mod order;
mod random;
mod softened;
mod sweep;

pub mod circles;
pub mod mechanics;
pub mod nbody;
pub mod orbital;
pub mod wells;

pub use body::{Body, kinetic_energy, momentum, total_mass};
pub use median::median;
pub use order::{clamp, sort_by};
pub use random::{GOLDEN_ANGLE, Random, direction};
pub use softened::SoftenedGravity;
pub use sweep::first_contact;
