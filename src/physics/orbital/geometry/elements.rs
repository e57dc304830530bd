//! Orbital elements, to and from a position and a velocity.

use super::conic::Conic;
use glam::DVec3;

/// An orbit that is rounder than this has no periapsis to speak of, and counts from its node.
const CIRCULAR: f64 = 1e-12;

/// An orbit's size, shape and orientation, and a place on it. Angles are in degrees, against the xy
/// plane and the x axis. The size is the periapsis distance, which every kind of conic has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elements {
    /// q, which is a (1 − e).
    pub periapsis_distance: f64,
    /// e: below 1 for an ellipse.
    pub eccentricity: f64,
    /// i.
    pub inclination: f64,
    /// Ω, the longitude of the ascending node.
    pub node: f64,
    /// ω, from the node.
    pub argument_of_periapsis: f64,
    /// Where the body is.
    pub phase: Phase,
}

/// How far along its orbit a body is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// M, in degrees. A parabola has none.
    MeanAnomaly(f64),
    /// ν, in degrees from the periapsis.
    TrueAnomaly(f64),
    /// The time since it passed the periapsis, or minus the time until then.
    SincePeriapsis(f64),
}

impl Elements {
    /// The osculating elements of `conic`. An orbit in the xy plane has its node on the x axis.
    pub fn of(conic: &Conic) -> Self {
        let normal = conic.angular_momentum().normalize_or(DVec3::Z);
        let node = DVec3::Z.cross(normal).normalize_or(DVec3::X);
        let from_node = |to: DVec3| libm::atan2(node.cross(to).dot(normal), node.dot(to));
        let degrees = |radians: f64| (radians.to_degrees() + 360.0) % 360.0;
        let eccentricity = conic.eccentricity();
        let rate = conic.angular_momentum().length() / conic.offset.length_squared();
        let (periapsis, since) = match eccentricity.length() {
            ..CIRCULAR => (0.0, from_node(conic.offset) / rate),
            _ => (from_node(eccentricity), conic.time_since_periapsis()),
        };
        Self {
            periapsis_distance: conic.periapsis(),
            eccentricity: eccentricity.length(),
            inclination: conic.inclination(),
            node: degrees(libm::atan2(node.y, node.x)),
            argument_of_periapsis: degrees(periapsis),
            phase: Phase::SincePeriapsis(since),
        }
    }

    /// a: negative for a hyperbola, and infinite for a parabola.
    pub fn semi_major_axis(&self) -> f64 {
        self.periapsis_distance / (1.0 - self.eccentricity)
    }

    /// M in degrees, where `mu` is G times the sum of the masses.
    pub fn mean_anomaly(&self, mu: f64) -> f64 {
        match self.phase {
            Phase::MeanAnomaly(degrees) => degrees,
            Phase::SincePeriapsis(time) => (time * self.mean_motion(mu)).to_degrees(),
            Phase::TrueAnomaly(_) => {
                (self.to_conic(mu).time_since_periapsis() * self.mean_motion(mu)).to_degrees()
            }
        }
    }

    /// ν in degrees, from 0 to 360, of the body whose `conic` these elements are of.
    pub fn true_anomaly(&self, conic: &Conic) -> f64 {
        let [towards, onward] = self.axes();
        let degrees = libm::atan2(conic.offset.dot(onward), conic.offset.dot(towards)).to_degrees();
        (degrees + 360.0) % 360.0
    }

    /// Whether the phase is a place on the orbit: an open one has ends, and a parabola no mean motion.
    pub fn is_placed(&self) -> bool {
        match self.phase {
            Phase::MeanAnomaly(degrees) => degrees == 0.0 || self.eccentricity != 1.0,
            Phase::TrueAnomaly(degrees) => 1.0 + self.eccentricity * sin_cos(degrees).1 > 0.0,
            Phase::SincePeriapsis(_) => true,
        }
    }

    /// The position and velocity, where `mu` is G times the sum of the masses.
    pub fn to_conic(&self, mu: f64) -> Conic {
        let [towards, onward] = self.axes();
        let speed = (mu * (1.0 + self.eccentricity) / self.periapsis_distance).sqrt();
        let at_periapsis = Conic {
            offset: towards * self.periapsis_distance,
            velocity: onward * speed,
            mu,
        };
        at_periapsis.after(match self.phase {
            Phase::TrueAnomaly(degrees) => return self.turned(&at_periapsis, degrees),
            Phase::MeanAnomaly(0.0) => 0.0,
            Phase::MeanAnomaly(degrees) => degrees.to_radians() / self.mean_motion(mu),
            Phase::SincePeriapsis(time) => time,
        })
    }

    /// Unit vectors to the periapsis, and along the motion there.
    pub fn axes(&self) -> [DVec3; 2] {
        let (sin_node, cos_node) = sin_cos(self.node);
        let (sin_tilt, cos_tilt) = sin_cos(self.inclination);
        let (sin, cos) = sin_cos(self.argument_of_periapsis);
        let node = DVec3::new(cos_node, sin_node, 0.0);
        let summit = DVec3::new(-sin_node * cos_tilt, cos_node * cos_tilt, sin_tilt);
        [node * cos + summit * sin, summit * cos - node * sin]
    }

    /// The orbit at a true anomaly, in closed form.
    fn turned(&self, at_periapsis: &Conic, degrees: f64) -> Conic {
        let ((sin, cos), e) = (sin_cos(degrees), self.eccentricity);
        let (outward, onward) = (at_periapsis.offset, at_periapsis.velocity);
        let ratio = outward.length() / onward.length();
        Conic {
            offset: (outward * cos + onward * (ratio * sin)) * ((1.0 + e) / (1.0 + e * cos)),
            velocity: (onward * (e + cos) - outward * (sin / ratio)) / (1.0 + e),
            mu: at_periapsis.mu,
        }
    }

    fn mean_motion(&self, mu: f64) -> f64 {
        let axis = self.semi_major_axis().abs();
        (mu / axis).sqrt() / axis
    }
}

/// Exact at every quarter turn, so that an inclination of 180° leaves a scene flat.
fn sin_cos(degrees: f64) -> (f64, f64) {
    let (rest, quarters) = libm::remquo(degrees, 90.0);
    let (sin, cos) = libm::sincos(rest.to_radians());
    match quarters.rem_euclid(4) {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}
