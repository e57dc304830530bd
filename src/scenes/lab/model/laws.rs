use super::units::Units;
use crate::runtime::{Kind, Table};
use crate::{limits, properties};

/// From dead to perfectly elastic.
const RESTITUTION: Kind = Kind::Number(limits!(0, 1));

const FRICTION: Kind = Kind::Number(limits!(0, 10));

properties! {
    /// The settings that change how balls move.
    pub struct Laws(units: &'static Units) {
        /// Downward acceleration. In SI it goes up to 300 m/s², is 0 by default, and can be named.
        "gravity" gravity: f64 = if units.is_si { 0.0 } else { 0.3 }, Kind::Named(units.gravity, units.worlds);
        /// Speed of parting over speed of approach. In SI it is 1 by default.
        "restitution" restitution: f64 = if units.is_si { 1.0 } else { 0.8 }, RESTITUTION;
        /// The restitution of the walls and ramps. Set to `null`, it follows that of the balls.
        "wallRestitution" wall_restitution: Option<f64> = None, RESTITUTION;
        /// Whether balls meet each other.
        "collisions" collisions: bool = true, Kind::Flag;
        /// Whether the sides of the box stop balls.
        "walls" walls: bool = true, Kind::Flag;
        /// Whether balls that meet move on as one.
        "stick" stick: bool = false, Kind::Flag;
        /// Whether all balls run on one level line, which carries their weight.
        "track" track: bool = false, Kind::Flag;
        /// In SI, Coulomb's μ of a ball that slides over the floor, a ramp or the track.
        "friction" friction: f64 = 0.0, FRICTION;
        /// In SI, Coulomb's μ of a ball that lies still. It counts as no less than `friction`, which it follows if `null`.
        "staticFriction" static_friction: Option<f64> = None, FRICTION;
        /// The energy that drives the balls apart, one second after the start.
        "explosion" explosion: f64 = 0.0, Kind::Number(limits!(0, 1e6));
    }
}

impl Laws {
    /// A box without gravity or losses.
    pub fn ideal() -> Self {
        Self::usual(Units::SI)
    }

    /// The static friction in force.
    pub fn friction_at_rest(&self) -> f64 {
        self.static_friction.unwrap_or(0.0).max(self.friction)
    }

    /// The restitution that the walls have, whether it is their own or not.
    pub fn restitution_of_walls(&self) -> f64 {
        self.wall_restitution.unwrap_or(self.restitution)
    }
}
