//! Saturn's rings, and its shadow on them.

use super::globe::Globe;
use super::shadows::NIGHT;
use crate::physics::direction;
use crate::scenes::orbits::model::solar::from_equatorial;
use crate::view::{Colour, Painter};
use glam::{DVec2, DVec3};

/// The C, B and A rings: inner and outer edge in Saturn's radii, and opacity.
const RINGS: [[f64; 3]; 3] = [[1.28, 1.58, 0.2], [1.58, 2.02, 0.78], [2.1, 2.35, 0.52]];
/// How far they reach.
pub const OUTER_EDGE: f64 = RINGS[2][1];

/// Saturn's north pole, at right ascension 40.589° and declination 83.537° (IAU).
pub fn pole() -> DVec3 {
    let declination = direction(83.537f64.to_radians());
    from_equatorial((direction(40.589f64.to_radians()) * declination.x).extend(declination.y))
}

/// Draws the half that is nearer than the globe's centre if `side` is 1, and the other if -1.
pub fn draw(painter: &mut dyn Painter, globe: &Globe, light: DVec3, colour: Colour, side: f64) {
    let pole = pole();
    let mut circle: Vec<DVec3> = Globe {
        radius: globe.radius * OUTER_EDGE,
        ..*globe
    }
    .circle(pole)
    .collect();
    circle.push(circle[0]);
    let away = -light.reject_from_normalized(pole);
    let (midnight, flatness) = away.normalize_and_length();
    for [inner, outer, alpha] in RINGS {
        let edges = (circle.iter().map(|way| way * outer))
            .chain(circle.iter().rev().map(|way| way * inner));
        fill_half(
            painter,
            globe,
            edges.collect(),
            colour.with_alpha(alpha),
            side,
        );

        // At each radius the shadow spans the points that are within one radius of its axis.
        let arc = |radius: f64, turn: f64| {
            let reach = libm::acos(((radius * radius - 1.0).sqrt() / (radius * flatness)).min(1.0));
            (-6..=6).map(move |step| {
                let way = direction(reach * turn * f64::from(step) / 6.0);
                (midnight * way.x + pole.cross(midnight) * way.y) * radius
            })
        };
        let shadow = arc(outer, 1.0).chain(arc(inner, -1.0));
        fill_half(
            painter,
            globe,
            shadow.collect(),
            NIGHT.with_alpha(alpha.sqrt() * 0.95),
            side,
        );
    }
}

/// Fills the part of a shape that is on one `side` in depth (Sutherland and Hodgman's clipping).
fn fill_half(
    painter: &mut dyn Painter,
    globe: &Globe,
    corners: Vec<DVec3>,
    colour: Colour,
    side: f64,
) {
    let mut outline: Vec<DVec2> = Vec::new();
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let [from, to] = [from, to].map(|corner| globe.rotation * *corner);
        if from.z * side > 0.0 {
            outline.push(globe.pixel(from.truncate()));
        }
        if (from.z * side > 0.0) != (to.z * side > 0.0) {
            outline.push(globe.pixel(from.lerp(to, from.z / (from.z - to.z)).truncate()));
        }
    }
    if !outline.is_empty() && outline.iter().all(|point| point.is_finite()) {
        painter.polygon(&outline, colour);
    }
}
