//! The sixth-order Hermite scheme with block time steps (Nitadori and Makino, 2008): each body
//! predicts, evaluates and corrects on a step of its own, so that one tight orbit does not hold up
//! the rest. It moves a [`Cluster`] of many massive bodies, and all light bodies as [`Tracers`].

mod agenda;
mod body;
mod cluster;
mod correction;
mod field;
mod reading;
mod tracers;

pub use cluster::Cluster;
pub use tracers::Tracers;
