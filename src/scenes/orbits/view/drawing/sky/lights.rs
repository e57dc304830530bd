//! The bodies in the sky: points of light, or discs of their true size with their phase.

use super::air::Air;
use crate::physics::orbital::{Particle, find, sort_by};
use crate::scenes::orbits::model::solar::AU;
use crate::scenes::orbits::sky::apparent;
use crate::scenes::orbits::view::drawing::globe::Globe;
use crate::scenes::orbits::view::drawing::{bodies, planets, rings, shadows, spots};
use crate::scenes::orbits::view::{Dome, Picture};
use crate::view::{Colour, Falloff, Painter};
use glam::{DMat3, DVec2, DVec3};

static GLARE: Falloff = Falloff(&[
    (0.0, 1.0),
    (0.3, 0.75),
    (0.42, 0.25),
    (0.65, 0.06),
    (1.0, 0.0),
]);
const SUNLIGHT: Colour = Colour::hex(0xffe9b0);
const SILHOUETTE: Colour = Colour::hex(0x05070d);
/// In a wide view the Sun and the Moon are drawn this many pixels in radius, so that the phase shows.
const LEAST_DISC: f64 = 7.0;
/// Canvas misplaces the edge of a circle much larger than this.
const LARGEST: f64 = 1e5;

/// A body on screen.
#[derive(Clone, Copy)]
pub struct Light {
    pub body: Particle,
    pub at: DVec2,
    pub radius: f64,
    /// The sine of its altitude.
    pub height: f64,
    /// Whether it is in front of the Sun.
    pub is_silhouette: bool,
}

/// Draws them from the furthest to the nearest. Returns those in view, the chosen one first and
/// then the largest.
pub fn draw(painter: &mut dyn Painter, picture: &Picture, dome: &Dome, air: &Air) -> Vec<Light> {
    let (eye, mut lights) = (&dome.site.eye, Vec::new());
    let Some((sky, sun)) = picture
        .sky
        .and_then(|sky| Some((sky, find(&picture.particles, sky.sun)?)))
    else {
        return lights;
    };
    let (to_sun, sun_distance) = apparent(eye, sun).normalize_and_length();
    let mut all = picture.featured.among(picture.system);
    sort_by(&mut all, |body| -body.position.distance(eye.position));
    for body in all.into_iter().filter(|body| body.id != sky.earth) {
        let (way, distance) = apparent(eye, &body).normalize_and_length();
        let Some(place) = dome.project(way) else {
            continue;
        };
        let (at, shines) = (
            place.truncate(),
            body.id == sky.sun || bodies::shines(picture, &body),
        );
        let (light, from_sun) = (sun.position - body.position).normalize_and_length();
        let size = (place.z * body.radius / distance).min(LARGEST);
        // The Sun and the Moon grow alike, so that an eclipse keeps its look.
        let is_large = body.id == sky.sun || Some(body.id) == sky.moon;
        let growth = (LEAST_DISC / (place.z * sun.radius / sun_distance)).max(1.0);
        let overlap = way.distance(to_sun) / (sun.radius / sun_distance + body.radius / distance);
        let is_silhouette = overlap < 1.0 && distance < sun_distance;
        let at = match dome
            .project(to_sun)
            .filter(|_| is_large && overlap < growth)
        {
            Some(sun) if overlap < 1.0 => sun.truncate() + (at - sun.truncate()) * growth,
            Some(sun) => sun.truncate() + (at - sun.truncate()) * (growth / overlap),
            None => at,
        };
        let lit = 0.5 - 0.5 * light.dot(way);
        let dot = dot_radius(body.radius / distance * AU / from_sun * lit);
        let radius = match (is_large, is_silhouette) {
            (true, _) => (size * growth).max(1.0),
            (_, true) => size.max(0.7),
            _ => size.max(dot),
        };
        if !dome.shows(at, 3.0 * radius) {
            continue;
        }
        let label = picture.world.label(body.id);
        let colour = Colour::rgb(spots::lifted(label.colour));
        if shines {
            let is_hidden = body.id == sky.sun && air.obscuration >= 1.0;
            let (glare, strength) = if is_hidden {
                (Colour::WHITE, 1.0)
            } else {
                (SUNLIGHT, 0.35 * (1.0 - air.obscuration))
            };
            painter.glow(at, 3.0 * radius, glare.with_alpha(strength), &GLARE);
            painter.disc(at, radius, if is_hidden { SILHOUETTE } else { SUNLIGHT });
        } else if is_large || is_silhouette || size >= dot {
            let right = dome
                .rotation
                .row(0)
                .reject_from_normalized(way)
                .normalize_or(DVec3::X);
            let rotation = DMat3::from_cols(right, right.cross(way), -way).transpose();
            let globe = Globe {
                at,
                radius,
                rotation,
            };
            let night = if is_silhouette {
                air.between(SILHOUETTE, air.colour())
            } else {
                air.between(Colour::hex(0x141826), air.colour())
            };
            let night = if is_silhouette && !is_large {
                SILHOUETTE
            } else {
                night
            };
            disc(
                painter,
                &globe,
                spots::planet(&label.name, &body),
                light,
                [night, colour],
            );
            shadows::draw_on(painter, picture, &globe, body.id);
        } else {
            painter.glow(at, 3.0 * radius, colour.with_alpha(0.3), &GLARE);
            painter.disc(at, radius, colour);
        }
        let height = way.dot(dome.site.axes.z_axis);
        lights.extend(dome.shows(at, radius).then_some(Light {
            body,
            at,
            radius,
            height,
            is_silhouette,
        }));
    }
    sort_by(&mut lights, |light| {
        if picture.is_chosen(&light.body) {
            f64::NEG_INFINITY
        } else {
            -light.radius
        }
    });
    lights
}

/// The dot for a body whose `glint` is its angular radius, less for its distance from the Sun and for
/// its phase. What the eye would not see still gets one.
fn dot_radius(glint: f64) -> f64 {
    let magnitude = -25.7 - 5.0 * libm::log10(glint);
    (2.5 - 0.38 * magnitude).clamp(1.3, 4.5)
}

/// A globe with its night and its day, and what the `planet` of that name has.
fn disc(
    painter: &mut dyn Painter,
    globe: &Globe,
    planet: &str,
    light: DVec3,
    [night, day]: [Colour; 2],
) {
    let rings = |painter: &mut dyn Painter, side| {
        if planet == "Saturn" {
            rings::draw(painter, globe, light, day, side);
        }
    };
    rings(painter, -1.0);
    painter.disc(globe.at, globe.radius, night);
    if (globe.rotation * light).z > -0.999 {
        globe.cap(painter, light, 0.0, day);
    }
    planets::draw_belts(painter, globe, planet);
    rings(painter, 1.0);
}
