use glam::DVec2;

use super::edit::{Edit, Figures};
use super::laws::Laws;
use super::parts::Parts;
use super::units::Units;
use crate::limits;
use crate::runtime::document::{Fields, Record, Value};
use crate::runtime::{Limits, Result, Setting, Table, run};

/// What the actions of one drag adjust together.
pub const DRAG: &str = "drag";

const ID: Limits = limits!(0, 4e9);
const PLACE: Limits = limits!(-1e18, 1e18);
const SIDES: [&str; 2] = ["width", "height"];

/// A change to a [`World`](super::World) or its [`Notes`](super::Notes). Balls are named by id.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Adds a ball, moved inside the walls or onto the track if need be.
    Add(u32, Edit),
    /// The same in play, by hand while time runs.
    Toss(u32, Edit),
    /// Changes a ball.
    Edit(u32, Edit),
    /// The same by hand, while time stands still.
    Drag(u32, Figures),
    /// Sends a ball towards a point. The hand sets a velocity, not a position, so a held ball still
    /// collides properly and keeps the hand's speed when it is let go.
    Pull(u32, DVec2),
    /// Replaces the ramps, springs and ropes.
    Rig(Parts),
    /// The same by hand.
    Shift(Parts),
    /// Takes a ball out, with its springs and ropes.
    Remove(u32),
    /// Takes every ball out, and the ramps too.
    Clear,
    /// Changes a law, or the timing.
    Set(Setting),
    /// Gives the box a size of its own. The balls stay where they are if they can.
    Walls(DVec2),
    /// Fits a box that follows the window to that.
    Resize(DVec2),
    /// Makes the layouts of later presets follow from another seed.
    Reseed(u32),
}

impl Action {
    /// Reads an entry of a log. The notes are saved as they are now, so it has only what moves.
    pub(super) fn read(entry: &Fields, units: &'static Units) -> Result<Self> {
        if let Some(setting) = Setting::read(entry, Laws::KEYS)? {
            return Ok(Self::Set(setting));
        }
        let id = || entry.need("id")?.whole(ID);
        let edit = || Figures::default().read(entry, units).map(Edit::from);
        let size = || entry.vector(SIDES, units.side, DVec2::ZERO);
        let verb = entry.need("do")?;
        Ok(match verb.text()? {
            "add" => Self::Add(id()?, edit()?),
            "edit" => Self::Edit(id()?, edit()?),
            "pull" => Self::Pull(id()?, entry.vector(["x", "y"], PLACE, DVec2::ZERO)?),
            "rig" => Self::Rig(Parts::default().read(entry, None, false)?),
            "remove" => Self::Remove(id()?),
            "clear" => Self::Clear,
            "walls" => Self::Walls(size()?),
            "resize" => Self::Resize(size()?),
            _ => return Err(verb.refuse("document-choice", &["is no action"])),
        })
    }
}

impl run::Action for Action {
    fn write(&self) -> Record {
        let entry = |verb: &str| Record::default().with("do", verb);
        let of_ball = |verb, id: &u32, figures: &Figures| {
            // Units only give limits, which writing does not need.
            (entry(verb).with("id", *id)).and(figures.write(None, Units::SI))
        };
        match self {
            Self::Add(id, edit) | Self::Toss(id, edit) => of_ball("add", id, &edit.figures),
            Self::Edit(id, Edit { figures, .. }) | Self::Drag(id, figures) => {
                of_ball("edit", id, figures)
            }
            Self::Pull(id, target) => of_ball("pull", id, &Figures::at(*target)),
            Self::Remove(id) => entry("remove").with("id", *id),
            Self::Rig(parts) | Self::Shift(parts) => entry("rig").and(parts.write(false)),
            Self::Clear => entry("clear"),
            Self::Set(setting) => setting.write(),
            Self::Reseed(_) => Record::default(),
            Self::Walls(size) => entry("walls").with_vector(SIDES, *size),
            Self::Resize(size) => entry("resize").with_vector(SIDES, *size),
        }
    }

    fn moves(&self) -> bool {
        match self {
            Self::Edit(_, edit) => edit.figures != Figures::default(),
            Self::Set(setting) => Laws::KEYS.contains(&setting.key),
            Self::Reseed(_) => false,
            _ => true,
        }
    }

    fn adjusts(&self) -> Option<&'static str> {
        match self {
            Self::Drag(..) | Self::Pull(..) | Self::Shift(_) => Some(DRAG),
            Self::Edit(_, edit) if !self.moves() && edit.name.is_none() => Some("colour"),
            Self::Set(setting) if !matches!(setting.value, Value::Flag(_)) => Some(setting.key),
            _ => None,
        }
    }

    fn changes_rows(&self) -> bool {
        matches!(self, Self::Edit(_, edit) if edit.name.is_some())
    }

    fn is_work(&self) -> bool {
        !matches!(self, Self::Toss(..) | Self::Pull(..))
    }
}
