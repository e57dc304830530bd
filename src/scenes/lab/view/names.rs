//! The names of balls and, for a few in SI, their mass and speed.

use glam::DVec2;

use super::discs::{Disc, VERY_FEW};
use super::picture::Picture;
use super::sheet::Sheet;
use crate::view::kit::Precision::Usual;
use crate::view::kit::{Dimension, Placer, Style, write};
use crate::view::{Align, Font, Theme};

/// Between a ball and its caption, in CSS pixels.
const GAP: f64 = 5.0;
/// The same, where the handle of a short arrow is in the way.
const WIDE_GAP: f64 = 22.0;

/// What is written beside a ball.
pub struct Caption<'a> {
    disc: &'a Disc,
    lines: Vec<String>,
}

/// A name goes on its ball if it fits. Returns all that must go beside the balls.
pub fn paint_names<'a>(
    picture: &Picture,
    sheet: &mut Sheet,
    language: &str,
    discs: &'a [Disc],
) -> Vec<Caption<'a>> {
    let mut captions = Vec::new();
    for (id, label) in picture.named().filter(|_| picture.display.names) {
        let disc = Disc::of(picture, discs, id);
        let Some(disc) = disc.filter(|disc| disc.is_in_sight(picture)) else {
            continue;
        };
        let (name, mut lines) = (label.name.get(language), Vec::new());
        if !paint_name_on(sheet, disc, name) {
            lines.push(name.into());
        }
        if picture.world.units().is_si && discs.len() <= VERY_FEW {
            lines.extend(figures_of(picture, disc, &sheet.style));
        }
        captions.extend((!lines.is_empty()).then_some(Caption { disc, lines }));
    }
    captions
}

/// Each goes in the first free place beside its ball, or nowhere.
pub fn paint_captions(picture: &Picture, sheet: &mut Sheet, captions: &[Caption]) {
    let style = sheet.style;
    let largest = (captions.iter()).fold(0.0, |largest, caption| caption.disc.radius.max(largest));
    for Caption { disc, lines } in captions {
        let line = (lines.iter()).fold(DVec2::ZERO, |half, text| half.max(sheet.tag_half(text)));
        let half = line * DVec2::new(1.0, lines.len() as f64);
        let places = places_beside(picture, disc, largest, half);
        // It slides along its ball to stay in the box or, if that has no room, in the picture.
        let within = |[min, max]: [DVec2; 2]| {
            (places.iter()).map(move |middle| middle.min(max - half).max(min + half))
        };
        let rooms = [picture.box_corners(), [DVec2::ZERO, style.size]];
        let middles: Vec<_> = rooms.into_iter().flat_map(within).collect();
        let Some(area) = sheet.placer.place(half, &middles) else {
            continue;
        };
        for (row, text) in lines.iter().enumerate() {
            let y = area.min().y + (2 * row + 1) as f64 * line.y;
            let colour = style.theme.legible(disc.colour);
            style.tag(sheet.painter, text, area.middle.with_y(y), colour);
        }
    }
}

/// Its mass, and its speed, which has a sign on a track.
fn figures_of(picture: &Picture, disc: &Disc, style: &Style) -> [String; 2] {
    let (world, velocity) = (picture.world, disc.body.velocity);
    let speed = if world.laws().track {
        velocity.x
    } else {
        velocity.length()
    };
    let speed = if speed.abs() < 1e-9 { 0.0 } else { speed };
    let measure = |value, dimension| style.notation.quantity(value, dimension, Usual);
    [
        measure(disc.body.mass, Dimension::Mass),
        measure(speed, Dimension::Velocity),
    ]
}

/// Where the middle of a caption of `half` its size may go, the best place first.
fn places_beside(picture: &Picture, disc: &Disc, largest: f64, half: DVec2) -> Vec<DVec2> {
    let laws = picture.world.laws();
    let row = |halves: f64| disc.centre + DVec2::Y * (largest + GAP + halves * half.y);
    let rows = [1.0, 3.0, 5.0, 7.0]
        .map(row)
        .into_iter()
        .filter(|_| laws.track);
    let first = if laws.gravity > 0.0 {
        DVec2::X
    } else {
        DVec2::Y
    };
    let ring = |gap: f64| {
        let sides = [first].into_iter().chain(Placer::SIDES);
        sides.map(move |side| disc.centre + side * (half + disc.radius + gap))
    };
    rows.chain(ring(GAP)).chain(ring(WIDE_GAP)).collect()
}

/// Says whether there was room.
fn paint_name_on(sheet: &mut Sheet, disc: &Disc, name: &str) -> bool {
    let height = (1.1 * disc.radius).clamp(11.0, 30.0);
    let font = Font {
        bold: true,
        ..Font::new(height as u8, Align::Centre)
    };
    let fits = sheet.painter.text_width(name, font).max(height) < 1.7 * disc.radius;
    if fits {
        let inks = [Theme::LIGHT.ink, Theme::DARK.ink];
        let ink = inks[usize::from(disc.colour.contrast(inks[1]) > disc.colour.contrast(inks[0]))];
        write(sheet.painter, name, disc.centre, font, ink);
    }
    fits
}
