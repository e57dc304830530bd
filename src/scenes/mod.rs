//! The five scenes: rules, presets and drawing. They never import each other.

#[cfg(feature = "dots")]
pub mod dots;
#[cfg(feature = "galaxy")]
pub mod galaxy;
#[cfg(feature = "lab")]
pub mod lab;
#[cfg(feature = "orbits")]
pub mod orbits;
#[cfg(feature = "toy")]
pub mod toy;
