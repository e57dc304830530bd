//! How Earth is turned at any time, and where that puts somebody who stands on it.

use crate::limits;
use crate::physics::direction;
use crate::physics::orbital::Particle;
use crate::runtime::Result;
use crate::runtime::document::{Field, Record};
use crate::scenes::orbits::model::delta_t;
use crate::scenes::orbits::model::solar::DAY;
use glam::{DMat3, DVec3};
use std::f64::consts::{PI, TAU};

const ARCSECOND: f64 = PI / 648_000.0;
const CENTURY: f64 = 36_525.0 * DAY;
/// Turns a day, against the stars.
const TURNS: f64 = 1.002_737_811_911_354_6;
/// Of WGS84: the equator's radius over the mean one, and the pole's over the equator's.
pub const BULGE: f64 = 6_378_137.0 / 6_371_008.4;
pub const SQUASH: f64 = 1.0 - 1.0 / 298.257_223_563;
/// The air lifts what is this many degrees under the horizon onto it.
pub const HORIZON: f64 = -34.0 / 60.0;

/// The largest terms of the IAU 2000 nutation, which give it to 0.3″. Each has its argument at J2000
/// and the rate a century, in radians, and its size in longitude and in obliquity, in arcseconds.
const NUTATION: [[f64; 4]; 5] = [
    [2.18244, -33.75705, -17.206, 9.205],
    [3.50694, 1256.66393, -1.317, 0.573],
    [1.33750, 16799.41822, -0.228, 0.098],
    [4.36488, -67.51409, 0.207, -0.090],
    [6.24006, 628.30196, 0.148, 0.007],
];

/// A place on Earth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Observer {
    /// Degrees north.
    pub latitude: f64,
    /// Degrees east.
    pub longitude: f64,
    /// Metres above sea level.
    pub height: f64,
}

/// That place at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// Where it is, and how it moves.
    pub eye: Particle,
    /// East, north and up, as columns.
    pub axes: DMat3,
}

/// Earth's axes at `time`, as columns: to Greenwich's meridian, to 90° east, and to the north pole.
/// They follow the IAU 2006 precession, whose polynomials are held beyond ten thousand years.
pub fn orientation(time: f64) -> DMat3 {
    let t = (time / CENTURY).clamp(-120.0, 120.0);
    let mut longitude = t * (5038.481507 - t * (1.0790069 + t * 0.00114045));
    let mut obliquity = 84381.406 + t * (-0.025754 + t * (0.0512623 - t * 0.00772503));
    let mut equinox = t * (4622.712937 - t * (0.9898475 + t * 0.00121241));
    for [phase, rate, in_longitude, in_obliquity] in NUTATION {
        let wave = direction(phase + rate * t);
        longitude += in_longitude * wave.y;
        equinox += 0.9175 * in_longitude * wave.y;
        obliquity += in_obliquity * wave.x;
    }
    let [node, tilt, meridian] = [
        -longitude * ARCSECOND,
        obliquity * ARCSECOND,
        spin(time) + equinox * ARCSECOND,
    ]
    .map(direction);
    let pole = (node.perp() * tilt.y).extend(tilt.x);
    let (node, beside) = (node.extend(0.0), pole.cross(node.extend(0.0)));
    let greenwich = node * meridian.x + beside * meridian.y;
    DMat3::from_cols(greenwich, pole.cross(greenwich), pole)
}

/// The Earth rotation angle of the IAU at `time`, in radians.
pub fn spin(time: f64) -> f64 {
    TAU * (0.779_057_273_264 + TURNS * (time - delta_t(time)) / DAY).fract()
}

/// The pole of the ecliptic at `time`, which the planets slowly move.
pub fn ecliptic_pole(time: f64) -> DVec3 {
    let t = (time / CENTURY).clamp(-120.0, 120.0);
    let (x, y) = (4.199094 + 0.1939873 * t, 46.811015 - 0.0510283 * t);
    DVec3::new(x * t * ARCSECOND, y * t * ARCSECOND, 1.0)
}

impl Observer {
    /// Reads `{ latitude, longitude, height }`.
    pub fn read(field: &Field) -> Result<Self> {
        let place = field.fields(&["latitude", "longitude", "height"])?;
        Ok(Self {
            latitude: place.need("latitude")?.number(limits!(-90, 90))?,
            longitude: place.need("longitude")?.number(limits!(-180, 360))?,
            height: (place.number("height", limits!(-11000, 1e6))?).unwrap_or(0.0),
        })
    }

    pub(crate) fn write(&self) -> Record {
        Record::of_numbers(&["latitude", "longitude"], &[self.latitude, self.longitude]).unless(
            "height",
            self.height,
            0.0,
        )
    }

    /// Straight up from there, against Earth's own axes.
    pub(crate) fn zenith(&self) -> DVec3 {
        let latitude = direction(self.latitude.to_radians());
        (direction(self.longitude.to_radians()) * latitude.x).extend(latitude.y)
    }

    /// Where it is on `earth` at `time`.
    pub fn on(&self, earth: &Particle, time: f64) -> Site {
        let (turned, up) = (orientation(time), self.zenith());
        let east = direction(self.longitude.to_radians()).perp().extend(0.0);
        let squash = DVec3::new(1.0, 1.0, SQUASH);
        let ground = (up * squash).normalize() * squash * (BULGE * earth.radius);
        let position = turned * (ground + up * self.height);
        let eye = Particle {
            position,
            velocity: spin_velocity(&turned, position),
            ..*earth
        };
        let (east, up) = (turned * east, turned * up);
        Site {
            eye: eye.placed_about(earth),
            axes: DMat3::from_cols(east, up.cross(east), up),
        }
    }
}

/// How fast the ground at `offset` from the centre of Earth moves, when that is so `turned`.
pub fn spin_velocity(turned: &DMat3, offset: DVec3) -> DVec3 {
    turned.z_axis.cross(offset) * (TAU * TURNS / DAY)
}
