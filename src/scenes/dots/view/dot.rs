//! The dot: where it is, where it went and where it will go.

use super::sheet::{SOFT, Sheet};
use crate::physics::wells::field::LAUNCH;
use crate::physics::wells::flight::Outcome;
use crate::scenes::dots::model::particles::{SPARK_COLORS, Sparks};
use crate::scenes::dots::model::round::{Phase, Round};
use glam::DVec2;

/// The preview has a bead every this many steps, so their spacing shows the speed.
const BEAD_STEPS: usize = 3;
const FADING_BEADS: f64 = 6.0;

/// The last flight, in gold if it won.
pub fn ghost(sheet: &mut Sheet, round: &Round) {
    let pen = match round.rating() {
        Some(_) => sheet.pen(sheet.palette.target.with_alpha(0.8), 2.0),
        None => sheet.hairline(sheet.palette.theme.ink, 0.6).dashed(5.0),
    };
    sheet.path(&round.ghost, pen);
    if let Phase::Ended { flight, outcome } = round.phase
        && let Some(time) = round.ended_at()
        && matches!(outcome, Outcome::Wall | Outcome::Timeout)
    {
        sheet.ring(
            flight.dot.position,
            LAUNCH.radius,
            sheet.pen(sheet.palette.theme.refusal, 2.0),
        );
        sheet.ripple(flight.dot.position, 60.0, time, sheet.palette.theme.refusal);
    }
}

/// The flight so far, to compare with the ghost. The dot is still on its way to the last point.
pub fn wake(sheet: &mut Sheet, round: &Round) {
    if let [behind @ .., _] = &round.flown[..] {
        sheet.path(behind, sheet.hairline(sheet.palette.dot, 0.55));
    }
}

/// Beads along `points`, the steps of a flight.
pub fn preview(sheet: &mut Sheet, points: &[DVec2]) {
    let radius = sheet.at_least(2.6, 1.7);
    let beads = points.iter().step_by(BEAD_STEPS).skip(1);
    for (from_end, &point) in beads.rev().enumerate() {
        let alpha = ((from_end + 1) as f64 / FADING_BEADS).min(1.0);
        sheet.disc(point, radius, sheet.palette.dot.with_alpha(alpha * 0.9));
    }
}

pub fn sparks(sheet: &mut Sheet, sparks: &Sparks) {
    if !sheet.effects {
        return;
    }
    let sparks = sparks.at(sheet.now);
    // A colour at a time: a change of colour costs ten times what a change of opacity does.
    for (color, shown) in SPARK_COLORS.into_iter().zip(sheet.palette.sparks) {
        for spark in sparks.iter().filter(|spark| spark.color == color) {
            let life = spark.life(sheet.now);
            let colour = shown.with_alpha(life * 0.8);
            sheet.disc(spark.position, spark.radius * (0.4 + 0.6 * life), colour);
        }
    }
}

/// The dot in flight, or waiting in the launcher.
pub fn body(sheet: &mut Sheet, round: &Round, blend: f64) {
    if round.rating().is_some() {
        return;
    }
    let centre = match round.flown[..] {
        [.., before, latest] => before.lerp(latest, blend),
        _ => LAUNCH.position,
    };
    if round.is_flying() && sheet.effects {
        trail(sheet, round, centre);
    }
    sheet.halo(
        centre,
        sheet.at_least(36.0, 24.0),
        sheet.palette.dot.with_alpha(0.7 * sheet.palette.glow),
        &SOFT,
    );
    let (centre, radius) = sheet.circle(centre, sheet.at_least(LAUNCH.radius, 4.0));
    sheet.painter.sphere(centre, radius, sheet.palette.dot);
}

/// A streak that tapers from the dot's width to nothing.
fn trail(sheet: &mut Sheet, round: &Round, head: DVec2) {
    let mut spine: Vec<_> = round
        .trail(sheet.now)
        .iter()
        .map(|(point, _)| *point)
        .collect();
    spine.pop();
    spine.push(head);
    let (mut outline, mut other_side) = (vec![spine[0]], Vec::new());
    for (pair, index) in spine.windows(2).zip(1..) {
        let width = LAUNCH.radius * 0.8 * f64::from(index) / spine.len() as f64;
        let side = (pair[1] - pair[0]).normalize_or_zero().perp() * width;
        outline.push(pair[1] + side);
        other_side.push(pair[1] - side);
    }
    outline.extend(other_side.into_iter().rev());
    for point in &mut outline {
        *point = sheet.board.to_screen(*point);
    }
    sheet
        .painter
        .polygon(&outline, sheet.palette.dot.with_alpha(0.45));
}
