//! How things look: the [`Viewport`], the [`Painter`], colour and shapes. Nothing here knows about forces.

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
