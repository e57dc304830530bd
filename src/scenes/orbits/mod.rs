//! The orbits scene.
