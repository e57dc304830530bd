//! An entry in the list of what happened.

use super::encounter::Encounter;
use crate::choices;
use crate::physics::mechanics::Surface;

choices! {
    /// What kind of thing happened.
    pub enum Occasion {
        /// Balls met, or were driven apart by the explosion.
        Collision = "collision",
        /// A ball came down on the floor or a ramp.
        Landing = "landing",
        /// It ran into something else that is fixed.
        Impact = "impact",
        /// It left what carried it.
        Takeoff = "takeoff",
        /// It was at its highest.
        Top = "top",
        /// It turned round.
        Turn = "turn",
        /// It swung through its lowest point.
        Bottom = "bottom",
        /// It completed a swing or a circle.
        Period = "period",
        /// Its rope snapped taut.
        Taut = "taut",
        /// Its rope went slack.
        Slack = "slack",
        /// It came to rest.
        Stop = "stop",
    }
}

/// One thing that happened, at its exact moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Happening {
    /// What it was.
    pub occasion: Occasion,
    /// When, in seconds.
    pub seconds: f64,
    /// To which ball. A collision has its own.
    pub id: u32,
    /// What was measured, by its name in the API.
    pub figures: Vec<(&'static str, f64)>,
    /// For a landing or an impact: on what.
    pub surface: Option<Surface>,
    /// For a collision.
    pub encounter: Option<Encounter>,
}

impl Happening {
    /// The figure called `name`, if it has that.
    pub fn figure(&self, name: &str) -> Option<f64> {
        let found = self.figures.iter().find(|(known, _)| *known == name);
        found.map(|(_, value)| *value)
    }

    /// Whether it happened to a ball that `is_wanted`.
    pub fn involves(&self, is_wanted: &dyn Fn(u32) -> bool) -> bool {
        match &self.encounter {
            Some(encounter) => encounter.sides.iter().any(|side| is_wanted(side.id)),
            None => is_wanted(self.id),
        }
    }
}
