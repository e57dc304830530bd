//! The drawing kit: what a scene needs to show measurements.
//!
//! | To | Use |
//! |---|---|
//! | Write a number, with or without a unit | [`Notation`], over the table in [`units`] |
//! | Read one that was typed | [`read_typed`] |
//! | Choose round numbers and ticks | [`Round`], [`Axis`] |
//! | Keep labels clear of everything else | [`Placer`], [`Area`] |
//! | Write on the canvas | [`Style`], [`write()`] |
//! | Draw a vector | [`solid_arrow`] |
//! | Graph series of points | [`Chart`], which returns a [`Plot`] |
//! | Read a slope and a mean off them | [`Stretch`] |

mod area;
mod arrow;
mod axis;
mod chart;
mod lettering;
mod notation;
mod placer;
mod plot;
mod round;
mod stretch;
mod typed;
pub mod units;

pub use area::Area;
pub use arrow::solid_arrow;
pub use axis::Axis;
pub use chart::{Chart, Line};
pub use lettering::{Style, write};
pub use notation::{Notation, Precision};
pub use placer::Placer;
pub use plot::Plot;
pub use round::Round;
pub use stretch::{Stretch, Trend};
pub use typed::{Misread, read_typed};
pub use units::{Dimension, Unit, UnitSystem};
