//! What is singled out and marked for the reader. It is part of the view, and changes no history.

use super::reference::ReferenceFrame;
use crate::limits;
use crate::runtime::{Error, Kind, Result, Table};

crate::properties! {
    /// The settings of the overlays.
    pub struct Marks(_context: ()) {
        /// How many sectors an orbit is cut into.
        "sectors" sectors: u32 = 8, Kind::Whole(limits!(2, 24));
    }
}

/// Something that is drawn over the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    /// The foci, the apsides, the semi-major axis and the inclination.
    Ellipse,
    /// Sectors that are swept in equal times.
    Areas,
    /// The plot of T² against a³.
    Periods,
    /// An arrow that can be dragged, as can its body.
    Velocity,
    /// An arrow for the pull of gravity.
    Force,
}

impl Overlay {
    /// In the order of the variants.
    pub const NAMES: [&str; 5] = ["ellipse", "areas", "periods", "velocity", "force"];
}

/// A set of overlays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlays(u8);

impl Overlays {
    /// With the one at this index of [`Overlay::NAMES`] as well.
    pub fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    /// The set of these `names`.
    pub fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        names.into_iter().try_fold(Self::default(), |set, name| {
            let index = Overlay::NAMES.iter().position(|known| *known == name);
            Ok(set.with(index.ok_or_else(|| Error::unknown("overlay", name, &Overlay::NAMES))?))
        })
    }

    /// Undoes [`named`](Self::named).
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let all = Overlay::NAMES.into_iter().enumerate();
        all.filter_map(move |(index, name)| (self.0 >> index & 1 == 1).then_some(name))
    }

    /// Whether any is drawn on the chosen body's orbit.
    pub fn mark_one_orbit(self) -> bool {
        self.has(Overlay::Areas) || self.has(Overlay::Ellipse)
    }

    /// Whether `overlay` is in it.
    pub fn has(self, overlay: Overlay) -> bool {
        self.with(overlay as usize) == self
    }
}

/// The chosen body, the overlays, and the frame that paths are drawn in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Study {
    /// Without one, it is the followed body.
    pub selected: Option<u32>,
    /// What is drawn over the scene.
    pub overlays: Overlays,
    /// How that is drawn.
    pub marks: Marks,
    /// From where the motion is seen.
    pub frame: ReferenceFrame,
}

impl Default for Study {
    fn default() -> Self {
        Self {
            selected: None,
            overlays: Overlays::default(),
            marks: Marks::usual(()),
            frame: ReferenceFrame::Still,
        }
    }
}

impl Study {
    /// Whether anything is marked. The view then holds still when a body is picked.
    pub fn is_under_way(&self) -> bool {
        self.overlays != Overlays::default() || self.frame != ReferenceFrame::Still
    }
}
