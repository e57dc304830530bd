//! The parts that all scenes share.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "libraries")]
mod csv;
mod documents;
mod geometry;
#[cfg(feature = "kit")]
mod kit;
mod mixer;
#[path = "../support/persistence.rs"]
mod persistence;
mod properties;
mod run;
#[path = "../support/seeded.rs"]
mod seeded;
#[path = "../support/run.rs"]
mod trial;
