use super::area::Area;
use super::axis::Axis;
use super::lettering::write;
use crate::view::{Align, Colour, Font, Painter};
use glam::DVec2;

/// Between the vertical axis and its labels, in CSS pixels.
const LABEL_GAP: f64 = 6.0;

/// Two axes on screen. It takes values to pixels for drawing, and a pointer back to values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    /// What lies between the axes.
    pub area: Area,
    /// The horizontal axis.
    pub across: Axis,
    /// The vertical axis.
    pub up: Axis,
}

impl Plot {
    /// Where a pair of values is on screen.
    pub fn pixel(&self, point: DVec2) -> DVec2 {
        let share = DVec2::new(self.across.share(point.x), 1.0 - self.up.share(point.y));
        self.area.min() + share * self.area.size()
    }

    /// The pair of values within the axes that is nearest to `pixel`.
    pub fn point(&self, pixel: DVec2) -> DVec2 {
        let share = ((pixel - self.area.min()) / self.area.size()).clamp(DVec2::ZERO, DVec2::ONE);
        DVec2::new(self.across.value(share.x), self.up.value(1.0 - share.y))
    }

    /// The room to the left of a vertical axis that its `labels` take.
    pub fn room_for(painter: &mut dyn Painter, labels: &[String], font: Font) -> f64 {
        let widths = labels.iter().map(|label| painter.text_width(label, font));
        widths.fold(0.0, f64::max) + LABEL_GAP
    }

    /// Draws a line and a label at each tick, across and up.
    pub fn draw_grid(
        &self,
        painter: &mut dyn Painter,
        [across, up]: [&[String]; 2],
        font: Font,
        colour: Colour,
    ) {
        let (min, size) = (self.area.min(), self.area.size());
        let right = font.aligned(Align::Right);
        for (tick, label) in self.up.ticks().zip(up) {
            let left = min + DVec2::Y * (size.y * (1.0 - self.up.share(tick)));
            painter.rect(left.round(), size.with_y(1.0), colour.faded(0.2));
            write(
                painter,
                label,
                left.round() - DVec2::X * LABEL_GAP,
                right,
                colour,
            );
        }
        let below = DVec2::Y * (size.y + 6.0 + 0.5 * f64::from(font.size));
        for (tick, label) in self.across.ticks().zip(across) {
            let top = (min + DVec2::X * (size.x * self.across.share(tick))).round();
            painter.rect(top, size.with_x(1.0), colour.faded(0.16));
            write(
                painter,
                label,
                top + below,
                font.aligned(Align::Centre),
                colour,
            );
        }
    }
}
