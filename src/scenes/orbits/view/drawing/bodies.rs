//! A body as a dot, a star or a globe.

use super::spots::Spot;
use super::strokes::weight;
use super::{planets, rings};
use crate::physics::orbital::Particle;
use crate::scenes::orbits::view::Picture;
use crate::view::{Falloff, Painter, Pen, Theme};
use glam::DVec3;

static SHINE: Falloff = Falloff(&[(0.0, 1.0), (0.2, 0.42), (0.5, 0.1), (1.0, 0.0)]);
static CORONA: Falloff = Falloff(&[(0.0, 1.0), (0.4, 0.6), (0.52, 0.18), (1.0, 0.0)]);

/// Above this radius in pixels a body is a globe instead of a dot.
const GLOBE: f64 = 5.0;
/// Canvas misplaces the edge of a circle much larger than this.
const LARGEST: f64 = 1e5;
/// From this many kilograms on a real body shines: thirteen Jupiters.
const LIGHTEST_STAR: f64 = 2.5e28;
/// In other units, or without a size, it does from this part of the largest mass.
const STAR_SHARE: f64 = 0.05;
/// Where the light comes from if nothing shines: to the right, up and nearer.
const LAMP: DVec3 = DVec3::new(-0.48, 0.36, 0.8);

pub fn draw(painter: &mut dyn Painter, picture: &Picture, spot: &Spot, theme: &Theme) {
    let (at, middle) = (spot.at(), 0.5 * picture.view.viewport.size);
    if spot.radius > LARGEST {
        let depth = spot.radius - at.distance(middle);
        let centre = middle - (middle - at).normalize_or_zero() * (LARGEST - depth.min(LARGEST));
        painter.disc(centre, LARGEST, spot.colour);
    } else if shines(picture, &spot.particle) {
        star(painter, spot, theme);
    } else if is_globe(spot) {
        planets::draw(
            painter,
            picture,
            spot,
            light_on(picture, &spot.particle),
            theme,
        );
    } else {
        if spot.is_featured && !theme.is_light {
            painter.glow(at, 4.0 * spot.radius, spot.colour.with_alpha(0.55), &SHINE);
        }
        painter.disc(at, spot.radius + weight(theme) - 1.0, spot.colour);
    }
    if picture.is_chosen(&spot.particle) && reach(spot) < 14.0 {
        let pen = Pen::new(theme.accent.with_alpha(0.9), 1.25 * weight(theme));
        painter.ring(at, reach(spot) + 4.5, pen);
    }
}

/// The ring that spreads from a merger, while its `age` goes from 0 to 1.
pub fn flash(painter: &mut dyn Painter, spot: &Spot, age: f64, theme: &Theme) {
    if age < 1.0 && spot.radius <= LARGEST {
        let pen = Pen::new(theme.ink.with_alpha(0.8 * (1.0 - age)), 1.5);
        painter.ring(spot.at(), spot.radius + 4.0 + 30.0 * age.sqrt(), pen);
    }
}

/// How many pixels from its centre a body's picture ends.
pub fn reach(spot: &Spot) -> f64 {
    match is_globe(spot) && spot.planet() == "Saturn" {
        true => spot.radius * rings::OUTER_EDGE,
        false => spot.radius,
    }
}

fn is_globe(spot: &Spot) -> bool {
    spot.is_true_size && spot.radius > GLOBE
}

pub fn shines(picture: &Picture, body: &Particle) -> bool {
    match picture.world.is_si() && body.radius > 0.0 {
        true => body.mass >= LIGHTEST_STAR,
        false => body.mass >= STAR_SHARE * picture.world.scales().mass,
    }
}

/// A unit vector towards the star that is brightest from `body`.
fn light_on(picture: &Picture, body: &Particle) -> DVec3 {
    let stars = picture.massive.iter().filter(|star| shines(picture, star));
    let brightness = |star: &&Particle| star.mass / star.position.distance_squared(body.position);
    let star = stars.max_by(|a, b| brightness(a).total_cmp(&brightness(b)));
    let light = star.and_then(|star| (star.position - body.position).try_normalize());
    light.unwrap_or(picture.view.rotation.transpose() * LAMP)
}

fn star(painter: &mut dyn Painter, spot: &Spot, theme: &Theme) {
    let colour = spot.own_colour;
    match spot.radius {
        ..14.0 => painter.glow(spot.at(), 5.0 * spot.radius, colour.with_alpha(0.8), &SHINE),
        _ => painter.glow(spot.at(), 2.5 * spot.radius, colour, &CORONA),
    }
    painter.sphere(spot.at(), spot.radius, colour);
    if theme.is_light {
        painter.ring(spot.at(), spot.radius, Pen::new(spot.colour, 1.5));
    }
}
