use glam::DVec2;

use crate::limits;
use crate::runtime::document::{Fields, Record};
use crate::runtime::{Launch, Limits, Result, Setting, run};

pub const COORDINATE: Limits = limits!(-1e12, 1e12);
pub const MASS: Limits = limits!(1e-9, 1e12);
/// More than two years of steps.
pub const STEP: Limits = limits!(0, 4e9);

/// A body that joins the stars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Addition {
    /// Its place, velocity and mass.
    pub launch: Launch,
    /// Whether it came from a hand, and not from a script that chose its own step length.
    pub is_thrown: bool,
}

impl Addition {
    /// Reads a document's body, or an entry of a log.
    pub fn read(fields: &Fields) -> Result<Self> {
        Ok(Self {
            launch: Launch {
                position: fields.vector(["x", "y"], COORDINATE, DVec2::ZERO)?,
                velocity: fields.vector(["vx", "vy"], COORDINATE, DVec2::ZERO)?,
                mass: fields.need("mass")?.number(MASS)?,
            },
            is_thrown: fields.flag("thrown")?.unwrap_or(false),
        })
    }

    /// Adds its keys to `record`.
    pub fn write(&self, record: Record) -> Record {
        (record.with_vector(["x", "y"], self.launch.position))
            .unless("vx", self.launch.velocity.x, 0.0)
            .unless("vy", self.launch.velocity.y, 0.0)
            .with("mass", self.launch.mass)
            .unless("thrown", self.is_thrown, false)
    }
}

/// A change to the Galaxy.
#[derive(Clone, Debug)]
pub enum Action {
    /// Adds a body.
    Add(Addition),
    /// Removes every body, and counts the steps anew.
    Clear,
    /// Returns to an earlier step of the story. What joined since is still to come.
    GoBack(u32),
    /// Changes one of the settings.
    Set(Setting),
}

impl Action {
    pub(super) fn read(entry: &Fields) -> Result<Self> {
        Ok(match (entry.flag("clear")?, entry.whole("backTo", STEP)?) {
            (Some(true), _) => Self::Clear,
            (_, Some(step)) => Self::GoBack(step),
            _ => Self::Add(Addition::read(entry)?),
        })
    }
}

impl run::Action for Action {
    fn write(&self) -> Record {
        let entry = Record::default();
        match self {
            Self::Add(addition) => addition.write(entry),
            Self::Clear => entry.with("clear", true),
            Self::GoBack(step) => entry.with("backTo", *step),
            Self::Set(setting) => setting.write(),
        }
    }

    fn moves(&self) -> bool {
        !matches!(self, Self::Set(_))
    }

    fn adjusts(&self) -> Option<&'static str> {
        match self {
            Self::Add(addition) if !addition.is_thrown => Some("spawn"),
            Self::Set(setting) => Some(setting.key),
            _ => None,
        }
    }

    /// The count is a matter of the device more than of the scene.
    fn is_work(&self) -> bool {
        match self {
            Self::Add(_) | Self::Clear => true,
            Self::GoBack(_) => false,
            Self::Set(setting) => setting.key != "count",
        }
    }
}
