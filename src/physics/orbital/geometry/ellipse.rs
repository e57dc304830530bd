//! A closed orbit as a figure: its axes, its foci, and the sectors that are swept in equal times.

use super::conic::Conic;
use super::elements::{Elements, Phase};
use glam::DVec3;
use std::f64::consts::TAU;

/// An ellipse about the focus that the primary is at. Places on it go by the eccentric anomaly.
#[derive(Clone, Copy, Debug)]
pub struct Ellipse {
    /// From the centre to the periapsis.
    pub major: DVec3,
    /// From the centre to a quarter turn on.
    pub minor: DVec3,
    /// The focus is this part of `major` from the centre.
    pub eccentricity: f64,
    at_periapsis: Conic,
    period: f64,
}

/// The part of an ellipse that the line to the focus sweeps between two eccentric anomalies.
#[derive(Clone, Copy, Debug)]
pub struct Sector {
    /// Where it starts and ends.
    pub anomalies: [f64; 2],
    /// The time that it takes.
    pub duration: f64,
    /// Measured from its shape.
    pub area: f64,
}

impl Ellipse {
    /// That of `conic`, if it is closed and no straight fall. A circle counts from its node.
    pub fn of(conic: &Conic) -> Option<Self> {
        let (axis, period) = (conic.semi_major_axis()?, conic.period()?);
        let elements = Elements {
            phase: Phase::MeanAnomaly(0.0),
            ..Elements::of(conic)
        };
        let at_periapsis =
            (elements.periapsis_distance > 0.0).then(|| elements.to_conic(conic.mu))?;
        let [towards, onward] = elements.axes();
        let width = conic.angular_momentum().length() * (axis / conic.mu).sqrt();
        Some(Self {
            major: towards * axis,
            minor: onward * width,
            eccentricity: elements.eccentricity,
            at_periapsis,
            period,
        })
    }

    /// From the focus.
    pub fn centre(&self) -> DVec3 {
        -self.major * self.eccentricity
    }

    /// From the focus.
    pub fn at(&self, anomaly: f64) -> DVec3 {
        let (sin, cos) = libm::sincos(anomaly);
        self.centre() + self.major * cos + self.minor * sin
    }

    /// Undoes [`at`](Self::at), from 0 up to a whole turn.
    pub fn anomaly_of(&self, place: DVec3) -> f64 {
        let part = |axis: DVec3| (place - self.centre()).dot(axis) / axis.length_squared();
        libm::atan2(part(self.minor), part(self.major)).rem_euclid(TAU)
    }

    /// The triangle from the focus to the two places, and the segment that its far side cuts off.
    pub fn area_between(&self, [from, to]: [f64; 2]) -> f64 {
        let normal = self.major.cross(self.minor);
        let triangle = self.at(from).cross(self.at(to)).dot(normal.normalize());
        0.5 * (triangle + normal.length() * (to - from - libm::sin(to - from)))
    }

    /// The `count` sectors of one turn from the periapsis, which take equal times.
    pub fn sectors(&self, count: u8) -> impl Iterator<Item = Sector> {
        let duration = self.period / f64::from(count);
        let mut from = 0.0;
        (1..=count).map(move |index| {
            let to = match index < count {
                true => {
                    self.anomaly_of(self.at_periapsis.after(f64::from(index) * duration).offset)
                }
                false => TAU,
            };
            let anomalies = [std::mem::replace(&mut from, to), to];
            Sector {
                anomalies,
                duration,
                area: self.area_between(anomalies),
            }
        })
    }
}
