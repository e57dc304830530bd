use crate::limits;
use crate::physics::Body;
use crate::runtime::Limits;
use crate::runtime::document::Words;
use crate::view::{CssColour, Trail};
use glam::DVec2;

/// Wider than `spawn` allows, because merges and slingshots go beyond that.
pub const COORDINATE: Limits = limits!(-1e15, 1e15);
pub const MASS: Limits = limits!(1e-9, 1e20);

/// How many past places an orb's trail holds.
pub const TRAIL_LENGTH: usize = 45;

/// The radius of an orb. The low power keeps stars from dwarfing planets.
pub fn radius_of(mass: f64) -> f64 {
    libm::pow(mass, 0.45) * 1.5
}

/// What sets an orb apart from the others in how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Pulls and is pulled in full.
    Free,
    /// Pulls, but never moves.
    Fixed,
    /// One of the Solar preset's own, which barely pull on each other.
    Planet,
}

impl Role {
    /// That of a launched orb.
    pub fn fixed_if(is_fixed: bool) -> Self {
        if is_fixed { Self::Fixed } else { Self::Free }
    }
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

/// What an orb's author gave it, which changes no motion.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// Empty if it has none.
    pub name: Words,
    /// In place of the colour of its mass and speed.
    pub colour: Option<CssColour>,
}

/// One body of the Toy.
#[derive(Clone, Debug, PartialEq)]
pub struct Orb {
    /// Unique within its scene.
    pub id: u32,
    /// Its place, motion and size.
    pub body: Body,
    /// How it moves.
    pub role: Role,
    /// Its name and colour.
    pub look: Look,
    /// Where it was before the latest step.
    pub(in crate::scenes::toy) previous: DVec2,
    /// Half the size of the largest view it has lived in: a smaller window must not cull it.
    pub(super) range: DVec2,
    /// Steps left of the white flash after a merge.
    pub(in crate::scenes::toy) flash: u8,
    pub(in crate::scenes::toy) trail: Trail<TRAIL_LENGTH>,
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
}
