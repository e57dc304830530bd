use crate::runtime::Framing;
use crate::scenes::toy::model::{Bounds, Space};
use crate::view::Viewport;
use glam::DVec2;

/// The solar system just fits a view this high; a smaller one is scaled down.
const FULL_SIZE_SIDE: f64 = 620.0;
/// A backdrop may be cropped, so it is scaled by its area instead, below that of this view.
const FULL_SIZE_AREA: f64 = 1100.0 * FULL_SIZE_SIDE;
/// An orb within this part of its height from a backdrop may well come into view.
const NEARLY_SEEN: f64 = 0.25;

/// The surface, and how the page wants the scene to sit on it.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// In CSS pixels.
    pub size: DVec2,
    pub framing: Framing,
    /// Whether the reader's pointer pulls. The scene is then renewed as a backdrop is.
    pub attracts: bool,
}

impl Stage {
    /// The size that a preset is laid out in.
    pub fn room(&self) -> DVec2 {
        let least = if self.framing.backdrop {
            FULL_SIZE_SIDE
        } else {
            0.0
        };
        (self.size / self.fitted_scale(None)).max(DVec2::splat(least))
    }

    /// The pixels to a unit before the page's own zoom.
    fn fitted_scale(&self, frame: Option<DVec2>) -> f64 {
        match frame {
            Some(frame) => (self.size / frame).min_element(),
            None if self.framing.backdrop => (self.size.element_product() / FULL_SIZE_AREA)
                .sqrt()
                .min(1.0),
            None => (self.size.min_element() / FULL_SIZE_SIDE).min(1.0),
        }
    }

    pub fn viewport(&self, space: &Space) -> Viewport {
        let mut viewport = Viewport {
            centre: space.world().centre,
            scale: self.fitted_scale(space.frame()) * self.framing.zoom,
            ..Viewport::new(self.size)
        };
        viewport.pan(self.framing.offset(self.size));
        viewport
    }

    /// The bounds that it gives `space`.
    pub fn bounds(&self, space: &Space) -> Bounds {
        let mut bounds = Bounds::of(space.frame().unwrap_or(self.room()));
        let (offset, scale) = (self.framing.offset(self.size), self.viewport(space).scale);
        bounds.range = ((self.size * 0.5 + offset.abs()) / scale).max(bounds.range);
        if self.framing.backdrop || self.attracts {
            let reach = self.size * 0.5 + NEARLY_SEEN * self.size.y;
            bounds.sight = [(-offset - reach) / scale, (reach - offset) / scale];
        }
        bounds
    }
}
