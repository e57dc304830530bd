//! A level in the editor.

use super::sheet::Sheet;
use super::{dot, field, grid, wells};
use crate::physics::wells::field::{FIELD, TARGET_RADIUS};
use crate::physics::wells::flight::path;
use crate::physics::wells::wall::Wall;
use crate::scenes::dots::model::level::Level;
use crate::scenes::dots::tools::editor::{Part, Proposal};
use crate::view::Pen;

pub fn draft(sheet: &mut Sheet, level: &Level, proposal: Option<&Proposal>, shows_solution: bool) {
    let shown = proposal.map_or(level, |proposal| &proposal.level);
    let theme = sheet.palette.theme;
    grid::grid(sheet, &[]);
    let edge = Wall::new(0.0, 0.0, FIELD.x, FIELD.y);
    field::outline(sheet, &edge, Pen::new(theme.accent.with_alpha(0.5), 2.0));
    field::field(sheet, shown, None);

    // It is flown through the edit in progress, which shows at once whether that stops it.
    let solution = if shows_solution {
        level.solution_wells()
    } else {
        Vec::new()
    };
    let points = path(shown, &shown.in_hand_order(&solution).unwrap_or_default());
    if solution.is_empty() {
        dot::preview(sheet, &points);
    } else {
        sheet.path(&points, sheet.hairline(sheet.palette.target, 0.9));
        wells::rings(sheet, solution.into_iter());
    }

    let colour = shown.flaw().map_or(theme.accent, |_| theme.refusal);
    let pen = Pen::new(colour, 3.0);
    match proposal.and_then(|proposal| proposal.part) {
        Some(Part::Target) => {
            sheet.ring(shown.target, sheet.at_least(TARGET_RADIUS * 1.4, 30.0), pen)
        }
        Some(Part::Wall(index)) => field::outline(sheet, &shown.walls[index], pen),
        None => {}
    }
}
