//! The ramps, springs, ropes and pushes.

use glam::DVec2;

use super::discs::{Disc, VERY_FEW};
use super::picture::Picture;
use super::sheet::Sheet;
use crate::physics::mechanics::{End, Ramp};
use crate::scenes::lab::model::angle_of;
use crate::view::kit::{Area, Dimension, Precision, solid_arrow};

/// A spring is drawn with corners from the second of its points up to this one, which stand out by
/// this share of its ball's radius, within these CSS pixels.
const LAST_CORNER: u32 = 19;
const COIL_SHARE: f64 = 0.4;
const COIL_PIXELS: [f64; 2] = [6.0, 16.0];
/// The straight pieces that a slack rope is drawn with.
const PIECES: u32 = 12;
/// With more ramps than this, their angles are not written.
const FEW_RAMPS: usize = 4;

/// Draws what lies behind the balls.
pub fn paint_apparatus(picture: &Picture, sheet: &mut Sheet, discs: &[Disc]) {
    let (world, viewport, style) = (picture.world, picture.viewport, sheet.style);
    let (theme, floor) = (style.theme, picture.box_corners()[1].y);
    for ramp in picture.ramps() {
        let ends @ [from, to] = ramp.0.map(|end| viewport.to_screen(end));
        if from.y.max(to.y) >= floor - 1.0 && world.laws().walls {
            let wedge = [from, to, to.with_y(floor), from.with_y(floor)];
            sheet.painter.polygon(&wedge, theme.muted.with_alpha(0.16));
        }
        sheet.painter.path(&ends, style.pen(theme.muted, 3.0));
        sheet.placer.avoid(ends);
    }
    for link in &world.apparatus().links {
        let near = discs[link.body as usize].centre;
        let far = match link.to {
            End::Body(other) => discs[other as usize].centre,
            End::Point(_) => picture.anchor_of(link),
        };
        let points = match link.stiffness {
            Some(_) => coil(near, far, discs[link.body as usize].radius),
            None => {
                let [ball, end] = link.ends(world.bodies(), world.laws().track);
                rope(
                    near,
                    far,
                    viewport.scale * (link.length - ball.distance(end)),
                )
            }
        };
        (sheet.painter).path(&points, style.pen(theme.ink.with_alpha(0.75), 1.6));
        sheet.placer.avoid([near, far]);
        if link.other().is_none() {
            sheet
                .painter
                .rect(far - 4.0, DVec2::splat(8.0), theme.muted);
            sheet.placer.take(Area::around(far, 4.0));
        }
    }
}

/// Draws the pushes on a few balls, with their sizes, and writes the angles of a few ramps.
pub fn paint_figures(picture: &Picture, sheet: &mut Sheet, discs: &[Disc]) {
    let (style, ramps) = (sheet.style, picture.ramps());
    for disc in discs.iter().filter(|_| discs.len() <= VERY_FEW) {
        if let Some(arrow @ [tail, tip]) = picture.push_arrow(disc.id, &disc.body) {
            let (colour, push) = (style.theme.series[2], picture.world.load(disc.id).push);
            solid_arrow(sheet.painter, arrow, style.pen(colour, 4.0));
            sheet.placer.avoid(arrow);
            let text = (style.notation).quantity(push.length(), Dimension::Force, Precision::Usual);
            sheet.tag_beside(&text, tip, &[10.0], tip - tail, colour);
        }
    }
    for ramp @ &Ramp([from, to]) in ramps.iter().filter(|_| ramps.len() <= FEW_RAMPS) {
        let degrees = angle_of((to - from).abs());
        if degrees > 0.0 && degrees < 90.0 {
            let text = (style.notation).quantity(degrees, Dimension::Angle, Precision::Usual);
            let (middle, below) = (from.midpoint(to), -ramp.upwards());
            let (middle, below) = (
                picture.viewport.to_screen(middle),
                picture.viewport.vector_to_screen(below),
            );
            sheet.tag_beside(&text, middle, &[6.0], below, style.theme.muted);
        }
    }
}

/// A zigzag that begins at the rim of a ball of this `radius`.
fn coil(near: DVec2, far: DVec2, radius: f64) -> Vec<DVec2> {
    let start = near.move_towards(far, radius.min(0.5 * near.distance(far)));
    let width = (COIL_SHARE * radius).clamp(COIL_PIXELS[0], COIL_PIXELS[1]);
    let across = width * (far - near).normalize_or_zero().perp();
    let corner = |place: u32| match place {
        2..=LAST_CORNER if place.is_multiple_of(2) => across,
        2..=LAST_CORNER => -across,
        _ => DVec2::ZERO,
    };
    let share = |place: u32| f64::from(place) / f64::from(LAST_CORNER + 2);
    (0..=LAST_CORNER + 2)
        .map(|place| start.lerp(far, share(place)) + corner(place))
        .collect()
}

/// A parabola that is about `spare` pixels longer than the straight line.
fn rope(near: DVec2, far: DVec2, spare: f64) -> Vec<DVec2> {
    let (across, spare) = ((far - near).normalize_or(DVec2::X).perp(), spare.max(0.0));
    let depth = (0.375 * spare * near.distance(far) + 0.25 * spare * spare).sqrt();
    let sag = across * depth * if across.y < 0.0 { -4.0 } else { 4.0 };
    let point = |share: f64| near.lerp(far, share) + sag * share * (1.0 - share);
    (0..=PIECES)
        .map(|piece| point(f64::from(piece) / f64::from(PIECES)))
        .collect()
}
