//! How the Toy looks: the `stage` that it is shown on, the `drawing` of its orbs, and the `overlay`.

mod colouring;
mod crowd;
mod drawing;
mod overlay;
mod stage;

pub use colouring::colour_of;
pub use drawing::draw_space;
pub use overlay::{drag_preview, hint};
pub use stage::Stage;
