//! How the Toy looks: the `stage` that it is shown on, the `drawing` of its orbs in their `colouring`,
//! and the `overlay`. A `crowd` of small orbs is drawn in memory.

mod colouring;
mod crowd;
mod drawing;
mod overlay;
mod stage;

pub use colouring::colour_of;
pub use drawing::draw_space;
pub use overlay::{drag_preview, hint};
pub use stage::Stage;
