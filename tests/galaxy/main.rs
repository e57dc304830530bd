//! Native tests of the Galaxy scene and its solvers.
#![cfg(all(feature = "galaxy", not(target_arch = "wasm32")))]

mod inputs;
mod solvers;
mod swarm;
