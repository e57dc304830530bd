//! The JavaScript class of the dots scene.
