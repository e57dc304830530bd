//! The toy scene.
