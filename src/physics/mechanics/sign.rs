//! What a step tells of the things that happened in it.

use glam::DVec2;

/// Something fixed that a circle can touch.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Surface {
    /// Also the track.
    Floor,
    Ramp,
    /// A side of the box, or its ceiling.
    Wall,
}

/// What happened to a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// It hit another.
    Collision,
    /// It hit something fixed.
    Impact(Surface),
    /// Its rope snapped taut.
    Taut,
    /// Its rope went slack.
    Slack,
    /// It stopped rising, or turned round on the level.
    Top,
    /// It got to the end of a swing on the link with this number.
    Turn(u32),
    /// It passed straight below or above the far end of this rope.
    Pass(u32),
    /// It came to rest.
    Stop,
    /// Whether a contact or a rope carries it from now on. That may be nothing new.
    Carried(bool),
}

/// One such thing, at its exact moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Sign {
    /// From the start of the step.
    pub time: f64,
    /// The circle's place among the bodies.
    pub index: usize,
    pub cue: Cue,
    pub position: DVec2,
    /// Before and after.
    pub velocities: [DVec2; 2],
    /// For a turn or a pass: from the far end of the link to the circle.
    pub arm: DVec2,
    /// And the force in it, if it is a rope.
    pub tension: f64,
}
