//! The dots scene.
