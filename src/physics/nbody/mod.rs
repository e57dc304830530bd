//! Gravity for very many bodies: every body pulls on every other under the softened law.

mod block;
mod direct;
pub mod job;
mod solver;
mod swarm;
mod tree;

pub use solver::{Method, Particle, Solver};
pub use swarm::Swarm;
