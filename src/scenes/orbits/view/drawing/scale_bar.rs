use super::figure::Figure;
use crate::scenes::orbits::view::{LONGEST_SCALE_BAR, scale_bar_area};
use crate::view::kit::{Dimension, Precision, Round};
use crate::view::{Align, Font, Painter, Pen};
use glam::DVec2;

/// Draws a round length in the bottom left corner.
pub fn draw(painter: &mut dyn Painter, figure: &Figure) {
    let (viewport, theme) = (&figure.picture.view.viewport, figure.theme);
    let longest = LONGEST_SCALE_BAR / viewport.scale;
    let unit = figure.notation.units.unit_for(Dimension::Length, longest);
    let length = Round::at_most(longest / unit.size).size() * unit.size;
    let start = scale_bar_area(viewport.size).middle + DVec2::new(-0.5 * LONGEST_SCALE_BAR, 8.0);
    let end = start + DVec2::X * (length * viewport.scale);
    let tick = DVec2::NEG_Y * 5.0;
    painter.path(
        &[start + tick, start, end, end + tick],
        Pen::new(theme.muted, 1.0),
    );
    let anchor = start + DVec2::new(5.0, -7.0);
    painter.text(
        &figure.notation.measure(length, unit, Precision::AtMost(1)),
        anchor,
        Font::new(if theme.is_light { 14 } else { 11 }, Align::Left),
        theme.muted,
    );
}
