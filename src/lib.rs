//! Five deterministic 2D gravity simulations on one engine.

pub mod physics;
pub mod runtime;
pub mod scenes;
