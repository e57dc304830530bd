//! Wells. A mass shows as a colour, a size and a figure, so that none of them is needed alone.

use super::sheet::{SOFT, Sheet};
use crate::physics::wells::well::{REACH, Well};
use crate::scenes::dots::model::round::Round;
use crate::view::{Align, Colour, Falloff, Font};
use glam::DVec2;

/// Bright in the middle, with a rim that marks the reach. A stored picture of this is far quicker
/// to draw than a stroked circle of that size.
static BOWL: Falloff = Falloff(&[
    (0.0, 0.5),
    (0.25, 0.2),
    (0.6, 0.07),
    (0.975, 0.05),
    (0.99, 0.5),
    (1.0, 0.0),
]);

struct Look {
    colour: Colour,
    radius: f64,
    figure: &'static str,
}

fn look(sheet: &Sheet, well: &Well) -> Look {
    let [light, middle, heavy] = sheet.palette.wells;
    let (colour, radius, figure) = match well.mass {
        ..1.0 => (light, 15.0, "½"),
        ..2.0 => (middle, 18.0, "1"),
        _ => (heavy, 22.0, "2"),
    };
    Look {
        colour,
        radius: sheet.at_least(radius, 5.0 + radius / 3.0),
        figure,
    }
}

pub fn reaches(sheet: &mut Sheet, round: &Round, held: Option<u32>) {
    for placed in round.layout.placed() {
        let (centre, colour) = (placed.well.position, look(sheet, &placed.well).colour);
        let strength = if held == Some(placed.id) { 1.0 } else { 0.75 };
        sheet.halo(centre, REACH, colour.with_alpha(strength), &BOWL);
        sheet.ripple(centre, REACH, placed.created, colour);
    }
}

pub fn bodies(sheet: &mut Sheet, round: &Round, held: Option<u32>) {
    for placed in round.layout.placed() {
        let (centre, look) = (placed.well.position, look(sheet, &placed.well));
        sheet.disc(centre, look.radius, sheet.palette.theme.ground);
        sheet.ring(centre, look.radius, sheet.pen(look.colour, 2.5));
        if held == Some(placed.id) {
            sheet.ring(
                centre,
                look.radius * 1.5,
                sheet.pen(sheet.palette.theme.ink, 1.0),
            );
        }
        figure(sheet, centre, &look);
    }
}

/// Marks where wells should go.
pub fn rings(sheet: &mut Sheet, hints: impl Iterator<Item = Well>) {
    for hint in hints {
        let look = look(sheet, &hint);
        let pen = sheet.pen(look.colour, 2.0).dashed(4.0);
        sheet.halo(
            hint.position,
            look.radius * 3.0,
            look.colour.with_alpha(0.25 * sheet.palette.glow),
            &SOFT,
        );
        sheet.ring(hint.position, look.radius * 1.4, pen);
        figure(sheet, hint.position, &look);
    }
}

fn figure(sheet: &mut Sheet, centre: DVec2, look: &Look) {
    let (centre, radius) = sheet.circle(centre, look.radius);
    let font = Font {
        size: (radius * 1.15) as u8,
        bold: true,
        align: Align::Centre,
    };
    let baseline = centre + DVec2::Y * (f64::from(font.size) * 0.36);
    sheet.painter.text(look.figure, baseline, font, look.colour);
}
