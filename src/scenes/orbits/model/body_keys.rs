//! The keys of a body, which documents, changes and logs share, and what their values may be.

use super::ephemeris::EPHEMERIS_KEYS;
use crate::limits;
use crate::physics::orbital::{Elements, Phase};
use crate::runtime::document::{Fields, Value};
use crate::runtime::{Limits, Result};
use glam::DVec3;
use std::sync::LazyLock;

pub const LABEL_KEYS: [&str; 2] = ["name", "colour"];
pub const AXES: [&str; 3] = ["x", "y", "z"];
pub const SPEEDS: [&str; 3] = ["vx", "vy", "vz"];
pub const STATE_KEYS: &[&str] = [AXES, SPEEDS].as_flattened();
#[rustfmt::skip]
pub const ELEMENT_KEYS: &[&str] = &[
    "a", "q", "e", "i", "periapsis", "meanAnomaly", "trueAnomaly", "sincePeriapsis", "node",
];
/// Those that can be changed.
pub static CHANGE_KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    [
        &LABEL_KEYS,
        &["mass", "radius", "orbits"][..],
        STATE_KEYS,
        ELEMENT_KEYS,
    ]
    .concat()
});
/// Those of a body in a document.
pub static BODY_KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let own = ["id", "catalogue", "epoch", "plane", "partOf"];
    [&own[..], &EPHEMERIS_KEYS, &CHANGE_KEYS].concat()
});

pub const ID: Limits = limits!(0, 4294967295.0);
/// Wider than `spawn` allows, because bodies move and merge beyond that.
pub const ANY: Limits = limits!(-1e70, 1e70);
pub const SIZE: Limits = limits!(0, 1e70);
const ANGLE: Limits = limits!(-1e9, 1e9);

pub fn has_any(body: &Fields, keys: &[&'static str]) -> bool {
    keys.iter().any(|key| body.get(key).is_some())
}

/// Refuses elements beside a state.
pub fn exclude_elements(body: &Fields) -> Result<()> {
    exclude(body, ELEMENT_KEYS, &STATE_KEYS.join(", "))
}

/// Three numbers, each of which is zero if it is absent.
pub fn vector(fields: &Fields, keys: [&'static str; 3], limits: Limits) -> Result<DVec3> {
    let [x, y, z] = keys.map(|key| fields.number(key, limits).map(Option::unwrap_or_default));
    Ok(DVec3::new(x?, y?, z?))
}

pub fn read_elements(body: &Fields) -> Result<Elements> {
    let angle = |key| Ok(body.number(key, ANGLE)?.unwrap_or(0.0));
    let e = body.number("e", limits!(0, 1e9))?.unwrap_or(0.0);
    let length = limits!(1e-30, 1e30);
    // A parabola has neither a semi-major axis nor a mean anomaly.
    if e == 1.0 {
        exclude(body, &["a", "meanAnomaly"], "e = 1")?;
    }
    let periapsis_distance = match body.get("q") {
        Some(q) => exclude(body, &["a"], "q").and_then(|()| q.number(length))?,
        None if e == 1.0 => body.need("q")?.number(length)?,
        None => {
            let a = body.need("a")?;
            // A hyperbola's is negative by convention, and often written without the sign.
            match a.value() {
                Value::Number(axis) if e > 1.0 && length.contains(-axis) => axis * (1.0 - e),
                _ => a.number(length)? * (1.0 - e).abs(),
            }
        }
    };
    let phase = match (body.get("trueAnomaly"), body.get("sincePeriapsis")) {
        (Some(degrees), _) => {
            exclude(body, &["meanAnomaly", "sincePeriapsis"], "trueAnomaly")?;
            Phase::TrueAnomaly(degrees.number(ANGLE)?)
        }
        (None, Some(time)) => {
            exclude(body, &["meanAnomaly"], "sincePeriapsis")?;
            Phase::SincePeriapsis(time.number(limits!(-1e18, 1e18))?)
        }
        (None, None) => Phase::MeanAnomaly(angle("meanAnomaly")?),
    };
    let elements = Elements {
        periapsis_distance,
        eccentricity: e,
        inclination: angle("i")?,
        node: angle("node")?,
        argument_of_periapsis: angle("periapsis")?,
        phase,
    };
    let cause = ["lies beyond the ends of this open orbit"];
    (elements.is_placed().then_some(elements))
        .ok_or_else(|| body.refuse("trueAnomaly", "document-asymptote", &cause))
}

/// Refuses the first of `keys` that is there, since `other` says the same.
pub fn exclude(body: &Fields, keys: &[&'static str], other: &str) -> Result<()> {
    match keys.iter().find(|key| body.get(key).is_some()) {
        Some(key) => {
            Err((body.refuse(key, "document-both", &["does not go with ", other])).with(other))
        }
        None => Ok(()),
    }
}
