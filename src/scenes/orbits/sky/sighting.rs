//! Where a body is seen from a place on Earth.

use super::earth::{HORIZON, Observer, Site};
use super::roles::Sky;
use super::scout::Scout;
use crate::physics::orbital::{Particle, System};
use crate::scenes::orbits::model::solar::{DAY, SPEED_OF_LIGHT, to_equatorial};
use glam::DVec3;

/// Rising and setting are looked for this often, and this far ahead: the Moon is an hour later each day.
const LOOK_EVERY: f64 = 1200.0;
const LOOK_AHEAD: f64 = 1.1 * DAY;
const MAX_LOOKS: usize = 1000;

/// Where a body is in the sky, in degrees.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    /// Above the horizon: apparent, without refraction.
    pub altitude: f64,
    /// From the north through the east.
    pub azimuth: f64,
    /// Astrometric, against the equator and equinox of J2000.
    pub right_ascension: f64,
    /// Likewise.
    pub declination: f64,
    /// How far its light has come, in metres.
    pub distance: f64,
}

impl Sighting {
    /// `body` from `site`.
    pub fn of(body: &Particle, site: &Site) -> Self {
        let offset = astrometric(&site.eye, body);
        let [azimuth, altitude] = bearing(site, apparent(&site.eye, body));
        let [right_ascension, declination] = angles(to_equatorial(offset));
        Self {
            altitude,
            azimuth,
            right_ascension,
            declination,
            distance: offset.length(),
        }
    }
}

/// From `eye` to where `body` was when its light left it.
fn astrometric(eye: &Particle, body: &Particle) -> DVec3 {
    let now = body.position - eye.position;
    let earlier = |path: DVec3| now - body.velocity * (path.length() / SPEED_OF_LIGHT);
    earlier(earlier(now))
}

/// The same, as the eye's own motion makes it appear.
pub fn apparent(eye: &Particle, body: &Particle) -> DVec3 {
    let offset = astrometric(eye, body);
    offset + eye.velocity * (offset.length() / SPEED_OF_LIGHT)
}

/// The azimuth and the altitude of what lies this `way` from `site`.
pub fn bearing(site: &Site, way: DVec3) -> [f64; 2] {
    let DVec3 { x, y, z } = site.axes.transpose() * way;
    angles(DVec3::new(y, x, z))
}

/// The degrees from the x axis towards the y axis, up to 360, and those above their plane.
fn angles(way: DVec3) -> [f64; 2] {
    let round = libm::atan2(-way.y, -way.x).to_degrees() + 180.0;
    let up = libm::atan2(way.z, way.truncate().length());
    [round, up.to_degrees()]
}

/// When the upper edge of the body `id` next comes over the horizon, and when it next goes under it,
/// if that is within a day.
pub fn rise_and_set(sky: Sky, observer: Observer, system: &System, id: u32) -> [Option<f64>; 2] {
    let height = |scout: &Scout| {
        let (site, body) = (
            observer.on(scout.body(sky.earth)?, scout.time()),
            scout.body(id)?,
        );
        let way = apparent(&site.eye, body);
        Some(bearing(&site, way)[1] + (body.radius / way.length()).to_degrees() - HORIZON)
    };
    let (mut before, mut times) = (Scout::among(system, &sky.with(id)), [None; 2]);
    for _ in 0..MAX_LOOKS {
        let stride = LOOK_EVERY.min(0.05 * before.radian(&[id]));
        let Some(after) = before.at(before.time() + stride) else {
            break;
        };
        if let Some(moment) = before.crossing(&after, &height) {
            times[usize::from(height(&before) > Some(0.0))].get_or_insert(moment.time());
        }
        if !times.contains(&None) || after.time() > system.time() + LOOK_AHEAD {
            break;
        }
        before = after;
    }
    times
}
