//! The free-body diagram of the chosen ball, in a panel beside the box.

use glam::DVec2;

use super::discs::Disc;
use super::picture::Picture;
use super::sheet::Sheet;
use super::surroundings::clock;
use crate::physics::mechanics::Forces;
use crate::runtime::joined;
use crate::view::kit::{Area, Dimension, Placer, Precision, solid_arrow, write};
use crate::view::{Align, Colour, Theme};

/// The scale suits the largest force of this many steps, so that it holds still.
const REMEMBERED: u64 = 600;
const RADIUS: f64 = 10.0;
/// The room that the longest arrow leaves for its label, across and up.
const LABEL_ROOM: DVec2 = DVec2::new(24.0, 22.0);
/// No force may go unnamed, so its label tries ever further from its tip.
const LABEL_GAPS: [f64; 5] = [3.0, 9.0, 16.0, 34.0, 52.0];

/// The colour of a force, by its place in a diagram. The graph of forces has the same.
pub fn force_colour(kind: usize, theme: &Theme) -> Colour {
    let [orange, blue, green, pink, violet, yellow, _, red] = theme.series;
    [blue, violet, red, pink, green, yellow, orange, theme.ink][kind]
}

pub fn paint_free_body(picture: &Picture, sheet: &mut Sheet, discs: &[Disc]) {
    let Some(panel) = picture.free_body else {
        return;
    };
    let (style, strings) = (sheet.style, sheet.style.notation.strings);
    (sheet.painter).rect(panel.min(), panel.size(), style.theme.ground);
    (sheet.painter).rect(panel.min(), panel.size(), style.theme.muted.with_alpha(0.1));
    sheet.placer.take(panel);
    let disc = picture
        .measurements()
        .chosen()
        .and_then(|id| Disc::of(picture, discs, id));
    let Some((disc, forces)) = disc.and_then(|disc| Some((disc, picture.world.forces(disc.id)?)))
    else {
        let text = strings.get("freeBody.none", "Choose a free ball");
        return write(
            sheet.painter,
            text,
            panel.middle,
            style.font(12, Align::Centre),
            style.theme.muted,
        );
    };
    let outer = std::mem::replace(&mut sheet.placer, Placer::new(panel));
    let (_, clock) = clock(picture, sheet);
    sheet.placer.take(clock);
    let (centre, longest) = (panel.middle, (panel.half - LABEL_ROOM).min_element());
    let pixels = longest / largest(picture, disc.id, &forces) * DVec2::new(1.0, -1.0);
    let shown =
        || (0..forces.0.len()).filter(|&kind| forces.0[kind] != DVec2::ZERO || kind == Forces::NET);
    sheet
        .painter
        .disc(centre, RADIUS, disc.colour.with_alpha(0.6));
    sheet.placer.take(Area::around(centre, RADIUS));
    // The net force is a band behind the others, which it may equal.
    for kind in shown().rev() {
        let (arrow, colour) = (
            [centre, centre + forces.0[kind] * pixels],
            force_colour(kind, style.theme),
        );
        let pen = match kind {
            Forces::NET => style.pen(colour.with_alpha(0.35), 7.0),
            _ => style.pen(colour, 2.5),
        };
        solid_arrow(sheet.painter, arrow, pen);
        sheet.placer.avoid(arrow);
    }
    let name = picture
        .labels
        .get(disc.id)
        .map_or("", |label| label.name.get(strings.language()));
    if !name.is_empty() {
        let corner = panel.min() + sheet.tag_half(name) + 4.0;
        sheet.tag(name, corner, style.theme.legible(disc.colour));
    }
    for kind in shown() {
        let (force, key) = (forces.0[kind], Forces::NAMES[kind]);
        let size = (style.notation).quantity(force.length(), Dimension::Force, Precision::Usual);
        let text = joined(&[strings.get(&joined(&["force.", key]), key), " ", &size]);
        let (way, colour) = (force * pixels, force_colour(kind, style.theme));
        sheet.tag_beside(&text, centre + way, &LABEL_GAPS, way, colour);
    }
    sheet.placer = outer;
}

/// The largest of the ball's `forces`, now or a little earlier.
fn largest(picture: &Picture, id: u32, forces: &Forces) -> f64 {
    let mut most = f64::MIN_POSITIVE.sqrt();
    for (kind, force) in forces.0.iter().enumerate() {
        most = most.max(force.length());
        for step in picture.step.saturating_sub(REMEMBERED)..picture.step {
            let earlier = picture
                .measurements()
                .at(step)
                .and_then(|row| row.force(id, kind));
            most = most.max(earlier.unwrap_or(0.0));
        }
    }
    most
}
