//! Where the field is on the screen.

use crate::physics::wells::field::FIELD;
use crate::view::Viewport;
use glam::DVec2;

/// The whole field, as large as it fits. On an upright screen it is turned a quarter, so that the
/// dot flies upwards and everything is up to half as large again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    viewport: Viewport,
    /// The turn, as a unit complex number.
    turn: DVec2,
}

impl Board {
    /// The board on a screen of `size` CSS pixels.
    pub fn new(size: DVec2) -> Self {
        let turn = if size.y > size.x {
            DVec2::NEG_Y
        } else {
            DVec2::X
        };
        let mut viewport = Viewport::new(size);
        let extent = turn.rotate(FIELD);
        viewport.fit(extent / 2.0, extent.abs());
        Self { viewport, turn }
    }

    /// CSS pixels per pixel of the field.
    pub fn scale(&self) -> f64 {
        self.viewport.scale
    }

    /// Where a point of the field is shown.
    pub fn to_screen(&self, point: DVec2) -> DVec2 {
        self.viewport.to_screen(self.turn.rotate(point))
    }

    /// The point of the field under a pixel.
    pub fn to_field(&self, pixel: DVec2) -> DVec2 {
        let back = self.turn.with_y(-self.turn.y);
        back.rotate(self.viewport.to_world(pixel))
    }
}
