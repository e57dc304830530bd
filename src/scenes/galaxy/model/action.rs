use super::addition::Addition;
use crate::limits;
use crate::runtime::document::{Fields, Record};
use crate::runtime::{Limits, Result, Setting, run};

/// More than two years of steps.
pub const STEP: Limits = limits!(0, 4e9);

/// A change to the Galaxy.
#[derive(Clone, Debug)]
pub enum Action {
    /// Adds a body, a black hole or a galaxy.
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
