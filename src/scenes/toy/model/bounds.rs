use crate::limits;
use crate::runtime::document::{Fields, Record};
use crate::runtime::{Limits, Result};
use glam::DVec2;

/// The width or the height of a frame.
pub const SIDE: Limits = limits!(1, 1e8);
const DISTANCE: Limits = limits!(-5e14, 5e14);

/// What the motion knows of the stage. Places count from the middle of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The size of the view, or of a document's frame. Users count from its top left.
    pub frame: DVec2,
    /// How far the view or the frame reaches either way.
    pub range: DVec2,
    /// The corners of what a backdrop's reader sees, or nearly. They coincide in any other Toy.
    pub sight: [DVec2; 2],
}

impl Bounds {
    /// Those of a stage that shows just `frame`.
    pub fn of(frame: DVec2) -> Self {
        Self {
            frame,
            range: frame * 0.5,
            sight: [DVec2::ZERO; 2],
        }
    }

    pub fn is_backdrop(&self) -> bool {
        self.sight[0].x < self.sight[1].x
    }

    pub fn is_in_sight(&self, place: DVec2) -> bool {
        place.cmpge(self.sight[0]).all() && place.cmple(self.sight[1]).all()
    }

    pub fn write(&self) -> Record {
        Record::default()
            .with_vector(["width", "height"], self.frame)
            .with_vector(["across", "down"], self.range)
            .with_vector(["left", "top"], self.sight[0])
            .with_vector(["right", "bottom"], self.sight[1])
    }

    pub fn read(fields: &Fields) -> Result<Self> {
        let distances = |keys| fields.vector(keys, DISTANCE, DVec2::ZERO);
        Ok(Self {
            frame: fields.vector(["width", "height"], SIDE, DVec2::ONE)?,
            range: distances(["across", "down"])?,
            sight: [distances(["left", "top"])?, distances(["right", "bottom"])?],
        })
    }
}
