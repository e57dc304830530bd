//! Gravity Dots, natively.
#![cfg(all(feature = "dots", not(target_arch = "wasm32")))]

mod levels;
mod physics;
