//! Gravity Dots. The golden values are also checked in wasm.
#![cfg(feature = "dots")]

mod golden;
#[path = "../support/hash.rs"]
mod hash;
#[cfg(not(target_arch = "wasm32"))]
mod native;
