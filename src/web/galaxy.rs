//! The JavaScript class of the galaxy scene.
