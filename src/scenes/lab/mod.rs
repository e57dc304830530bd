//! The lab scene.
