use crate::runtime::Deadline;
use std::ops::RangeInclusive;

/// Which scene is open and how far the user has changed it, so that a page can keep what is made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    /// Another number for each scene that is opened. Undo brings the earlier one back.
    pub scene: u32,
    /// Zero as it was opened, and another number after each change.
    pub version: u32,
}

/// A run as the [`Player`](crate::runtime::Player) drives it, whatever its model.
pub trait Playback {
    /// The steps that can be visited.
    fn span(&self) -> RangeInclusive<u64>;

    /// The step being shown, or sought.
    fn position(&self) -> u64;

    /// The step at which the start was set.
    fn start_step(&self) -> u64;

    /// Heads for `step`, which may not have been played yet.
    fn seek(&mut self, step: u64);

    /// Works until `deadline` on the way there, or on the model's long job. Says whether there was
    /// any such work.
    fn catch_up(&mut self, deadline: &Deadline) -> bool;

    /// Brings back a stretch of the past's measurements. Says whether any were missing.
    fn recall(&mut self, deadline: &Deadline) -> bool;

    /// Whether the clock should wait for that.
    fn awaits_past(&self) -> bool;

    /// How far those jobs are, from 0 to 1, while there is one.
    fn progress(&self) -> Option<f64>;

    /// Finishes them all.
    fn finish(&mut self) {
        while self.catch_up(&Deadline::NONE) | self.recall(&Deadline::NONE) {}
    }

    /// Hears that a frame has begun, which tells a person's actions from a script's.
    fn next_frame(&mut self);

    /// Whether the clock is stopped. Undo stops it again where it was.
    fn is_paused(&self) -> bool;

    /// Hears that the clock was stopped or started.
    fn set_paused(&mut self, paused: bool);

    /// Hears that somebody is watching, who would rather act on what is shown than wait long.
    fn set_watched(&mut self);
}
