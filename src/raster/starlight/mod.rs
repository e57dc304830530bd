//! Draws bodies as a long exposure would: their light adds up, blooms and is tone-mapped.

mod appearance;
mod black_hole;
mod bloom;
mod light;
mod palette;
mod renderer;
mod shot;
mod stars;
mod tone;

pub use appearance::Appearance;
pub use palette::Colouring;
pub use renderer::Renderer;
pub use shot::Shot;
pub use tone::SKY;
