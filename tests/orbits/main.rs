//! Orbits, headless.
#![cfg(feature = "orbits")]

mod golden;
#[cfg(not(target_arch = "wasm32"))]
mod native;
