//! A body close up: its face, its night and the shadow of an eclipse.

use super::coasts::{COASTS, Ground};
use super::globe::Globe;
use super::rings;
use super::shadows::{self, NIGHT};
use super::spots::Spot;
use crate::physics::direction;
use crate::scenes::orbits::sky::{central_path, orientation, spin};
use crate::scenes::orbits::view::Picture;
use crate::view::{Colour, Falloff, Painter, Pen, Theme};
use glam::{DMat3, DVec3};

static AIR: Falloff = Falloff(&[(0.0, 0.7), (0.92, 0.7), (0.95, 0.2), (1.0, 0.0)]);
const SEA: Colour = Colour::hex(0x2f74d8);
const LAND: Colour = Colour::hex(0x72b574);
const ICE: Colour = Colour::hex(0xe9f2fb);
const BELT: Colour = Colour::hex(0x8a5230);
const PATH: Colour = Colour::hex(0xffd84a).with_alpha(0.85);
/// A globe of fewer pixels in radius goes without islands and the path of an eclipse.
const SMALL: f64 = 40.0;

/// The cloud belts of a giant, as sines of their latitudes.
const BELTS: [[f64; 2]; 6] = [
    [-0.98, -0.8],
    [-0.6, -0.5],
    [-0.36, -0.14],
    [0.13, 0.32],
    [0.46, 0.54],
    [0.78, 0.98],
];

/// `light` is a unit vector towards the star.
pub fn draw(
    painter: &mut dyn Painter,
    picture: &Picture,
    spot: &Spot,
    light: DVec3,
    theme: &Theme,
) {
    let globe = Globe {
        at: spot.at(),
        radius: spot.radius,
        rotation: picture.view.rotation,
    };
    let colour = spot.own_colour;
    let has_rings = spot.planet() == "Saturn";
    if has_rings {
        rings::draw(painter, &globe, light, spot.colour, -1.0);
    }
    let (time, sky) = (
        picture.system.time(),
        picture.sky.filter(|sky| sky.earth == spot.particle.id),
    );
    if sky.is_some() || spot.planet() == "Earth" {
        painter.glow(globe.at, globe.radius * 1.08, colour, &AIR);
        let equator =
            (picture.system.gravity().oblateness).filter(|law| law.body == spot.particle.id);
        // Outside our own sky, a scene may give Earth another axis.
        let turned = match equator.filter(|_| sky.is_none()) {
            Some(law) => law.axes() * about_z(spin(time)),
            None => orientation(time),
        };
        earth(painter, &globe, turned);
        if let Some(path) = sky
            .filter(|_| globe.radius > SMALL)
            .and_then(|sky| central_path(sky, picture.system))
        {
            globe.patch(painter, path.into_iter().map(|place| turned * place), PATH);
        }
    } else {
        painter.disc(globe.at, globe.radius, colour);
    }
    draw_belts(painter, &globe, spot.planet());
    // A little wider, or the bright rim would show through the edge.
    let dark = Globe {
        radius: globe.radius * 1.001 + 0.3,
        ..globe
    };
    shadows::draw_on(painter, picture, &dark, spot.particle.id);
    night(painter, &dark, light);
    if theme.is_light {
        painter.ring(globe.at, globe.radius, Pen::new(spot.colour, 1.0));
    }
    if has_rings {
        rings::draw(painter, &globe, light, spot.colour, 1.0);
    }
}

/// The cloud belts of the `planet` with this name, if it has any.
pub fn draw_belts(painter: &mut dyn Painter, globe: &Globe, planet: &str) {
    match planet {
        "Jupiter" => belts(painter, globe, DVec3::Z, BELT.with_alpha(0.42)),
        "Saturn" => belts(painter, globe, rings::pole(), BELT.with_alpha(0.16)),
        _ => {}
    }
}

fn about_z(angle: f64) -> DMat3 {
    let way = direction(angle);
    DMat3::from_cols(way.extend(0.0), way.perp().extend(0.0), DVec3::Z)
}

/// `turned` has its axes: to Greenwich, to 90° east and to the north.
fn earth(painter: &mut dyn Painter, globe: &Globe, turned: DMat3) {
    let point = |place: &[i16]| {
        let [east, north] =
            [place[0], place[1]].map(|halves| direction((0.5 * f64::from(halves)).to_radians()));
        turned * (east * north.x).extend(north.y)
    };
    painter.disc(globe.at, globe.radius, SEA);
    // Islands are lost on a small globe.
    let least = if globe.radius < SMALL { 24 } else { 0 };
    for (ground, coast) in COASTS.iter().filter(|(_, coast)| coast.len() > least) {
        let colour = match ground {
            Ground::Land => LAND,
            Ground::Ice => ICE,
        };
        globe.patch(painter, coast.chunks(2).map(point), colour);
    }
}

fn belts(painter: &mut dyn Painter, globe: &Globe, pole: DVec3, colour: Colour) {
    for edges in BELTS {
        let [south, north] = edges.map(|sine| {
            let parallel = globe
                .circle(pole)
                .map(|way| pole * sine + way * (1.0 - sine * sine).sqrt());
            let mut points: Vec<DVec3> = parallel.collect();
            points.push(points[0]);
            points
        });
        globe.patch(
            painter,
            south.into_iter().chain(north.into_iter().rev()),
            colour,
        );
    }
}

/// Shades the side away from `light`, in thin layers that make a soft dusk.
fn night(painter: &mut dyn Painter, globe: &Globe, light: DVec3) {
    let layers = (globe.radius / 6.0).clamp(3.0, 20.0).floor();
    let colour = NIGHT.with_alpha(1.0 - libm::exp(-1.6 / layers));
    for layer in 0..layers as u8 {
        let part = f64::from(layer) / layers;
        globe.cap(painter, -light, 0.05 - 0.36 * part * part, colour);
    }
}
