//! Gravity Lab against closed forms, conservation laws and its stated limits.
#![cfg(feature = "lab")]

mod golden;
#[cfg(not(target_arch = "wasm32"))]
mod native;
