//! Words on the canvas, and the weight of type and line in each theme.

use super::area::Area;
use super::notation::Notation;
use crate::view::{Align, Colour, Font, Painter, Pen, Theme};
use glam::DVec2;

/// From the middle of a line of figures to its baseline, as a share of the font's size.
const BASELINE: f64 = 0.36;
/// What a tag's plate adds to the width and height of its text.
const PLATE: DVec2 = DVec2::new(8.0, 5.0);

/// Writes one line, with the middle of its height at `anchor`.
pub fn write(painter: &mut dyn Painter, text: &str, anchor: DVec2, font: Font, colour: Colour) {
    let baseline = anchor + DVec2::Y * (BASELINE * f64::from(font.size));
    painter.text(text, baseline, font, colour);
}

/// The look of one picture.
#[derive(Clone, Copy, Debug)]
pub struct Style<'a> {
    /// Its colours.
    pub theme: &'a Theme,
    /// How it writes numbers.
    pub notation: Notation<'a>,
    /// The size of the surface.
    pub size: DVec2,
}

impl Style<'_> {
    /// Larger on a wide surface, and larger again in the light theme, which is for a projector.
    pub fn font(&self, size: u8, align: Align) -> Font {
        let extra = if self.size.x < 560.0 {
            0
        } else {
            1 + 2 * u8::from(self.theme.is_light)
        };
        Font::new(size + extra, align)
    }

    /// Heavier in the light theme.
    pub fn pen(&self, colour: Colour, width: f64) -> Pen {
        let weight = if self.theme.is_light { 1.3 } else { 1.0 };
        Pen::new(colour, weight * width)
    }

    /// Half the size of the plate under a [`tag`](Self::tag).
    pub fn tag_half(&self, painter: &mut dyn Painter, text: &str) -> DVec2 {
        let font = self.tag_font();
        0.5 * (DVec2::new(painter.text_width(text, font), font.size.into()) + PLATE)
    }

    /// Writes `text` around `middle`, within the surface, on a plate that keeps it legible. Returns
    /// where that is.
    pub fn tag(
        &self,
        painter: &mut dyn Painter,
        text: &str,
        middle: DVec2,
        colour: Colour,
    ) -> Area {
        let half = self.tag_half(painter, text);
        let middle = middle.min(self.size - half).max(half);
        painter.rect(middle - half, 2.0 * half, self.theme.ground.with_alpha(0.7));
        write(painter, text, middle, self.tag_font(), colour);
        Area { middle, half }
    }

    fn tag_font(&self) -> Font {
        Font {
            bold: true,
            ..self.font(13, Align::Centre)
        }
    }
}
