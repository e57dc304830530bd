use super::kepler::KeplerEquation;
use crate::orbital::plain::plain;
use glam::{DMat3, DVec3};
use std::f64::consts::TAU;

/// A body is at an apsis within this part of its period.
const AT_APSIS: f64 = 1e-6;
/// An axis of this many times the body's distance is only the rounding of a parabola's energy.
const PARABOLIC: f64 = 1e10;

/// The orbit that one body would keep about another if nothing else pulled, and its place on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conic {
    /// Where the body is, from the other.
    pub offset: DVec3,
    /// How it moves, as seen from the other.
    pub velocity: DVec3,
    /// G times the sum of the masses.
    pub mu: f64,
}

plain!(Conic {
    offset,
    velocity,
    mu
});

impl Conic {
    /// Points at the periapsis, and is as long as the eccentricity.
    pub fn eccentricity(&self) -> DVec3 {
        self.velocity.cross(self.angular_momentum()) / self.mu - self.offset / self.offset.length()
    }

    /// Per unit of mass.
    pub fn angular_momentum(&self) -> DVec3 {
        self.offset.cross(self.velocity)
    }

    /// The angle in degrees between the orbit and the xy plane: over 90 if it runs clockwise.
    pub fn inclination(&self) -> f64 {
        let normal = self.angular_momentum();
        libm::atan2(normal.truncate().length(), normal.z + 0.0).to_degrees()
    }

    /// The same orbit against other `axes`, which are given as columns.
    pub fn against(&self, axes: DMat3) -> Self {
        Self {
            offset: axes.transpose() * self.offset,
            velocity: axes.transpose() * self.velocity,
            mu: self.mu,
        }
    }

    /// Half the long axis: negative for a hyperbola, and infinite for a parabola.
    pub fn signed_semi_major_axis(&self) -> f64 {
        let here = self.equation();
        match self.mu / here.beta {
            axis if axis.abs() > PARABOLIC * here.distance => f64::INFINITY,
            axis => axis,
        }
    }

    /// Half the long axis, if the orbit is closed.
    pub fn semi_major_axis(&self) -> Option<f64> {
        let axis = self.signed_semi_major_axis();
        (self.mu > 0.0 && axis > 0.0 && axis.is_finite()).then_some(axis)
    }

    /// For a closed orbit, the two radii from its centre, to the body and to a quarter turn on,
    /// of which the ellipse is the cosine times the one plus the sine times the other.
    pub fn conjugate_axes(&self) -> Option<[DVec3; 2]> {
        let axis = self.semi_major_axis()?;
        let onward = self.velocity * (self.offset.length() * (axis / self.mu).sqrt());
        Some([self.offset + self.eccentricity() * axis, onward])
    }

    /// The time of one revolution, if the orbit is closed.
    pub fn period(&self) -> Option<f64> {
        let axis = self.semi_major_axis()?;
        Some(TAU * axis * (axis / self.mu).sqrt())
    }

    /// The least distance.
    pub fn periapsis(&self) -> f64 {
        let semi_latus_rectum = self.angular_momentum().length_squared() / self.mu;
        semi_latus_rectum / (1.0 + self.eccentricity().length())
    }

    /// The greatest distance, if the orbit is closed.
    pub fn apoapsis(&self) -> Option<f64> {
        Some(2.0 * self.semi_major_axis()? - self.periapsis())
    }

    /// The time since the nearest passage of the periapsis: negative on the way there.
    pub fn time_since_periapsis(&self) -> f64 {
        let here = self.equation();
        let root = here.beta.abs().sqrt();
        // Both are GM times the eccentricity, times the sine or cosine of the eccentric anomaly.
        let (sine, cosine) = (here.radial * root, here.mu - here.beta * here.distance);
        let anomaly = match here.beta {
            0.0 => here.radial / here.mu,
            0.0.. => libm::atan2(sine, cosine) / root,
            _ => libm::asinh(sine / (self.mu * self.eccentricity().length())) / root,
        };
        let from_periapsis = KeplerEquation {
            distance: self.periapsis(),
            radial: 0.0,
            ..here
        };
        from_periapsis.time_and_distance(anomaly).0
    }

    /// The times until it next passes the periapsis, and the apoapsis. A body that is at one has a
    /// whole turn to go. On an open orbit the first may be negative.
    pub fn times_to_apsides(&self) -> [Option<f64>; 2] {
        let since = self.time_since_periapsis();
        let Some(period) = self.period() else {
            return [Some(-since), None];
        };
        let until =
            |part: f64| period * ((part - since / period - AT_APSIS).rem_euclid(1.0) + AT_APSIS);
        [Some(until(0.0)), Some(until(0.5))]
    }

    /// The same orbit `time` later, by Gauss's f and g functions. A head-on fall comes back the way
    /// it went, as ever narrower ellipses do.
    pub fn after(&self, time: f64) -> Self {
        if time < 0.0 {
            return self.reversed().after(-time).reversed();
        }
        let time = self.period().map_or(time, |period| time % period);
        let equation = self.equation();
        let (start, radial, mu) = (equation.distance, equation.radial, self.mu);
        let [g0, g1, g2, _] = equation.g_functions(equation.solve(time));
        let end = start * g0 + radial * g1 + mu * g2;
        let (f, g) = (1.0 - mu * g2 / start, start * g1 + radial * g2);
        let (f_rate, g_rate) = (-mu * g1 / (start * end), (start * g0 + radial * g1) / end);
        Self {
            offset: self.offset * f + self.velocity * g,
            velocity: self.offset * f_rate + self.velocity * g_rate,
            mu,
        }
    }

    fn reversed(&self) -> Self {
        Self {
            velocity: -self.velocity,
            ..*self
        }
    }

    fn equation(&self) -> KeplerEquation {
        let distance = self.offset.length();
        KeplerEquation {
            distance,
            radial: self.offset.dot(self.velocity),
            beta: 2.0 * self.mu / distance - self.velocity.length_squared(),
            mu: self.mu,
        }
    }
}
