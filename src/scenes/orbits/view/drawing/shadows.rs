//! The shadows of eclipses.

use super::globe::Globe;
use super::strokes::{Stroke, weight};
use crate::physics::orbital::{Particle, Shadow};
use crate::scenes::orbits::sky::shadow_among;
use crate::scenes::orbits::view::Picture;
use crate::view::{Colour, Painter, Pen, Theme};

pub const NIGHT: Colour = Colour::hex(0x04060f);
/// What Earth's air bends into its umbra.
const COPPER: Colour = Colour::hex(0x6e1f0c);
const UMBRA_EDGE: Colour = Colour::hex(0xc8622e);
/// A penumbra deepens in this many steps.
const PENUMBRA_LAYERS: u8 = 24;
/// The edges of Earth's shadow are outlined while it is this many pixels in radius.
const OUTLINED: std::ops::Range<f64> = 30.0..2e4;

/// The Moon's shadow and Earth, or Earth's and the Moon, and whether it is the first.
fn shadow_and_target(picture: &Picture) -> Option<(Shadow, Particle, bool)> {
    let (shadow, target) = shadow_among(picture.sky?, &picture.massive, 0.0)?;
    (shadow.depth > 0.0).then_some((shadow, target, target.id == picture.sky?.earth))
}

/// Darkens the `globe` of the body with this id, where a shadow falls on it.
pub fn draw_on(painter: &mut dyn Painter, picture: &Picture, globe: &Globe, id: u32) {
    let Some((shadow, body, is_solar)) =
        shadow_and_target(picture).filter(|found| found.1.id == id)
    else {
        return;
    };
    let (light, miss) = (-shadow.direction, shadow.miss / body.radius);
    let height = (1.0 - miss.length_squared()).max(0.0).sqrt();
    let umbra = (shadow.umbra / body.radius + height * shadow.taper).abs();
    let penumbra = shadow.penumbra / body.radius;
    let shade = NIGHT.with_alpha(if is_solar { 0.042 } else { 0.028 });
    for layer in 0..PENUMBRA_LAYERS {
        let part = f64::from(layer) / f64::from(PENUMBRA_LAYERS);
        globe.beam(
            painter,
            light,
            miss,
            penumbra + (umbra - penumbra) * part,
            shade,
        );
    }
    match is_solar {
        true => globe.beam(painter, light, miss, umbra.max(2.0 / globe.radius), NIGHT),
        false => globe.beam(painter, light, miss, umbra, COPPER.with_alpha(0.82)),
    }
}

/// The edges of Earth's umbra and penumbra, while the Moon is near. A graze leaves no mark to see.
pub fn outlines(picture: &Picture, theme: &Theme) -> Vec<Stroke> {
    let Some((shadow, moon, false)) = shadow_and_target(picture) else {
        return Vec::new();
    };
    let size = Globe {
        at: Default::default(),
        radius: shadow.penumbra * picture.view.viewport.scale,
        rotation: picture.view.rotation,
    };
    let outline = |(radius, colour): (f64, Colour)| {
        let edge = size
            .circle(shadow.direction)
            .map(|way| moon.position + shadow.miss + way * radius);
        let mut points: Vec<_> = edge.map(|point| picture.view.project(point)).collect();
        points.push(points[0]);
        Stroke {
            points,
            pen: Pen::new(colour, weight(theme)),
        }
    };
    let edges = [
        (shadow.umbra, UMBRA_EDGE),
        (shadow.penumbra, theme.muted.faded(0.5)),
    ];
    let shows = shadow.miss.length() < 2.0 * shadow.penumbra && OUTLINED.contains(&size.radius);
    edges.into_iter().filter(|_| shows).map(outline).collect()
}
