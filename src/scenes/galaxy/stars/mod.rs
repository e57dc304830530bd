//! The bodies of a story: a swarm in `chase` of a `goal`, from the nearest of its `keyframes`.

mod chase;
mod goal;
mod keyframes;

pub use chase::Stars;
pub use goal::{Goal, Place};
