//! Timing, to tell or advise the user. No result depends on it.

mod budget;
mod stopwatch;

pub use budget::{Device, Load, STEP_MS};
pub use stopwatch::{Replay, Speedometer, Stopwatch};
