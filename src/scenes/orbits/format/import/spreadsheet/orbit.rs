//! A row's orbit, from whichever elements it has. Those that it has besides are checked against it.

use super::row::{Reading, Row, TOLERANCE, is_small_angle};
use crate::physics::orbital::{Elements, Phase};
use crate::runtime::Result;
use crate::scenes::orbits::format::import::columns::Column::{self, *};
use crate::scenes::orbits::format::import::faults::NO_ORBIT;
use std::f64::consts::TAU;

/// From this eccentricity on, a rounded one says less about the orbit than its axis does.
const NEARLY_OPEN: f64 = 0.999;

/// The sets of columns of which an orbit needs one each, or else has zero for it.
pub const ELEMENTS: [&[Column]; 5] = [
    &[Eccentricity],
    &[Inclination],
    &[Node],
    &[Periapsis, LongitudeOfPeriapsis],
    &[MeanAnomaly, TrueAnomaly, PeriapsisDate, MeanLongitude],
];

/// The elements about a centre whose GM is `mu`, if that is known. Without an `epoch`, the passage of
/// the periapsis becomes that.
pub fn read(row: Row, mu: Option<f64>, epoch: &mut Option<f64>) -> Result<Elements> {
    let [periapsis_distance, eccentricity] = shape(row, mu)?;
    let node = row.needed(Node)?;
    let longitude = row.read(LongitudeOfPeriapsis)?;
    let from_longitude = longitude.map(|angle| angle.giving(angle.value - node));
    let argument = match row.either(row.read(Periapsis)?, from_longitude) {
        Some(angle) => angle.value,
        None => row
            .needed(Periapsis)
            .and(row.needed(LongitudeOfPeriapsis))?,
    };
    let elements = Elements {
        periapsis_distance,
        eccentricity,
        inclination: row.needed(Inclination)?,
        node,
        argument_of_periapsis: argument,
        phase: Phase::MeanAnomaly(0.0),
    };
    with_phase(row, elements, mu, epoch)
}

/// The semi-major axis that goes with a `period`.
pub fn axis_of(period: f64, mu: f64) -> f64 {
    libm::cbrt(mu * (period / TAU) * (period / TAU))
}

/// The periapsis distance and the eccentricity, from any two of those, the apoapsis distance and the
/// axis or the period.
fn shape(row: Row, mu: Option<f64>) -> Result<[f64; 2]> {
    let size =
        |column| -> Result<_> { Ok(row.read(column)?.filter(|size: &Reading| size.value != 0.0)) };
    let (near, stated) = (size(PeriapsisDistance)?, row.read(Eccentricity)?);
    // Catalogues put a meaningless number where an open orbit has neither.
    let is_closed = stated.is_none_or(|e| e.value <= 1.0);
    let stated_far = size(ApoapsisDistance)?;
    let far = stated_far.filter(|_| is_closed);
    let axis = size(SemiMajorAxis)?;
    let period = match mu.filter(|_| is_closed).map(|mu| (size(Period), mu)) {
        Some((Ok(period), mu)) => period.map(|period| period.giving(axis_of(period.value, mu))),
        Some((Err(error), _)) if near.or(far).or(axis).is_none() => return Err(error),
        _ => None,
    };
    let axis = row.either(axis, period);
    // Each pair of distances gives an eccentricity.
    let by_near = axis.zip(near).map(|(a, q)| match is_closed {
        true => (a.giving(1.0 - q.value / a.value), q),
        false => (a.giving(1.0 + q.value / a.value.abs()), q),
    });
    let by_both = (far.zip(near))
        .map(|(far, q)| (far.giving((far.value - q.value) / (far.value + q.value)), q));
    let by_far = (far.zip(axis)).map(|(far, a)| (far.giving(far.value / a.value - 1.0), a));
    let implied = [by_near, by_both, by_far];
    let first = implied.into_iter().flatten().next();
    let e = match (stated, first) {
        (Some(e), Some((better, _))) if e.value.min(better.value) >= NEARLY_OPEN && is_closed => {
            better
        }
        (Some(e), _) => e,
        (None, Some((e, other))) if e.value < 0.0 => {
            return Err(NO_ORBIT.at(row.line(e.place), &[&e.place.text, &other.place.text]));
        }
        (None, Some((e, _))) => e,
        (None, None) => {
            let size = near
                .or(axis)
                .or(far)
                .ok_or_else(|| row.lacks(&Column::SIZES))?;
            size.giving(row.needed(Eccentricity)?)
        }
    };
    for (other, _) in implied.into_iter().flatten() {
        row.check(
            (other.value - e.value).abs() <= TOLERANCE * e.value.max(1.0),
            e,
            other,
        );
    }
    let from_axis = axis.map(|a| match is_closed {
        true => a.giving(a.value * (1.0 - e.value)),
        false => a.giving(a.value.abs() * (e.value - 1.0)),
    });
    let from_far = far.map(|far| {
        // A header in capitals may mean q.
        if near.or(axis).is_none() && far.place.heading.name == "Q" {
            far.place.assume("a + ae");
        }
        far.giving(far.value * (1.0 - e.value) / (1.0 + e.value))
    });
    match (near.or(from_axis).or(from_far), stated_far) {
        (Some(q), _) if (1e-30..1e30).contains(&q.value) && e.value <= 1e9 => {
            Ok([q.value, e.value])
        }
        (Some(q), _) | (_, Some(q)) => {
            Err(NO_ORBIT.at(row.line(q.place), &[&q.place.text, &e.place.text]))
        }
        _ => Err(row.lacks(&Column::SIZES)),
    }
}

fn with_phase(
    row: Row,
    orbit: Elements,
    mu: Option<f64>,
    epoch: &mut Option<f64>,
) -> Result<Elements> {
    let periapsis = orbit.node + orbit.argument_of_periapsis;
    let from_longitude =
        (row.read(MeanLongitude)?).map(|angle| angle.giving(angle.value - periapsis));
    let mean = row.either(row.read(MeanAnomaly)?, from_longitude);
    let (passage, is_dated) = (row.read(PeriapsisDate)?, epoch.is_some());
    let phases = [
        passage.map(|at| {
            (
                at,
                Phase::SincePeriapsis(*epoch.get_or_insert(at.value) - at.value),
            )
        }),
        row.read(TrueAnomaly)?
            .map(|angle| (angle, Phase::TrueAnomaly(angle.value))),
        mean.map(|angle| (angle, Phase::MeanAnomaly(angle.value))),
    ];
    let mut phases = (phases.into_iter().flatten())
        .map(|(reading, phase)| (reading, Elements { phase, ..orbit }));
    let Some((used, elements)) = phases.next() else {
        return match ELEMENTS[4].iter().any(|&column| row.layout.has(column)) {
            true => Err(row.lacks(ELEMENTS[4])),
            false => Ok(orbit),
        };
    };
    if !elements.is_placed() {
        let headings = [&used.place.text, row.layout.title(Eccentricity)];
        return Err(NO_ORBIT.at(row.line(used.place), &headings));
    }
    // An anomaly without its date says nothing about the passage.
    if let Some(mu) = mu.filter(|_| orbit.eccentricity < 1.0 && (is_dated || passage.is_none())) {
        for (other, its_own) in phases {
            let gap = its_own.mean_anomaly(mu) - elements.mean_anomaly(mu);
            row.check(is_small_angle(gap), used, other);
        }
    }
    Ok(elements)
}
