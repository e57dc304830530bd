//! How the Lab is shown.
//!
//! | File | Holds |
//! |---|---|
//! | `display` | What the user chooses to see, which is saved |
//! | `stage`, `scales` | What drawing keeps from frame to frame, which is not |
//! | `picture` | All of that together, read-only, and where things lie on screen |
//! | `layers` | The order of drawing on a `sheet`: `surroundings`, `apparatus`, `momenta`, `discs`, `names`, `guides` and `free_body` |
//! | `graph`, `chart` | The lines of a graph, and how they are drawn |

mod apparatus;
mod chart;
mod discs;
mod display;
mod free_body;
mod graph;
mod guides;
mod layers;
mod momenta;
mod names;
mod picture;
mod scales;
mod sheet;
mod stage;
mod surroundings;

pub use chart::{draw_chart, step_at};
pub use display::{Display, GraphName, Mode, View};
pub use graph::{Graph, Series, Subject};
pub use layers::paint;
pub use picture::{Grip, Picture, SLACK};
pub use stage::Stage;
