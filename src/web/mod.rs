//! The JavaScript classes and the Canvas 2D painter: the only code that touches the browser.
//!
//! - Each scene has a file or a folder of its name, with its class. The `.d.ts` files type what that returns.
//! - `class`, `running`, `properties` and `notation` are the members that the classes share.
//! - A `host` holds a scene with its `canvas`, and `arguments` checks what JavaScript passes in.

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
