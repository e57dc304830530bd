//! The JavaScript class of the lab scene.
