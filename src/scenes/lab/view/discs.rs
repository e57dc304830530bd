//! The balls, with their arrows.

use glam::DVec2;

use super::picture::Picture;
use super::scales::Scales;
use super::sheet::Sheet;
use crate::physics::Body;
use crate::runtime::Frame;
use crate::view::kit::{Area, solid_arrow};
use crate::view::{Colour, Falloff, Theme, arrow};

/// From rest to the hottest speed.
const HUES: [f64; 2] = [220.0, 12.0];
/// Up to this many balls are drawn by Canvas calls, and get a highlight.
const FEW: usize = 250;
/// Up to this many get bold arrows, and in SI their mass and speed written beside them.
pub const VERY_FEW: usize = 12;
/// More arrows than this hide the balls, so an even sample gets them.
const MAX_ARROWS: usize = 400;
/// In SI no ball is drawn smaller, in CSS pixels: a bullet would vanish.
const MIN_RADIUS: f64 = 2.5;
static HIGHLIGHT: Falloff = Falloff(&[(0.0, 1.0), (1.0, 0.0)]);

/// A ball as it is shown.
pub struct Disc {
    pub id: u32,
    /// Part of the way through the step.
    pub body: Body,
    /// In CSS pixels.
    pub centre: DVec2,
    /// In CSS pixels.
    pub radius: f64,
    pub colour: Colour,
}

impl Disc {
    /// That of the ball with `id`, among all `discs`.
    pub fn of<'a>(picture: &Picture, discs: &'a [Self], id: u32) -> Option<&'a Self> {
        discs.get(picture.world.balls().index_of(id)?)
    }

    pub fn is_in_sight(&self, picture: &Picture) -> bool {
        picture.viewport.shows(self.centre, self.radius)
    }
}

pub fn hue(scales: &Scales, velocity: DVec2, theme: &Theme) -> Colour {
    let heat = (velocity.length() / scales.hottest).min(1.0);
    let lightness = if theme.is_light { 42.0 } else { 58.0 };
    // Whole degrees, so that the sheet.painter can reuse its colours.
    let degrees = (HUES[0] + (HUES[1] - HUES[0]) * heat).round();
    Colour::hsl(degrees, 88.0, lightness)
}

/// In the order of the world's bodies.
pub fn discs(picture: &Picture, frame: &Frame) -> Vec<Disc> {
    let (world, viewport) = (picture.world, picture.viewport);
    let (before, scales) = (picture.stage.before(picture.step), picture.scales());
    let least = if world.units().is_si { MIN_RADIUS } else { 0.0 };
    let disc = |(index, (after, &id)): (usize, (&Body, &u32))| {
        let before = before
            .get(index)
            .filter(|before| frame.blend < 1.0 && before.mass == after.mass);
        let body = before.map_or(*after, |before| {
            between(before, after, frame.blend, world.units().step)
        });
        let own = (picture.labels.get(id)).and_then(|label| label.colour_in(frame.theme, id));
        Disc {
            id,
            body,
            centre: viewport.to_screen(body.position),
            radius: (body.radius * viewport.scale).max(least),
            colour: own.unwrap_or_else(|| hue(&scales, body.velocity, frame.theme)),
        }
    };
    let balls = world.bodies().iter().zip(world.balls().ids());
    balls.enumerate().map(disc).collect()
}

/// Begins the picture: blank, or with the balls and their trails as pixels. Says which.
pub fn paint_raster(picture: &Picture, sheet: &mut Sheet, frame: &Frame, discs: &[Disc]) -> bool {
    let display = picture.display;
    let fade = (display.trails && !frame.reduced_motion).then_some(display.fade);
    if fade.is_none() && discs.len() <= FEW {
        sheet.painter.clear();
        return false;
    }
    let (mut raster, ratio) = (picture.stage.raster(), frame.screen.pixel_ratio);
    raster.begin(frame.screen.device_size(), picture.step, frame.steps, fade);
    for disc in discs.iter().filter(|disc| disc.is_in_sight(picture)) {
        raster.disc(disc.centre * ratio, disc.radius * ratio, disc.colour.rgb);
    }
    let (rgba, width) = raster.picture();
    sheet.painter.pixels(rgba, width);
    true
}

