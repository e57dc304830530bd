//! What is simulated and measured. Nothing here depends on the window or the pointer.
//!
//! | File | Holds |
//! |---|---|
//! | `world` | One moment, made of the parts below, and its step |
//! | `play_area`, `laws`, `units` | The box, and the rules inside it |
//! | `balls` | The balls, their ids and the room that they take |
//! | `parts`, `seating` | Ramps, springs and ropes, and where they allow a ball |
//! | `diary`, `happening` | What happened, with its exact time and figures |
//! | `books`, `encounter` | Where the energy went, and the last collision |
//! | `engine`, `explosion` | What moves the balls |
//! | `action`, `edit` | All that can be done to a world |
//! | `notes`, `labels` | What is made and holds at every moment |
//! | `quantity`, `measurements` | What can be measured, and what was |
//! | `presets` | The playground's scenes |

mod action;
mod balls;
mod books;
mod diary;
mod edit;
mod encounter;
mod engine;
mod explosion;
mod happening;
mod labels;
mod laws;
mod measurements;
mod notes;
mod parts;
mod play_area;
mod presets;
mod quantity;
mod seating;
mod units;
mod world;

pub use action::{Action, DRAG};
pub use balls::{Balls, MAX_BALLS};
pub use books::Books;
pub use diary::MAX_WATCHED;
pub use edit::{DRAG_FACTOR, Edit, Figures, PUSH, needs_si};
pub use encounter::{Encounter, Side};
pub use happening::{Happening, Occasion};
pub use labels::{Label, Labels, MAX_MEASURED};
pub use laws::Laws;
pub use measurements::Measurements;
pub use notes::{Notes, Origin, Timing, Until};
pub use parts::{Cast, MAX_PARTS, Parts, point, read_point};
pub use play_area::PlayArea;
pub use presets::Preset;
pub use quantity::{Quantity, Reading, Row, Sample, angle_of, way_of};
pub use units::Units;
pub use world::World;
