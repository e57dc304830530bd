//! Kepler's equation in the universal anomaly, which serves ellipses, parabolas, hyperbolas and
//! straight falls alike. It is written in Stumpff's functions, and solved by Newton's method within
//! a shrinking bracket.

/// The series of Stumpff's functions is summed below this argument, and doubled up from there.
const SERIES_RANGE: f64 = 0.1;
/// Newton's method squares its error, so a change of this part leaves only rounding.
const CONVERGED: f64 = 1e-10;
/// Enough to bisect the whole range of `f64`. Newton's method mostly needs five.
const MAX_ITERATIONS: usize = 2200;

/// Kepler's equation from one point of an orbit.
#[derive(Clone, Copy, Debug)]
pub struct KeplerEquation {
    /// The distance at that point.
    pub distance: f64,
    /// The position dotted with the velocity there.
    pub radial: f64,
    /// GM over the semi-major axis: positive for an ellipse.
    pub beta: f64,
    pub mu: f64,
}

impl KeplerEquation {
    /// The time taken to reach `anomaly`, and the distance there, which is that time's derivative.
    pub fn time_and_distance(&self, anomaly: f64) -> (f64, f64) {
        let [g0, g1, g2, g3] = self.g_functions(anomaly);
        (
            self.distance * g1 + self.radial * g2 + self.mu * g3,
            self.distance * g0 + self.radial * g1 + self.mu * g2,
        )
    }

    /// The anomaly that is reached after `time`, which is not negative.
    pub fn solve(&self, time: f64) -> f64 {
        debug_assert!(time >= 0.0 || time.is_nan());
        let (mut low, mut high) = (0.0, f64::INFINITY);
        let mut anomaly = (time / self.distance).min(libm::cbrt(6.0 * time / self.mu));
        let mut last_change = f64::INFINITY;
        for _ in 0..MAX_ITERATIONS {
            let (reached, distance) = self.time_and_distance(anomaly);
            // An overflow, far along a hyperbola, counts as too far.
            match reached <= time {
                true => low = anomaly,
                false => high = anomaly,
            }
            let newton = anomaly + (time - reached) / distance;
            let change = (newton - anomaly).abs();
            if change <= CONVERGED * anomaly {
                return newton;
            }
            let is_progress = change < 0.5 * last_change || high.is_infinite();
            let next = match is_progress && low < newton && newton < high {
                true => newton,
                false => (0.5 * (low + high)).min(2.0 * anomaly),
            };
            if next == anomaly {
                break;
            }
            (last_change, anomaly) = ((next - anomaly).abs(), next);
        }
        anomaly
    }

    /// Stumpff's c₀ to c₃ of β times the anomaly squared, each times that power of the anomaly.
    pub fn g_functions(&self, anomaly: f64) -> [f64; 4] {
        let square = anomaly * anomaly;
        let (mut z, mut doublings) = (self.beta * square, 0);
        while z.abs() > SERIES_RANGE && z.is_finite() {
            (z, doublings) = (0.25 * z, doublings + 1);
        }
        let series = |first: u8| {
            let term = |sum: f64, n: u8| {
                let n = f64::from(first + 2 * n);
                1.0 - z * sum * (1.0 / (n * (n - 1.0)))
            };
            [6, 5, 4, 3, 2, 1].into_iter().fold(1.0, term)
        };
        let (mut c2, mut c3) = (series(2) / 2.0, series(3) / 6.0);
        let (mut c0, mut c1) = (1.0 - z * c2, 1.0 - z * c3);
        for _ in 0..doublings {
            (c3, c2) = (0.25 * (c2 + c0 * c3), 0.5 * c1 * c1);
            z *= 4.0;
            (c1, c0) = (c0 * c1, 1.0 - z * c2);
        }
        [c0, c1 * anomaly, c2 * square, c3 * square * anomaly]
    }
}
