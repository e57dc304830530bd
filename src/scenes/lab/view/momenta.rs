//! What the balls have together: their centre of mass, and their momenta tip to tail.

use glam::DVec2;

use super::discs::Disc;
use super::picture::Picture;
use super::sheet::Sheet;
use crate::view::kit::Precision::Usual;
use crate::view::kit::{Area, Dimension, solid_arrow};
use crate::view::{Align, Colour, Theme};

/// More balls than this are not drawn one by one: all without a name are then one arrow.
const MAX_ARROWS: usize = 12;
/// On a track the arrows would hide each other, so each lies this many CSS pixels below the last.
const ROW_PIXELS: f64 = 10.0;
const PADDING: f64 = 10.0;

pub fn paint_centre_of_mass(picture: &Picture, sheet: &mut Sheet, discs: &[Disc]) {
    let style = sheet.style;
    if !picture.display.centre_of_mass || discs.is_empty() {
        return;
    }
    let mass: f64 = discs.iter().map(|disc| disc.body.mass).sum();
    let moments = discs.iter().map(|disc| disc.centre * disc.body.mass);
    let centre = moments.sum::<DVec2>() / mass;
    if picture.viewport.shows(centre, 0.0) {
        let arms =
            [DVec2::splat(7.0), DVec2::new(7.0, -7.0)].map(|arm| [centre - arm, centre + arm]);
        for (colour, width) in [(style.theme.ground, 6.0), (style.theme.highlight, 3.0)] {
            sheet.painter.lines(&arms, style.pen(colour, width));
        }
        sheet.placer.take(Area::around(centre, 7.0));
    }
}

/// In a corner of the box. The sum lies in the middle, so it stands still while it is conserved.
pub fn paint_momenta(picture: &Picture, sheet: &mut Sheet, discs: &[Disc]) {
    let style = sheet.style;
    if !picture.display.momenta || discs.is_empty() {
        return;
    }
    let (world, viewport, theme) = (picture.world, picture.viewport, style.theme);
    let sum: DVec2 = discs.iter().map(|disc| disc.body.momentum()).sum();
    let parts = parts_of(picture, discs, sum, theme);
    let length: f64 = parts.iter().map(|part| part.0.length()).sum();
    let mut room = match discs.len() {
        ..=MAX_ARROWS => 1.45 * picture.scales().momentum,
        _ => 0.0,
    };
    if length > room {
        // In steps, so that the scale seldom changes.
        room = libm::exp2(libm::log2(length).ceil());
    }
    let [min, max] = picture.box_corners();
    let extent = max - min;
    let width = (0.3 * extent.x).clamp(110.0, 280.0);
    let row = if world.laws().track { ROW_PIXELS } else { 0.0 };
    let size_of_sum = signed(sum, world.laws().track, length);
    let caption = sheet.equation("Σp", size_of_sum, Dimension::Momentum, Usual);
    let heading = 2.0 * sheet.tag_half(&caption).y + 4.0;
    let height = if row > 0.0 {
        row * parts.len() as f64
    } else {
        (0.6 * width).min(0.3 * extent.y)
    };
    let corner = min + 6.0;
    let size = DVec2::new(width, height + heading) + 2.0 * PADDING;
    for colour in [theme.ground.with_alpha(0.75), theme.muted.with_alpha(0.12)] {
        sheet.painter.rect(corner, size, colour);
    }
    sheet.placer.take(Area::between(corner, corner + size));
    let middle = corner + 0.5 * (size + DVec2::Y * heading);

    // The chain keeps within an ellipse whose foci are the ends of the sum.
    let reach = |axis: usize| {
        (room * room - sum[1 - axis] * sum[1 - axis])
            .max(0.0)
            .sqrt()
    };
    let per_pixel = (reach(0) / width).max(if row > 0.0 { 0.0 } else { reach(1) / height });
    let pixels = |momentum: DVec2| {
        viewport.vector_to_screen(momentum) / (viewport.scale * per_pixel.max(f64::MIN_POSITIVE))
    };
    let origin = middle - 0.5 * pixels(sum) - DVec2::Y * 0.5 * row * parts.len() as f64;
    let last_row = origin + DVec2::Y * row * parts.len() as f64;
    let pen = style.pen(theme.ink, if row > 0.0 { 3.0 } else { 4.5 });
    solid_arrow(sheet.painter, [last_row, last_row + pixels(sum)], pen);
    let mut tail = origin;
    for (momentum, colour) in parts {
        let tip = tail + pixels(momentum);
        solid_arrow(sheet.painter, [tail, tip], style.pen(colour, 2.5));
        tail += pixels(momentum) + DVec2::Y * row;
    }
    let (anchor, font) = (DVec2::new(PADDING, heading), style.font(12, Align::Left));
    (sheet.painter).text(&caption, corner + anchor, font, theme.ink);
}

/// The momenta that make up the `sum`, each with its colour.
fn parts_of(picture: &Picture, discs: &[Disc], sum: DVec2, theme: &Theme) -> Vec<(DVec2, Colour)> {
    let part = |disc: &Disc| (disc.body.momentum(), theme.legible(disc.colour));
    if discs.len() <= MAX_ARROWS {
        return discs.iter().map(part).collect();
    }
    let named = (picture.named()).filter_map(|(id, _)| Disc::of(picture, discs, id));
    let mut parts: Vec<_> = named.take(MAX_ARROWS).map(part).collect();
    let rest = sum - parts.iter().map(|part| part.0).sum::<DVec2>();
    parts.push((rest, theme.muted));
    parts
}

/// The size of `sum`, with its sign on a track. What is rounding beside its `parts` is zero.
fn signed(sum: DVec2, is_on_track: bool, parts: f64) -> f64 {
    match sum.length() {
        size if size < 1e-9 * parts => 0.0,
        _ if is_on_track => sum.x,
        size => size,
    }
}
