use super::attractor::{Attractor, POINTER_MASS};
use super::bounds::Bounds;
use super::orb::{COORDINATE, MASS, Role};
use crate::runtime::document::{Fields, Record};
use crate::runtime::{Launch, Result, SEED, run};
use crate::view::CssColour;
use glam::DVec2;

/// A change to the Toy.
#[derive(Clone, Debug)]
pub enum Action {
    /// Adds an orb, counting from the top left of the view as documents do.
    Launch(Launch, Role),
    /// Gives the orb at this index a colour of its own, or takes that away. Documents have no ids.
    Colour(u32, Option<CssColour>),
    /// Removes every orb.
    Clear,
    /// Has a backdrop begin again from this moment whenever it has run down.
    Loop,
    /// Moves the reader's pointer, or takes it away.
    Attract(Attractor),
    /// Moves to another stage, which decides where orbs are lost.
    Fit(Bounds),
}

impl Action {
    pub(super) fn read(entry: &Fields) -> Result<Self> {
        let names = ["launch", "colour", "clear", "loop", "attract", "fit"];
        Ok(match entry.need("do")?.choice(&names)? {
            0 => {
                let launch = Launch {
                    position: entry.vector(["x", "y"], COORDINATE, DVec2::ZERO)?,
                    velocity: entry.vector(["vx", "vy"], COORDINATE, DVec2::ZERO)?,
                    mass: entry.need("mass")?.number(MASS)?,
                };
                Self::Launch(launch, Role::fixed_if(entry.flag("fixed")? == Some(true)))
            }
            1 => Self::Colour(entry.need("orb")?.whole(SEED)?, entry.colour("colour")?),
            2 => Self::Clear,
            3 => Self::Loop,
            4 => Self::Attract(Attractor {
                position: entry.vector(["x", "y"], COORDINATE, DVec2::ZERO)?,
                mass: entry.need("mass")?.number(POINTER_MASS)?,
            }),
            _ => Self::Fit(Bounds::read(entry)?),
        })
    }
}

impl run::Action for Action {
    fn write(&self) -> Record {
        let named = |name: &str| Record::default().with("do", name);
        match self {
            Self::Launch(launch, role) => named("launch")
                .with_vector(["x", "y"], launch.position)
                .with_vector(["vx", "vy"], launch.velocity)
                .with("mass", launch.mass)
                .unless("fixed", *role == Role::Fixed, false),
            Self::Colour(index, colour) => {
                (named("colour").with("orb", *index)).with("colour", colour.as_ref())
            }
            Self::Clear => named("clear"),
            Self::Loop => named("loop"),
            Self::Attract(Attractor { position, mass }) => named("attract")
                .with_vector(["x", "y"], *position)
                .with("mass", *mass),
            Self::Fit(bounds) => named("fit").and(bounds.write()),
        }
    }
}
