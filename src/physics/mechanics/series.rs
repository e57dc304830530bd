//! Polynomials in the time since the last event, with the lowest power first.

use glam::DVec2;

/// The most terms of a series. With these, a spring takes a dozen stretches a period.
pub const TERMS: usize = 14;
/// A length or a speed below this has no direction.
const NOTHING: f64 = 1e-9;
/// The search for a root gains digits as Newton's method does, except on a graze.
const ADVANCEMENTS: usize = 60;

/// A number that changes.
pub type Series = [f64; TERMS];
/// A vector that changes.
pub type Curve = [DVec2; TERMS];

/// The value of `curve` at `time`.
#[inline(never)]
pub fn point(curve: &[DVec2], time: f64) -> DVec2 {
    (curve.iter().rev()).fold(DVec2::ZERO, |sum, &term| sum * time + term)
}

/// The most that `curve` moves away from its start within `span`.
#[inline(never)]
pub fn travel(curve: &[DVec2], span: f64) -> f64 {
    (curve[1..].iter().rev()).fold(0.0, |sum, term| (sum + term.length()) * span)
}

/// The integral over `span` of the series that has `count` of these terms.
#[inline(never)]
pub fn integral(count: usize, span: f64, term: &dyn Fn(usize) -> f64) -> f64 {
    (0..count).rfold(0.0, |sum, power| {
        (sum + term(power) / (power + 1) as f64) * span
    })
}

/// The term of this `power` in the dot product of two curves.
#[inline(never)]
pub fn dot(first: &[DVec2], second: &[DVec2], power: usize) -> f64 {
    let pairs = first[..=power].iter().zip(second[..=power].iter().rev());
    pairs.fold(0.0, |sum, (a, &b)| sum + a.dot(b))
}

/// The term of this `power` in `series` times `curve`.
#[inline(never)]
pub fn scaled(series: &[f64], curve: &[DVec2], power: usize) -> DVec2 {
    let pairs = series[..=power].iter().zip(curve[..=power].iter().rev());
    pairs.fold(DVec2::ZERO, |sum, (&a, &b)| sum + a * b)
}

/// The power of the first term of `curve` that has a direction.
pub fn lead(curve: &[DVec2]) -> Option<usize> {
    (curve.iter()).position(|term| term.length_squared() > NOTHING * NOTHING)
}

/// Fills in the term of this `power` in the `length` of `curve`, which may start from zero.
#[inline(never)]
pub fn extend_length(length: &mut Series, curve: &Curve, power: usize) {
    length[power] = match lead(&curve[..=power]) {
        None => 0.0,
        Some(lead) if lead == power => curve[lead].length(),
        Some(lead) => {
            let inner = (lead + 1..power).map(|at| length[at] * length[power + lead - at]);
            let square = dot(&curve[lead..], &curve[lead..], power - lead);
            (square - inner.sum::<f64>()) / (2.0 * length[lead])
        }
    };
}

/// When within `span` a series first falls to zero.
///
/// This is conservative advancement: the series cannot get there before a parabola does that bends
/// down as hard as it ever can. So no root is missed, however briefly it dips.
#[inline(never)]
pub fn first_root(series: &[f64], span: f64) -> Option<f64> {
    let (mut bend, mut scale) = (0.0, 1.0);
    for (power, &term) in series.iter().enumerate().skip(2) {
        if term < 0.0 {
            bend -= term * scale * (power * (power - 1)) as f64;
        }
        scale *= span;
    }
    let mut time = 0.0;
    for _ in 0..ADVANCEMENTS {
        let (value, slope) = (series.iter().rev()).fold((0.0, 0.0), |(value, slope), term| {
            (value * time + term, slope * time + value)
        });
        if value <= 0.0 {
            break;
        }
        let arrival = (slope * slope + 2.0 * bend * value).sqrt();
        let wait = match slope < 0.0 {
            true => 2.0 * value / (arrival - slope),
            false if bend > 0.0 => (arrival + slope) / bend,
            false => return None,
        };
        time += wait;
        if time > span {
            return None;
        } else if wait <= f64::EPSILON * time {
            break;
        }
    }
    Some(time)
}