pub fn paint_discs(picture: &Picture, sheet: &mut Sheet, discs: &[Disc], is_raster: bool) {
    if discs.len() > FEW {
        return;
    }
    let is_si = picture.world.units().is_si;
    let shown = || discs.iter().filter(|disc| disc.is_in_sight(picture));
    for disc in shown().filter(|_| discs.len() <= VERY_FEW) {
        sheet.placer.take(Area::around(disc.centre, disc.radius));
    }
    for disc in shown().filter(|_| !is_raster || is_si) {
        sheet.painter.disc(disc.centre, disc.radius, disc.colour);
    }
    let light = Colour::WHITE.with_alpha(if is_si { 0.3 } else { 0.5 });
    for disc in shown().filter(|disc| disc.radius >= 8.0) {
        let (centre, radius) = (disc.centre - 0.25 * disc.radius, 0.64 * disc.radius);
        sheet.painter.glow(centre, radius, light, &HIGHLIGHT);
    }
}

pub fn paint_arrows(picture: &Picture, sheet: &mut Sheet, discs: &[Disc]) {
    if !picture.display.arrows {
        return;
    }
    let ink = sheet.style.theme.ink.with_alpha(0.9);
    let sample = (discs.iter()).step_by(discs.len().div_ceil(MAX_ARROWS).max(1));
    let shown = sample.filter(|disc| disc.is_in_sight(picture));
    if discs.len() <= VERY_FEW && picture.world.units().is_si {
        return shown.for_each(|disc| paint_bold_arrow(picture, sheet, disc, ink));
    }
    let arrows = shown
        .map(|disc| picture.arrow_of(disc.id, &disc.body))
        .filter(|[tail, tip]| tail.distance(*tip) >= 2.0);
    if discs.len() <= VERY_FEW {
        arrows.clone().for_each(|arrow| sheet.placer.avoid(arrow));
    }
    let lines: Vec<_> = arrows
        .flat_map(|[tail, tip]| arrow(tail, tip, (0.4 * tail.distance(tip)).min(9.0)))
        .collect();
    let width = if discs.len() <= 50 { 2.0 } else { 1.0 };
    sheet.painter.lines(&lines, sheet.style.pen(ink, width));
}

/// Over a track it has its ball's colour. Elsewhere it starts at the rim, to leave the name clear.
fn paint_bold_arrow(picture: &Picture, sheet: &mut Sheet, disc: &Disc, ink: Colour) {
    let [tail, tip] = picture.arrow_of(disc.id, &disc.body);
    let (start, colour) = if picture.world.laws().track {
        (tail, sheet.style.theme.legible(disc.colour))
    } else if tail.distance(tip) > disc.radius + 8.0 {
        (tail.move_towards(tip, disc.radius), ink)
    } else {
        (tail, ink)
    };
    solid_arrow(sheet.painter, [start, tip], sheet.style.pen(colour, 3.0));
    sheet.placer.avoid([tail, tip]);
}

/// A ball part of the way through a step that lasts `duration`. It keeps its old velocity up to
/// where the two courses cross, so that in slow motion it is seen to touch what it bounces off.
fn between(before: &Body, after: &Body, blend: f64, duration: f64) -> Body {
    let [first, second] = [before, after].map(|body| body.velocity * duration);
    let (change, surplus) = (first - second, after.position - second - before.position);
    let turn = surplus.dot(change) / change.length_squared();
    let (position, velocity) = if !(0.0..=1.0).contains(&turn) {
        (before.position.lerp(after.position, blend), after.velocity)
    } else if blend < turn {
        (before.position + first * blend, before.velocity)
    } else {
        (after.position - second * (1.0 - blend), after.velocity)
    };
    Body {
        position,
        velocity,
        ..*after
    }
}
