//! The galaxy scene.
