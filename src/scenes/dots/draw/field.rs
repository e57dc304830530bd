//! What a level shows before any well is placed.

use super::{CYAN, GOLD, SOFT, Sheet, ended_at};
use crate::scenes::dots::flight::LAUNCH;
use crate::scenes::dots::levels::{FIELD, Level, TARGET_RADIUS};
use crate::scenes::dots::round::Round;
use crate::scenes::dots::wall::Wall;
use crate::view::{Colour, Pen};
use glam::DVec2;

const WALL_EDGE: Colour = Colour::hex(0x7f96d8);
const WALL_FILL: Colour = Colour::hex(0x1c2648);

/// Each layer goes over all of the one before, so that walls that touch read as one.
pub fn walls(sheet: &mut Sheet, level: &Level) {
    // A wall that crosses an edge has no end in sight, however much shows beside the field.
    let beyond = sheet.screen.size / sheet.board.scale();
    let beyond = DVec2::splat(beyond.max_element());
    for (grow, colour) in [(1.0, WALL_EDGE), (0.0, WALL_FILL)] {
        for Wall { min, max } in level.walls {
            let min = DVec2::select(min.cmplt(DVec2::ZERO), -beyond, *min);
            let max = DVec2::select(max.cmpgt(FIELD), beyond, *max);
            let (min, max) = on_screen(sheet, min, max);
            let size = max - min + 2.0 * grow;
            sheet.painter.rect(min - grow, size, colour);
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
