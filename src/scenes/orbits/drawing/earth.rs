//! A sketch of Earth as seen from north of its orbit, turned as it is at the time.

use crate::physics::direction;
use crate::view::{Colour, Painter};
use glam::DVec2;
use std::f64::consts::TAU;

const SEA: Colour = Colour::hex(0x2566c4);
const LAND: Colour = Colour::hex(0x5fa56b);
const SAND: Colour = Colour::hex(0xc2b47c);
const ICE: Colour = Colour::hex(0xe9f2fb);
const TILT_DEGREES: f64 = 23.44;

/// Rough coasts, as pairs of degrees east and degrees north.
#[rustfmt::skip]
const COASTS: [(Colour, &[i16]); 14] = [
    // Eurasia
    (LAND, &[-9,37, -9,43, -2,44, -4,48, 2,51, 8,54, 9,57, 11,54, 20,55, 24,59, 29,60, 22,61, 25,65,
        21,65, 17,61, 18,59, 14,55, 11,59, 6,58, 5,62, 14,68, 26,71, 41,67, 35,65, 44,67, 60,69,
        70,73, 80,73, 104,78, 113,74, 130,71, 141,73, 160,70, 180,69, 190,66, 179,63, 164,60,
        157,51, 156,57, 162,62, 143,59, 136,55, 141,52, 135,43, 128,40, 129,35, 126,35, 124,40,
        118,39, 122,31, 117,23, 107,21, 109,12, 105,9, 100,13, 104,1, 98,8, 97,17, 91,22, 80,15,
        78,8, 72,20, 66,25, 57,26, 49,30, 52,24, 59,23, 54,17, 43,13, 34,29, 36,37, 27,37, 26,41,
        22,37, 19,42, 13,46, 18,40, 16,38, 15,40, 9,44, 3,43, -1,37]),
    // Africa
    (SAND, &[-6,36, 10,37, 11,34, 19,30, 22,33, 32,31, 37,20, 43,11, 51,12, 47,4, 39,-5, 41,-15,
        35,-24, 25,-24, 15,-24, 12,-17, 13,-10, 9,-1, 9,4, 4,6, -8,4, -17,13, -17,21, -10,30]),
    // North America
    (LAND, &[-168,66, -157,71, -140,69, -128,70, -110,68, -95,71, -82,68, -94,61, -92,57, -80,52,
        -77,57, -78,62, -70,60, -64,60, -56,52, -66,50, -61,46, -70,43, -76,38, -76,35, -81,31,
        -80,25, -84,30, -90,29, -97,28, -97,21, -92,18, -87,21, -88,16, -83,15, -83,10, -78,9,
        -80,7, -86,11, -94,16, -105,19, -113,31, -110,23, -117,33, -124,40, -124,48, -135,58,
        -147,61, -163,55, -158,58, -166,61]),
    // South America
    (LAND, &[-78,8, -72,12, -62,10, -51,4, -49,-1, -35,-6, -39,-14, -42,-24, -56,-24, -70,-24,
        -71,-17, -76,-14, -81,-5, -78,2]),
    // Britain, Ireland, Japan, Sumatra, Borneo and Australia
    (LAND, &[-5,50, 1,51, -2,56, -3,59, -6,57, -3,54, -5,52]),
    (LAND, &[-10,52, -6,52, -6,55, -10,54]),
    (LAND, &[130,32, 140,35, 142,40, 145,43, 142,45, 139,38, 132,35]),
    (LAND, &[95,5, 104,-1, 106,-6, 101,-3]),
    (LAND, &[109,1, 117,7, 119,1, 116,-4, 110,-3]),
    (SAND, &[114,-24, 122,-18, 131,-12, 140,-18, 142,-11, 151,-24, 132,-24]),
    // Greenland, Iceland, the Canadian islands and the pack ice
    (ICE, &[-44,60, -40,65, -23,70, -19,77, -14,81, -35,83, -60,82, -72,78, -58,75, -52,68, -51,64]),
    (ICE, &[-23,64, -18,63, -14,65, -17,66, -23,66]),
    (ICE, &[-66,62, -62,67, -78,73, -80,77, -66,82, -90,81, -120,76, -124,72, -105,70, -90,73, -74,68, -77,64]),
    (ICE, &[0,82, 30,83, 60,84, 90,83, 120,82, 150,79, 180,77, 205,76, 225,77, 250,81, 290,84, 330,84]),
];

/// `time` counts seconds from J2000.
pub(super) fn draw(painter: &mut dyn Painter, centre: DVec2, radius: f64, time: f64) {
    // The Earth rotation angle of the IAU.
    let spin = TAU * (0.779_057_273 + 1.002_737_811_911 * time / 86_400.0).fract();
    let tilt = direction(TILT_DEGREES.to_radians());
    let project = |place: &[i16]| {
        let latitude = direction(f64::from(place[1]).to_radians());
        let around = direction(f64::from(place[0]).to_radians() + spin) * latitude.x;
        let tilted = DVec2::new(around.y, latitude.y);
        let flat = DVec2::new(around.x, -tilted.dot(tilt));
        // What lies behind the limb is drawn on it.
        let is_in_front = tilt.perp_dot(tilted) >= 0.0;
        (
            centre + if is_in_front { flat } else { flat.normalize() } * radius,
            is_in_front,
        )
    };
    painter.disc(centre, radius, SEA);
    for (colour, coast) in COASTS {
        let (points, in_front): (Vec<_>, Vec<_>) = coast.chunks(2).map(project).unzip();
        if in_front.contains(&true) {
            painter.polygon(&points, colour);
        }
    }
}
