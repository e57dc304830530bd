//! What a level shows before any well is placed.

use super::sheet::{SOFT, Sheet};
use crate::physics::wells::field::{FIELD, LAUNCH, OVERSHOOT, TARGET_RADIUS};
use crate::physics::wells::wall::Wall;
use crate::scenes::dots::model::level::Level;
use crate::view::{Colour, Pen};
use glam::DVec2;

/// `won_at` is the game time at which the dot hit the target.
pub fn field(sheet: &mut Sheet, level: &Level, won_at: Option<f64>) {
    walls(sheet, level);
    target(sheet, level.target, won_at);
    launcher(sheet);
}

/// All the fills go over all the edges, so that walls that touch read as one.
fn walls(sheet: &mut Sheet, level: &Level) {
    let width = sheet.palette.weight.ceil();
    let shown: Vec<_> = level
        .walls
        .iter()
        .map(|wall| on_screen(sheet, wall))
        .collect();
    for &(min, max) in &shown {
        frame(
            sheet,
            min - width,
            max + width,
            width,
            sheet.palette.wall_edge,
        );
    }
    for &(min, max) in &shown {
        sheet.painter.rect(min, max - min, sheet.palette.wall);
    }
}

/// A line just inside `wall`.
pub fn outline(sheet: &mut Sheet, wall: &Wall, pen: Pen) {
    let (min, max) = on_screen(sheet, wall);
    frame(sheet, min, max, pen.width, pen.colour);
}

/// Rectangles on whole pixels are crisper than a stroke, and quicker.
fn frame(sheet: &mut Sheet, min: DVec2, max: DVec2, width: f64, colour: Colour) {
    for size in [(max - min).with_x(width), (max - min).with_y(width)] {
        sheet.painter.rect(min, size, colour);
        sheet.painter.rect(max - size, size, colour);
    }
}

/// The top left and bottom right of `wall`, on whole pixels. A wall that the dot cannot get round
/// has no end in sight, however much shows beside the field.
fn on_screen(sheet: &Sheet, wall: &Wall) -> (DVec2, DVec2) {
    let endless = DVec2::splat(sheet.screen.size.max_element() / sheet.board.scale());
    let sealed = DVec2::splat(OVERSHOOT - LAUNCH.radius);
    let min = DVec2::select(wall.min.cmple(-sealed), -endless, wall.min);
    let max = DVec2::select(
        wall.max().cmpge(FIELD + sealed),
        FIELD + endless,
        wall.max(),
    );
    let [a, b] = [min, max].map(|corner| sheet.board.to_screen(corner).round());
    (a.min(b), a.max(b))
}

fn target(sheet: &mut Sheet, centre: DVec2, won_at: Option<f64>) {
    let gold = sheet.palette.target;
    let glow = sheet.palette.glow * if won_at.is_some() { 0.8 } else { 0.35 };
    sheet.halo(centre, TARGET_RADIUS * 3.0, gold.with_alpha(glow), &SOFT);
    sheet.ring(centre, TARGET_RADIUS, sheet.pen(gold, 2.5));
    sheet.ring(
        centre,
        TARGET_RADIUS * 0.62,
        sheet.pen(gold.with_alpha(0.6), 1.5),
    );
    sheet.disc(centre, TARGET_RADIUS * 0.26, gold);
    if let Some(since) = won_at {
        let lit = if sheet.palette.theme.is_light {
            gold
        } else {
            Colour::WHITE
        };
        sheet.disc(centre, TARGET_RADIUS * 0.62, lit.with_alpha(0.9));
        sheet.ripple(centre, 260.0, since, gold);
    }
}

/// A bracket that opens the way the dot will go.
fn launcher(sheet: &mut Sheet) {
    let corners = [(10.0, -19.0), (-12.0, -19.0), (-21.0, -10.0)].map(DVec2::from);
    let mirrored = corners.iter().rev().map(|corner| corner.with_y(-corner.y));
    let outline = corners.into_iter().chain(mirrored);
    let points: Vec<_> = outline.map(|corner| LAUNCH.position + corner).collect();
    sheet.path(&points, sheet.pen(sheet.palette.dot.with_alpha(0.7), 2.0));
}
