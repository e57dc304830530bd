//! Native tests of Orbits.
#![cfg(all(feature = "orbits", not(target_arch = "wasm32")))]

mod accuracy;
mod encounters;
mod pacing;
mod support;
mod universe;
