use crate::physics::Body;
use crate::view::{Colour, Trail};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// How many past places an orb's trail holds.
pub const TRAIL_LENGTH: usize = 45;

/// The radius of an orb. The low power keeps stars from dwarfing planets.
pub fn radius_of(mass: f64) -> f64 {
    libm::pow(mass, 0.45) * 1.5
}

/// What sets an orb apart from the others in how it moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// Pulls and is pulled in full.
    Free,
    /// Pulls, but never moves.
    Fixed,
    /// One of the Solar preset's own, which barely pull on each other.
    Planet,
}

/// The class that an orb's mass puts it in, which sets its colour and its glow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// Up to 200.
    Small,
    /// Up to 800.
    Giant,
    /// Heavier still.
    Star,
}

/// One body of the Toy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orb {
    /// Unique within its scene.
    pub id: u32,
    /// Its place, motion and size.
    pub body: Body,
    /// How it moves.
    pub role: Role,
    /// Where it was before the latest step.
    pub(super) previous: DVec2,
    /// Half the size of the largest view it has lived in: a smaller window must not cull it.
    pub(super) range: DVec2,
    /// Steps left of the white flash after a merge.
    pub(super) flash: u8,
    pub(super) trail: Trail<TRAIL_LENGTH>,
}

impl Orb {
    /// The class of its mass.
    pub fn class(&self) -> Class {
        match self.body.mass {
            mass if mass > 800.0 => Class::Star,
            mass if mass > 200.0 => Class::Giant,
            _ => Class::Small,
        }
    }

    /// Gold when heavy; otherwise from blue at rest to yellow at 3 px a frame.
    pub fn colour(&self) -> Colour {
        match self.class() {
            Class::Star => Colour::hsl(45.0, 90.0, 72.0),
            Class::Giant => Colour::hsl(30.0, 85.0, 65.0),
            Class::Small => {
                let heat = (self.body.velocity.length() / 3.0).min(1.0);
                Colour::hsl(220.0 - heat * 180.0, 70.0 + heat * 20.0, 65.0 + heat * 15.0)
            }
        }
    }
}
