//! The field as a rubber sheet, which each well draws in.

use super::sheet::Sheet;
use crate::physics::wells::field::FIELD;
use crate::physics::wells::well::{REACH, Well, effective_wells};
use crate::view::Pen;
use glam::DVec2;

const SPACING: f64 = 50.0;
const SAMPLES_PER_CELL: u32 = 4;

pub fn grid(sheet: &mut Sheet, wells: &[Well]) {
    let cells = FIELD / SPACING;
    let mut points = Vec::new();
    for (along, across) in [(DVec2::X, DVec2::Y), (DVec2::Y, DVec2::X)] {
        let stride = along * SPACING / f64::from(SAMPLES_PER_CELL);
        let samples = cells.dot(along) as u32 * SAMPLES_PER_CELL;
        for line in 0..=cells.dot(across) as u32 {
            let start = across * SPACING * f64::from(line);
            let mut bent = false;
            points.clear();
            for sample in 0..=samples {
                let rest = start + stride * f64::from(sample);
                let point = sag(rest, wells);
                // A bent stretch starts and ends on a point that is at rest.
                if !bent && point != rest {
                    straight(sheet, &points);
                    points.drain(..points.len().saturating_sub(1));
                }
                points.push(point);
                if bent && point == rest {
                    curved(sheet, &points);
                    points.drain(..points.len() - 1);
                }
                bent = point != rest;
            }
            (if bent { curved } else { straight })(sheet, &points);
        }
    }
}

fn curved(sheet: &mut Sheet, points: &[DVec2]) {
    sheet.path(points, sheet.hairline(sheet.palette.theme.muted, 0.24));
}

/// A rectangle on whole device pixels is crisper than a stroke, and quicker.
fn straight(sheet: &mut Sheet, points: &[DVec2]) {
    let [first, .., last] = points else { return };
    let Pen { colour, width, .. } = sheet.hairline(sheet.palette.theme.muted, 0.1);
    let [a, b] = [first, last].map(|&end| (sheet.board.to_screen(end) / width).floor() * width);
    sheet.painter.rect(a.min(b), (a - b).abs() + width, colour);
}

/// Where the wells draw the point of the sheet that rests at `rest`.
fn sag(rest: DVec2, wells: &[Well]) -> DVec2 {
    effective_wells(rest, wells).fold(rest, |point, well| {
        let nearness = 1.0 - well.position.distance_squared(rest) / (REACH * REACH);
        let depth = 0.4 + 0.2 * well.mass;
        point.lerp(well.position, depth * nearness * nearness)
    })
}
