//! Reads a document's bodies as additions to a running scene.

use super::bodies::{BodyReader, read_date};
use super::read::{check_orbits, keys};
use crate::runtime::document::compact;
use crate::runtime::document::{Field, Record, Value};
use crate::runtime::{Error, Result};
use crate::scenes::orbits::format::import::faults::OTHER_G;
use crate::scenes::orbits::model::{
    EPHEMERIS_KEYS, G_LIMITS, MAX_BODIES, NamedWorld, Newcomer, PRESETS, World, preset, solar,
};
use std::collections::HashMap;

/// The `bodies` of `document`, with new ids. One that orbits another of them still does. If both
/// have dates, they come from the document's. `time_of` reads a date.
pub fn read_additions(
    document: &Value,
    world: NamedWorld,
    time_of: impl Fn(&str) -> Result<f64>,
) -> Result<Vec<Newcomer>> {
    let root = Field::root(document);
    let fields = root.fields(&keys())?;
    let g = fields.number("G", G_LIMITS)?;
    check_g(g, &world)?;
    let first_id = match fields.choice("preset", &PRESETS)? {
        Some(index) => Some(preset(PRESETS[index])?.bodies.len() as u32),
        None => g.map(|_| 0),
    };
    let date = (fields.get("date")).or(fields
        .get("time")
        .filter(|_| fields.flag("dated") == Ok(Some(true)) || fields.get("preset").is_some()));
    let date = date.map(|date| read_date(&date, time_of)).transpose()?;
    let bodies = renumbered(fields.need("bodies")?.value(), first_id, world.next_id());
    let mut newcomers = read_bodies(bodies, world)?;
    let is_carried = date.is_some() && world.is_sky();
    for newcomer in newcomers.iter_mut().filter(|_| is_carried) {
        let true_centre = (newcomer.centre).and_then(|id| solar::id_of(&world.label(id).name));
        if newcomer.centre.is_some() == true_centre.is_some() {
            (newcomer.epoch, newcomer.true_centre) = (newcomer.epoch.or(date), true_centre);
        }
    }
    Ok(newcomers)
}

/// The newcomers for a list of `bodies`, whose `orbits` are ids or names in `world`.
pub fn read_bodies(bodies: Value, world: NamedWorld) -> Result<Vec<Newcomer>> {
    let document = Record::default().with("bodies", bodies).into();
    let root = Field::root(&document);
    let fields = root.fields(&["bodies"])?;
    let system = world.system();
    let present =
        (system.particles().into_iter()).map(|body| (body.id, world.label(body.id).clone()));
    let mut reader = BodyReader {
        labels: present.collect(),
        next_id: world.next_id(),
        date: world.scales().is_dated.then_some(system.time()),
        inherited: &[],
    };
    let mut newcomers = Vec::new();
    fields.each("bodies", MAX_BODIES, |body| {
        newcomers.push(reader.read(body)?);
        Ok(())
    })?;
    check_orbits(&fields, system.gravity(), &system.particles(), &newcomers)?;
    Ok(newcomers)
}

/// Refuses bodies that were made for a `g` that is not the world's.
pub fn check_g(g: Option<f64>, world: &World) -> Result<()> {
    let own = world.system().g();
    match g {
        Some(g) if (g - own).abs() > solar::G_TOLERANCE * own => Err(other_g(g, own)),
        _ => Ok(()),
    }
}

fn other_g(theirs: f64, own: f64) -> Error {
    let [theirs, own] = [theirs, own].map(|g| compact(&g.into()));
    OTHER_G.of_file(&[&theirs, &own])
}

/// `bodies` without their ids, and with `orbits` pointing at the ids that they get from `next_id`
/// on. Their own ids start at `first_id`, if the document is a scene by itself.
fn renumbered(bodies: &Value, mut first_id: Option<u32>, next_id: u32) -> Value {
    let Value::List(bodies) = bodies else {
        return bodies.clone();
    };
    let (mut by_id, mut by_name) = (HashMap::new(), HashMap::new());
    let renumber = |(body, new_id): (&Value, u32)| {
        let Value::Record(given) = body else {
            return body.clone();
        };
        let mut body = given.clone();
        body.0.retain(|(key, _)| key != "id");
        for key in ["orbits", "partOf", EPHEMERIS_KEYS[1]] {
            let other = match given.get(key) {
                Some(Value::Text(name)) => by_name.get(name).copied(),
                Some(Value::Number(id)) => by_id.get(&(*id as u32)).copied(),
                _ => None,
            };
            body = body.with(key, other);
        }
        if let Some(Value::Number(id)) = given.get("id") {
            first_id = Some(*id as u32);
        }
        by_id.extend(first_id.map(|id| (id, new_id)));
        first_id = first_id.map(|id| id.saturating_add(1));
        if let Some(Value::Text(name)) = given.get("name") {
            by_name.entry(name.clone()).or_insert(new_id);
        }
        body.into()
    };
    bodies
        .iter()
        .zip(next_id..=u32::MAX)
        .map(renumber)
        .collect()
}
