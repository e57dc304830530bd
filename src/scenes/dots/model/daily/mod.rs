//! The daily level, which follows from its date alone.
//!
//! **All of this folder is frozen.** Any change to a number or to the order of the draws gives days
//! other levels than people have played. For the same reason it uses nothing of the game but the flight.
//!
//! | File | Job |
//! |---|---|
//! | `day` | The calendar |
//! | `week` | How hard each day is |
//! | `route` | The winning flight |
//! | `patterns`, `site` | The walls round it |
//! | `shortcuts` | Wins with fewer wells, which get a wall |
//! | `generator` | Tries these until a level is good enough |

mod day;
mod dice;
mod generator;
mod patterns;
mod route;
mod shortcuts;
mod site;
mod week;

pub use day::Day;
pub use generator::Puzzle;
