//! The Toy, headless. A test that covers one of the acceptance criteria FS-01 to FS-20 names it.
#![cfg(feature = "toy")]

mod golden;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;
