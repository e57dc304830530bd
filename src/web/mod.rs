//! The JavaScript classes and the Canvas 2D painter: the only code that touches the browser.

mod arguments;
mod canvas;
mod class;
mod host;
#[cfg(feature = "kit")]
mod notation;
mod properties;
mod running;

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

pub use arguments::{Options, boolean, framing, number, object, pixel, seed, text, vector};
pub use host::{Host, frame_deadline};
pub use properties::{apply_options, described, property_value, setting, table_of, to_script};
pub use running::{brief_of, intent, own_words, reworded};
