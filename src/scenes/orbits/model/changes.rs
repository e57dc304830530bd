//! Reads changes to a body, which have the keys of a body in a document.

use super::body_keys::{
    AXES, CHANGE_KEYS, ELEMENT_KEYS, ID, SPEEDS, STATE_KEYS, exclude_elements, has_any,
    read_elements,
};
use super::orbit::{Orbit, conic_about, with_moons};
use super::setup::COLUMNS;
use crate::limits;
use crate::physics::orbital::{Conic, Elements, Particle, System};
use crate::runtime::Result;
use crate::runtime::document::{Field, Fields, Record, Value};
use glam::DVec3;

/// Which bodies lie inside an orbit depends on that orbit, so it is set again this often.
const PASSES: usize = 3;

/// What becomes of `old`, and of its moons if they come along, with the keys in `changes`. All else
/// about it stays as it is. Its `orbits` is an id.
pub fn changed(old: Particle, changes: &Value, system: &System) -> Result<Vec<Particle>> {
    let root = Field::root(changes);
    let fields = root.fields(&CHANGE_KEYS)?;
    let mut body = Particle {
        mass: fields.number("mass", COLUMNS[4].1)?.unwrap_or(old.mass),
        radius: fields.number("radius", COLUMNS[5].1)?.unwrap_or(old.radius),
        ..old
    };
    let centre = fields.get("orbits").map(|field| {
        let id = field.whole(ID).ok().filter(|&id| id != old.id);
        let found = id.and_then(|id| system.particle(id));
        found.ok_or_else(|| {
            field.refuse(
                "document-body",
                &["must be the name or the id of another body"],
            )
        })
    });
    let centre = centre.transpose()?;
    let bodies = if has_any(&fields, STATE_KEYS) {
        exclude_elements(&fields)?;
        let origin = centre.unwrap_or_default();
        let vector = |keys: &[&'static str], column: usize, from: DVec3, mut vector: DVec3| {
            for (axis, key) in keys.iter().enumerate() {
                let given = fields.number(key, COLUMNS[column].1)?;
                vector[axis] = given.map_or(vector[axis], |part| from[axis] + part);
            }
            Ok(vector)
        };
        body.position = vector(&AXES, 0, origin.position, body.position)?;
        body.velocity = vector(&SPEEDS, 2, origin.velocity, body.velocity)?;
        vec![body]
    } else if has_any(&fields, ELEMENT_KEYS) {
        in_orbit(&fields, body, centre, system)?
    } else {
        Vec::from_iter((body != old).then_some(body))
    };
    match bodies.iter().all(Particle::is_sound) {
        true => Ok(bodies),
        false => Err(root.refuse("document-far", &["holds numbers too large to compute with"])),
    }
}

/// `body` and its moons on the orbit that `fields` ask for, about `centre` or else its primary.
fn in_orbit(
    fields: &Fields,
    body: Particle,
    centre: Option<Particle>,
    system: &System,
) -> Result<Vec<Particle>> {
    let (mut massive, g) = (system.massive(), system.g());
    let own = Orbit::of(&body, &massive, g).map(|orbit| orbit.primary);
    let massless = || {
        fields.refuse(
            "orbits",
            "document-massless",
            &["must be a body that attracts it"],
        )
    };
    let centre = centre.or(own).ok_or_else(massless)?;
    let mut group = with_moons(&body, own.as_ref(), &system.particles());
    group.retain(|moon| moon.id != centre.id);
    // Elements read back as they were typed, since they are set in the way that they are told.
    let mut conic_of = |group: &[Particle]| {
        for moved in group {
            (massive.iter_mut().filter(|old| old.id == moved.id)).for_each(|old| *old = *moved);
        }
        let orbit = Orbit::of(&group[0], &massive, g).filter(|orbit| orbit.primary.id == centre.id);
        orbit.map_or_else(|| conic_about(&group[0], &centre, g), |orbit| orbit.conic)
    };
    let before = Some(conic_of(&group))
        .filter(|conic| conic.mu > 0.0)
        .ok_or_else(massless)?;
    let keys = completed(fields, &before).into();
    let elements = read_elements(&Field::root(&keys).fields(&[])?)?;
    for _ in 0..PASSES {
        let now = conic_of(&group);
        let wanted = elements.to_conic(now.mu);
        for moved in &mut group {
            moved.position += wanted.offset - now.offset;
            moved.velocity += wanted.velocity - now.velocity;
        }
    }
    Ok(group)
}

/// The elements in `fields`, and for the rest those of `conic`. A closed orbit that gets another
/// closed shape keeps its semi-major axis, and any other its periapsis.
fn completed(fields: &Fields, conic: &Conic) -> Record {
    let old = Elements::of(conic);
    let lacks = |keys: &[&'static str]| !has_any(fields, keys);
    let e = fields.number("e", limits!(0, 1e9)).ok().flatten();
    // A semi-major axis without an eccentricity asks for a closed orbit.
    let is_closing = conic.semi_major_axis().is_none()
        && fields
            .number("a", limits!(0, 1e30))
            .is_ok_and(|a| a.is_some());
    let axis = (conic.semi_major_axis()).filter(|_| e.is_some_and(|e| e < 1.0));
    let e = e.unwrap_or(if is_closing { 0.0 } else { old.eccentricity });
    let anomaly = old.true_anomaly(conic);
    let is_placed = 1.0 + e * libm::cos(anomaly.to_radians()) > 0.0;
    let keeps_phase = is_placed && lacks(&["meanAnomaly", "sincePeriapsis"]);
    let kept = Record::default()
        .with("e", e)
        .with("a", axis.filter(|_| lacks(&["q"])))
        .with(
            "q",
            (axis.is_none() && lacks(&["a"])).then_some(old.periapsis_distance),
        )
        .with("i", old.inclination)
        .with("node", old.node)
        .with("periapsis", old.argument_of_periapsis)
        .with("trueAnomaly", keeps_phase.then_some(anomaly));
    (ELEMENT_KEYS.iter()).fold(kept, |keys, key| {
        keys.with(key, fields.get(key).map(|field| field.value().clone()))
    })
}
