//! What is singled out and marked for the reader. It is part of the view, and changes no history.

use super::reference::ReferenceFrame;
use crate::limits;
use crate::runtime::document::Fields;
use crate::runtime::{Error, Kind, Result, Table};

crate::properties! {
    /// The settings of the overlays.
    pub struct Marks(_context: ()) {
        /// How many sectors an orbit is cut into.
        "sectors" sectors: u32 = 8, Kind::Whole(limits!(2, 24));
        /// Whether bodies have their names. `names()` lists those, so a script sets this with `setProperty`.
        "names" names: bool = true, Kind::Flag;
        /// Whether orbits and trails show.
        "paths" paths: bool = true, Kind::Flag;
        /// Whether the clock shows. Unless set, it does if the scene is not bare.
        "clock" clock: Option<bool> = None, Kind::Flag;
        /// Whether the chosen body's card shows. Unless set, it does if the scene is not bare.
        "bodyCard" body_card: Option<bool> = None, Kind::Flag;
        /// Whether signposts point to bodies out of view. Unless set, they do if the scene is not bare.
        "signposts" signposts: Option<bool> = None, Kind::Flag;
        /// Whether the scale bar shows. Unless set, it does if the scene is not bare.
        "scaleBar" scale_bar: Option<bool> = None, Kind::Flag;
    }
}

crate::choices! {
    /// Something that is shown with the scene.
    pub enum Overlay {
        /// The foci, the apsides, the semi-major axis and the inclination.
        Ellipse = "ellipse",
        /// Sectors that are swept in equal times.
        Areas = "areas",
        /// The plot of T² against a³.
        Periods = "periods",
        /// An arrow that can be dragged, as can its body.
        Velocity = "velocity",
        /// An arrow for the pull of gravity.
        Force = "force",
        /// The graph of energy against time.
        Energy = "energy",
    }
}

/// What the card can tell of the chosen body. The page has their words.
#[rustfmt::skip]
const FIGURES: &[&str] = &[
    "distance", "speed", "period", "eccentricity", "inclination",
    "altitude", "escapeSpeed", "force", "kineticEnergy", "potentialEnergy", "totalEnergy",
];

/// Some of the names in a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NameSet {
    all: &'static [&'static str],
    /// A bit for each of those.
    members: u16,
}

impl NameSet {
    /// With just those `names` of its list. `what` says in a refusal what they are.
    pub fn only<'a>(self, what: &str, names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let members = names.into_iter().try_fold(0, |members, name| {
            let index = self.all.iter().position(|known| *known == name);
            Ok(members | 1 << index.ok_or_else(|| Error::unknown(what, name, self.all))?)
        })?;
        Ok(Self { members, ..self })
    }

    /// The list at `key` of a document, or else itself.
    pub(crate) fn read(self, fields: &Fields, key: &'static str) -> Result<Self> {
        let mut members = fields.get(key).map_or(self.members, |_| 0);
        fields.each(key, self.all.len(), |name| {
            name.choice(self.all).map(|index| members |= 1 << index)
        })?;
        Ok(Self { members, ..self })
    }

    /// Undoes [`only`](Self::only).
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let all = self.all.iter().enumerate();
        all.filter_map(move |(index, name)| (self.members >> index & 1 == 1).then_some(*name))
    }

    /// Whether a set of overlays has any that is drawn on the chosen body's orbit.
    pub fn mark_one_orbit(self) -> bool {
        self.has(Overlay::Areas) || self.has(Overlay::Ellipse)
    }

    /// Whether a set of overlays has `overlay`.
    pub fn has(self, overlay: Overlay) -> bool {
        self.members >> overlay as usize & 1 == 1
    }
}

/// The chosen body, the overlays, and the frame that paths are drawn in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Study {
    /// Without one, it is the followed body.
    pub selected: Option<u32>,
    /// The second body, which the card measures the distance to and a burn aims for.
    pub target: Option<u32>,
    /// The figures on the card.
    pub card: NameSet,
    /// What is drawn over the scene.
    pub overlays: NameSet,
    /// How that is drawn.
    pub marks: Marks,
    /// From where the motion is seen.
    pub frame: ReferenceFrame,
}

impl Default for Study {
    fn default() -> Self {
        Self {
            selected: None,
            target: None,
            card: NameSet {
                all: FIGURES,
                members: 0b1_1111,
            },
            overlays: NameSet {
                all: Overlay::NAMES,
                members: 0,
            },
            marks: Marks::usual(()),
            frame: ReferenceFrame::Still,
        }
    }
}

impl Study {
    /// Whether anything is marked. The view then holds still when a body is picked.
    pub fn is_under_way(&self) -> bool {
        self.overlays.members != 0 || self.frame != ReferenceFrame::Still
    }
}
