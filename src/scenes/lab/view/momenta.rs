//! What the balls have together: their centre of mass, and their momenta tip to tail.

use glam::DVec2;

use super::discs::Disc;
use super::picture::Picture;
use crate::runtime::joined;
use crate::view::kit::Precision::Usual;
use crate::view::kit::{Area, Dimension, Placer, Style, solid_arrow};
use crate::view::{Align, Painter};

/// More balls than this are not drawn one by one: all without a name are then one arrow.
const MAX_ARROWS: usize = 12;
/// On a track the arrows would hide each other, so each lies this many CSS pixels below the last.
const ROW_PIXELS: f64 = 10.0;
const PADDING: f64 = 10.0;

pub fn paint_centre_of_mass(
    picture: &Picture,
    painter: &mut dyn Painter,
    style: &Style,
    placer: &mut Placer,
    discs: &[Disc],
) {
    if !picture.display.centre_of_mass || discs.is_empty() {
        return;
    }
    let mass: f64 = discs.iter().map(|disc| disc.body.mass).sum();
    let centre = discs
        .iter()
        .map(|disc| disc.centre * disc.body.mass)
        .sum::<DVec2>()
        / mass;
    if picture.viewport.shows(centre, 0.0) {
        let arms =
            [DVec2::splat(7.0), DVec2::new(7.0, -7.0)].map(|arm| [centre - arm, centre + arm]);
        painter.lines(&arms, style.pen(style.theme.ground, 6.0));
        painter.lines(&arms, style.pen(style.theme.highlight, 3.0));
        placer.take(Area::around(centre, 7.0));
    }
}

/// In a corner of the box. The sum lies in the middle, so it stands still while it is conserved.
pub fn paint_momenta(
    picture: &Picture,
    painter: &mut dyn Painter,
    style: &Style,
    placer: &mut Placer,
    discs: &[Disc],
) {
    if !picture.display.momenta || discs.is_empty() {
        return;
    }
    let (world, viewport, theme) = (picture.world, picture.viewport, style.theme);
    let own: Vec<_> = match discs.len() {
        ..=MAX_ARROWS => discs.iter().collect(),
        _ => picture
            .named()
            .filter_map(|(id, _)| Some(&discs[world.balls().index_of(id)?]))
            .take(MAX_ARROWS)
            .collect(),
    };
    let mut parts: Vec<_> = own
        .iter()
        .map(|disc| (disc.body.momentum(), theme.legible(disc.colour)))
        .collect();
    let sum: DVec2 = discs.iter().map(|disc| disc.body.momentum()).sum();
    if own.len() < discs.len() {
        parts.push((
            sum - parts.iter().map(|part| part.0).sum::<DVec2>(),
            theme.muted,
        ));
    }
    let length: f64 = parts.iter().map(|part| part.0.length()).sum();
    let mut room = if own.len() < discs.len() {
        0.0
    } else {
        1.45 * picture.scales().momentum
    };
    if length > room {
        // In steps, so that the scale seldom changes.
        room = libm::exp2(libm::log2(length).ceil());
    }
    let [min, max] = picture.box_corners();
    let extent = max - min;
    let width = (0.3 * extent.x).clamp(110.0, 280.0);
    let row = if world.laws().track { ROW_PIXELS } else { 0.0 };
    let caption = joined(&[
        "Σp = ",
        &style.notation.quantity(
            signed(sum, world.laws().track, length),
            Dimension::Momentum,
            Usual,
        ),
    ]);
    let heading = 2.0 * style.tag_half(painter, &caption).y + 4.0;
    let height = if row > 0.0 {
        row * parts.len() as f64
    } else {
        (0.6 * width).min(0.3 * extent.y)
    };
    let corner = min + 6.0;
    let size = DVec2::new(width, height + heading) + 2.0 * PADDING;
    painter.rect(corner, size, theme.ground.with_alpha(0.75));
    painter.rect(corner, size, theme.muted.with_alpha(0.12));
    placer.take(Area::between(corner, corner + size));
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
    solid_arrow(
        painter,
        [last_row, last_row + pixels(sum)],
        style.pen(theme.ink, if row > 0.0 { 3.0 } else { 4.5 }),
    );
    let mut tail = origin;
    for (momentum, colour) in parts {
        solid_arrow(
            painter,
            [tail, tail + pixels(momentum)],
            style.pen(colour, 2.5),
        );
        tail += pixels(momentum) + DVec2::Y * row;
    }
    painter.text(
        &caption,
        corner + DVec2::new(PADDING, heading),
        style.font(12, Align::Left),
        theme.ink,
    );
}

/// The size of `sum`, with its sign on a track. What is rounding beside its `parts` is zero.
fn signed(sum: DVec2, is_on_track: bool, parts: f64) -> f64 {
    match sum.length() {
        size if size < 1e-9 * parts => 0.0,
        _ if is_on_track => sum.x,
        size => size,
    }
}
