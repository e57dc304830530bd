//! What a level shows before any well is placed.

use super::{CYAN, GOLD, SLATE, SOFT, Sheet, ended_at};
use crate::scenes::dots::flight::LAUNCH;
use crate::scenes::dots::levels::{FIELD, Level, TARGET_RADIUS};
use crate::scenes::dots::round::Round;
use crate::scenes::dots::well::REACH;
use crate::view::{Colour, Pen};
use glam::DVec2;

const GRID_SPACING: f64 = 50.0;
/// In CSS pixels. A line any nearer to the screen's edge would look like a second border.
const SLIM_MARGIN: f64 = 12.0;
const WALL_FILL: Colour = Colour::hex(0x232d4b);

/// Marks the field's sides where they are not also the screen's.
pub fn edges(sheet: &mut Sheet) {
    let (min, max) = on_screen(sheet, DVec2::ZERO, FIELD);
    for (across, along) in [(DVec2::X, DVec2::Y), (DVec2::Y, DVec2::X)] {
        if min.dot(across) > SLIM_MARGIN {
            let size = (max - min) * along + across;
            for corner in [min - across, min + (max - min) * across] {
                sheet.painter.rect(corner, size, SLATE.with_alpha(0.2));
            }
        }
    }
}

/// A lattice that sags towards each well.
pub fn grid(sheet: &mut Sheet, round: &Round) {
    let wells = round.layout.wells();
    let size = DVec2::splat(if sheet.board.scale() < 0.6 { 1.5 } else { 2.0 });
    let cells = FIELD / GRID_SPACING;
    for row in 1..cells.y as u8 {
        for column in 1..cells.x as u8 {
            let rest = DVec2::new(column.into(), row.into()) * GRID_SPACING;
            let (mut point, mut depth) = (rest, 0.0);
            for well in wells.iter().filter(|well| well.reaches(rest)) {
                let nearness = 1.0 - well.position.distance(rest) / REACH;
                point += (well.position - point) * nearness * (0.2 + 0.25 * well.mass);
                depth += nearness;
            }
            let colour = SLATE.with_alpha((0.22 + depth).min(0.8));
            let corner = sheet.board.to_screen(point) - size / 2.0;
            sheet.painter.rect(corner, size, colour);
        }
    }
}

/// The fills go over all the edges, so that walls that touch read as one.
pub fn walls(sheet: &mut Sheet, level: &Level) {
    for (grow, colour) in [(1.0, SLATE), (0.0, WALL_FILL)] {
        for wall in level.walls {
            let (min, max) = on_screen(sheet, wall.min.max(DVec2::ZERO), wall.max.min(FIELD));
            sheet
                .painter
                .rect(min - grow, max - min + 2.0 * grow, colour);
        }
    }
}

/// The top left and bottom right of a rectangle of the field, on whole pixels.
fn on_screen(sheet: &Sheet, min: DVec2, max: DVec2) -> (DVec2, DVec2) {
    let [a, b] = [min, max].map(|corner| sheet.board.to_screen(corner).round());
    (a.min(b), a.max(b))
}

pub fn target(sheet: &mut Sheet, round: &Round) {
    let centre = round.level().target;
    let won_at = round.rating().and(ended_at(round));
    let glow = if won_at.is_some() { 0.8 } else { 0.35 };
    sheet.halo(centre, TARGET_RADIUS * 3.0, GOLD.with_alpha(glow), &SOFT);
    sheet.ring(centre, TARGET_RADIUS, Pen::new(GOLD, 2.5));
    sheet.ring(
        centre,
        TARGET_RADIUS * 0.62,
        Pen::new(GOLD.with_alpha(0.6), 1.5),
    );
    sheet.disc(centre, TARGET_RADIUS * 0.26, GOLD);
    if let Some(since) = won_at {
        sheet.disc(centre, TARGET_RADIUS * 0.62, Colour::WHITE.with_alpha(0.9));
        sheet.ripple(centre, 260.0, since, GOLD);
        sheet.ripple(centre, 150.0, since, Colour::WHITE);
    }
}

/// A bracket that opens the way the dot will go.
pub fn launcher(sheet: &mut Sheet) {
    let corners = [(10.0, -19.0), (-12.0, -19.0), (-21.0, -10.0)].map(DVec2::from);
    let mirrored = corners.iter().rev().map(|corner| corner.with_y(-corner.y));
    let outline = corners.into_iter().chain(mirrored);
    let points: Vec<_> = outline.map(|corner| LAUNCH.position + corner).collect();
    sheet.path(&points, Pen::new(CYAN.with_alpha(0.7), 2.0));
}
