//! Looking up: the sky as it falls on the screen from a place on Earth.

use crate::limits;
use crate::physics::direction;
use crate::physics::orbital::Particle;
use crate::runtime::Kind;
use crate::scenes::orbits::sky::{Site, apparent, bearing};
use glam::{DMat3, DVec2, DVec3};

crate::properties! {
    /// Whether the view is from Earth, and which part of the sky it then has.
    pub struct Gaze(_context: ()) {
        /// Whether the view is the sky from `observer`, or else from the centre of Earth.
        "lookUp" is_up: bool = false, Kind::Flag;
        /// Which way it faces, in degrees from the north through the east, unless it follows a body.
        "azimuth" azimuth: f64 = 180.0, Kind::Number(limits!(-360, 360));
        /// How many degrees above the horizon it looks, unless it follows a body.
        "altitude" altitude: f64 = 30.0, Kind::Number(limits!(-90, 90));
        /// How many degrees of sky lie across the shorter side of the view.
        "fieldOfView" field: f64 = 90.0, Kind::Number(limits!(0.005, 180));
    }
}

impl Gaze {
    /// Itself, `factor` times as close.
    pub fn zoomed(self, factor: f64) -> Self {
        let field = (self.field / factor).clamp(0.005, 180.0);
        Self { field, ..self }
    }

    /// Itself, so many `degrees` further to the right and upwards.
    pub fn turned(self, degrees: DVec2) -> Self {
        Self {
            azimuth: libm::remainder(self.azimuth + degrees.x - 180.0, 360.0) + 180.0,
            altitude: (self.altitude + degrees.y).clamp(-90.0, 90.0),
            ..self
        }
    }
}

/// A stereographic projection, which keeps a disc round wherever it is.
#[derive(Clone, Copy)]
pub struct Dome {
    pub site: Site,
    /// It faces the body that is followed, if there is one.
    pub gaze: Gaze,
    /// Turns the scene into right, up and nearer.
    pub rotation: DMat3,
    pub size: DVec2,
    /// The pixels from the middle to what lies at a right angle.
    pub scale: f64,
}

impl Dome {
    pub fn new(site: Site, mut gaze: Gaze, followed: Option<Particle>, size: DVec2) -> Self {
        if let Some(body) = followed {
            [gaze.azimuth, gaze.altitude] = bearing(&site, apparent(&site.eye, &body));
        }
        let (ahead, right) = (
            way(&site, gaze.azimuth, gaze.altitude),
            way(&site, gaze.azimuth + 90.0, 0.0),
        );
        let edge = direction(0.25 * gaze.field.to_radians());
        Self {
            site,
            gaze,
            rotation: DMat3::from_cols(right, right.cross(ahead), -ahead).transpose(),
            size,
            scale: 0.5 * size.min_element() * edge.x / edge.y,
        }
    }

    /// The pixel of a unit vector, and as z how many pixels a radian is there. What is straight behind
    /// has none.
    pub fn project(&self, way: DVec3) -> Option<DVec3> {
        let turned = self.rotation * way;
        let scale = self.scale / (1.0 - turned.z);
        (turned.z < 0.95)
            .then(|| (0.5 * self.size + DVec2::new(turned.x, -turned.y) * scale).extend(scale))
    }

    /// Whether what reaches this many pixels from `pixel` is in view.
    pub fn shows(&self, pixel: DVec2, reach: f64) -> bool {
        ((pixel - 0.5 * self.size).abs() - 0.5 * self.size).max_element() < reach
    }
}

/// The unit vector from `site` to this azimuth and altitude.
pub fn way(site: &Site, azimuth: f64, altitude: f64) -> DVec3 {
    let [round, up] = [azimuth, altitude].map(|degrees| direction(degrees.to_radians()));
    site.axes * DVec3::new(round.y * up.x, round.x * up.x, up.y)
}
