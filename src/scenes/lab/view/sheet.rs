use glam::DVec2;

use crate::runtime::joined;
use crate::view::kit::{Dimension, Placer, Precision, Style};
use crate::view::{Colour, Painter};

/// What the layers of a picture draw on, and how much of it they have covered.
pub struct Sheet<'a> {
    pub painter: &'a mut dyn Painter,
    pub style: Style<'a>,
    pub placer: Placer,
}

impl Sheet<'_> {
    /// Half the size of a [`tag`](Self::tag).
    pub fn tag_half(&mut self, text: &str) -> DVec2 {
        self.style.tag_half(self.painter, text)
    }

    /// Writes `text` on a plate around `middle`, and keeps later labels off it.
    pub fn tag(&mut self, text: &str, middle: DVec2, colour: Colour) {
        let area = self.style.tag(self.painter, text, middle, colour);
        self.placer.take(area);
    }

    /// The same in a free place, one of these `gaps` from a point and as far as can be in this `direction`. Says
    /// whether there was one.
    pub fn tag_beside(
        &mut self,
        text: &str,
        at: DVec2,
        gaps: &[f64],
        direction: DVec2,
        colour: Colour,
    ) -> bool {
        let (half, sides) = (self.tag_half(text), Placer::sides_towards(direction));
        let mut middles = Vec::new();
        for gap in gaps {
            middles.extend(sides.map(|side| at + side * (half + *gap)));
        }
        let free = self.placer.place(half, &middles);
        free.map(|area| self.style.tag(self.painter, text, area.middle, colour))
            .is_some()
    }

    /// Such as `vx = 3 m/s`.
    pub fn equation(&self, name: &str, value: f64, of: Dimension, precision: Precision) -> String {
        let quantity = self.style.notation.quantity(value, of, precision);
        joined(&[name, " = ", &quantity])
    }
}
