//! Gravity Dots. The golden values are also checked in wasm.
#![cfg(feature = "dots")]

#[cfg(not(target_arch = "wasm32"))]
mod game;
mod golden;
#[path = "../support/hash.rs"]
mod hash;
#[cfg(not(target_arch = "wasm32"))]
mod levels;
#[cfg(not(target_arch = "wasm32"))]
mod particles;
#[cfg(not(target_arch = "wasm32"))]
mod physics;
#[cfg(not(target_arch = "wasm32"))]
mod saves;
#[cfg(not(target_arch = "wasm32"))]
mod scene;
#[cfg(not(target_arch = "wasm32"))]
mod soak;
