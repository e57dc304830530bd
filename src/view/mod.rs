//! How things look. Nothing here knows about forces.
//!
//! - The [`Viewport`] and its `tilt` take the plane to pixels.
//! - A [`Painter`] draws, in a `colour` of the `theme` and with the reader's `strings`. Tests paint on a `recording`.
//! - `shapes` and `trail` serve several scenes, and the `kit` is for those that show measurements.

mod colour;
#[cfg(feature = "kit")]
pub mod kit;
mod painter;
mod recording;
mod shapes;
mod strings;
mod theme;
mod tilt;
mod trail;
mod viewport;

pub use colour::{Colour, CssColour, hexadecimal};
pub use painter::{Align, Falloff, Font, Painter, Pen};
pub use recording::{Mark, Recording};
pub use shapes::{arrow, crosshair};
pub use strings::Strings;
pub use theme::Theme;
pub use tilt::Tilt;
pub use trail::{Trail, thin};
pub use viewport::Viewport;
