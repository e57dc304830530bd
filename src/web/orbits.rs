//! The JavaScript class of the orbits scene.
