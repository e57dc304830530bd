//! The Galaxy and its solvers, headless.
#![cfg(feature = "galaxy")]

mod golden;
#[cfg(not(target_arch = "wasm32"))]
mod native;
