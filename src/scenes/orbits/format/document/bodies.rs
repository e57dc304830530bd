//! Reads a document's list of bodies: by state, by elements or from the catalogue.

use crate::limits;
use crate::physics::orbital::{Elements, Particle, Phase};
use crate::runtime::document::{Field, Fields, MAX_NAME, Value};
use crate::runtime::{Limits, Result};
use crate::scenes::orbits::model::arrivals::{Newcomer, Placement};
use crate::scenes::orbits::model::calendar::{DATE_LIMITS, time_of};
use crate::scenes::orbits::model::catalogue::{self, CATALOGUE, ENTRIES};
use crate::scenes::orbits::model::label::{Label, Labels};
use crate::scenes::orbits::model::solar;
use glam::DVec3;

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "id", "name", "colour", "mass", "radius", "catalogue", "epoch", "orbits",
    "x", "y", "z", "vx", "vy", "vz",
    "a", "q", "e", "i", "node", "periapsis", "meanAnomaly", "trueAnomaly", "sincePeriapsis", "plane",
];
pub const STATE_KEYS: [&str; 6] = ["x", "y", "z", "vx", "vy", "vz"];
#[rustfmt::skip]
pub const ELEMENT_KEYS: [&str; 9] = [
    "a", "q", "e", "i", "periapsis", "meanAnomaly", "trueAnomaly", "sincePeriapsis", "node",
];

pub const AXES: [&str; 3] = ["x", "y", "z"];

/// Wider than `spawn` allows, because bodies move and merge beyond that.
pub const ANY: Limits = limits!(-1e70, 1e70);
pub const SIZE: Limits = limits!(0, 1e70);
const ANGLE: Limits = limits!(-1e9, 1e9);

/// Reads bodies one after another, each of which may refer to those before it.
pub struct BodyReader<'a> {
    /// Of the bodies in the scene, and of those read so far.
    pub labels: Labels,
    pub next_id: u32,
    /// The time at which they join the scene, if that has dates.
    pub date: Option<f64>,
    /// A body with the id of one of these has its name, mass and radius, unless it gives its own.
    pub inherited: &'a [(Particle, Label)],
}

impl BodyReader<'_> {
    pub fn read(&mut self, body: &Field) -> Result<Newcomer> {
        let body = body.fields(KEYS)?;
        let id = body.id(&mut self.next_id)?;
        let mut newcomer = match body.get("catalogue") {
            Some(name) => self.catalogued(&body, &name, id)?,
            None => self.placed(&body, id)?,
        };
        if body.get("name").is_some() {
            newcomer.label = Label::new(&body.label("name", MAX_NAME)?, id as usize);
        }
        if let Some(colour) = body.colour("colour")? {
            newcomer.label.colour = colour.colour().rgb;
        }
        newcomer.mass = body.number("mass", ANY)?.unwrap_or(newcomer.mass);
        newcomer.radius = body.number("radius", SIZE)?.unwrap_or(newcomer.radius);
        self.labels.push(id, newcomer.label.clone());
        Ok(newcomer)
    }

    /// The id that `field` gives, or that of the body which it names.
    pub fn body(&self, field: &Field) -> Result<u32> {
        let cause = ["must be the name or the id of a body"];
        match field.value() {
            Value::Text(name) => (self.labels.id_of(name, |_| true))
                .ok_or_else(|| field.refuse("document-body", &cause)),
            _ => field.whole(limits!(0, 4294967295.0)),
        }
    }

    fn catalogued(&self, body: &Fields, name: &Field, id: u32) -> Result<Newcomer> {
        let known = CATALOGUE.iter().position(|known| {
            name.text()
                .is_ok_and(|name| known.eq_ignore_ascii_case(name))
        });
        let index = known.map_or_else(|| name.choice(&CATALOGUE), Ok)?;
        let keys = STATE_KEYS
            .iter()
            .chain(&ELEMENT_KEYS)
            .chain(&["orbits", "epoch"]);
        exclude(body, keys, "catalogue")?;
        let sky = self.labels.id_of("Sun", |_| true).zip(self.date);
        let (sun, date) =
            sky.ok_or_else(|| name.refuse("catalogue-sky", &[catalogue::NEEDS_SKY]))?;
        if date < ENTRIES[index].valid_from {
            return Err(name.refuse("catalogue-early", &[catalogue::TOO_EARLY]));
        }
        Ok(catalogue::newcomer(index, id, sun))
    }

    fn placed(&self, body: &Fields, id: u32) -> Result<Newcomer> {
        let centre = body
            .get("orbits")
            .map(|field| self.earlier_body(&field))
            .transpose()?;
        let inherited = self.inherited.get(id as usize);
        let has_state = STATE_KEYS.iter().any(|key| body.get(key).is_some());
        let placement = if centre.is_some() && !has_state {
            let elements = read_elements(body)?;
            match body.choice("plane", &["xy", "equator"])? {
                Some(1) => Placement::EquatorialElements(elements),
                _ => Placement::Elements(elements),
            }
        } else {
            if centre.is_some() {
                exclude(body, ELEMENT_KEYS.iter(), "x, y, z, vx, vy, vz")?;
            } else if !has_state && (body.get("a").or(body.get("q"))).is_some() {
                body.need("orbits")?;
            } else if inherited.is_none() {
                body.need("mass")?;
            }
            Placement::State(
                vector(body, ["x", "y", "z"], ANY)?,
                vector(body, ["vx", "vy", "vz"], ANY)?,
            )
        };
        Ok(Newcomer {
            id,
            label: inherited
                .map_or_else(|| Label::new("", id as usize), |(_, label)| label.clone()),
            mass: inherited.map_or(0.0, |(body, _)| body.mass),
            radius: inherited.map_or(0.0, |(body, _)| body.radius),
            centre,
            placement,
            replaces: None,
            epoch: body
                .get("epoch")
                .map(|epoch| self.epoch(&epoch, centre))
                .transpose()?,
        })
    }

    fn earlier_body(&self, field: &Field) -> Result<u32> {
        let id = self.body(field)?;
        let known = self.labels.all().binary_search_by_key(&id, |(id, _)| *id);
        let cause = ["must be the name or the id of a body"];
        (known.map(|_| id)).map_err(|_| field.refuse("document-body", &cause))
    }

    fn epoch(&self, epoch: &Field, centre: Option<u32>) -> Result<f64> {
        let is_in_sky = |id| solar::id_of(&self.labels.get(id).name).is_some();
        if self.date.is_none() || !centre.is_none_or(is_in_sky) {
            return Err(epoch.refuse("catalogue-sky", &[catalogue::NEEDS_SKY]));
        }
        read_date(epoch, time_of)
    }
}

/// The time of a date, which `time_of` reads, or a number of seconds since J2000.
pub fn read_date(field: &Field, time_of: impl Fn(&str) -> Result<f64>) -> Result<f64> {
    let cause = ["must be a date such as \"2030-05-01\" or \"2030-05-01T18:30Z\""];
    match field.value() {
        Value::Number(_) => field.number(DATE_LIMITS),
        _ => time_of(field.text()?).map_err(|_| field.refuse("document-date", &cause)),
    }
}

pub fn read_point(point: &Field) -> Result<DVec3> {
    vector(&point.fields(&AXES)?, AXES, limits!(-1e80, 1e80))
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
        exclude(body, ["a", "meanAnomaly"].iter(), "e = 1")?;
    }
    let periapsis_distance = match body.get("q") {
        Some(q) => exclude(body, ["a"].iter(), "q").and_then(|()| q.number(length))?,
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
            exclude(
                body,
                ["meanAnomaly", "sincePeriapsis"].iter(),
                "trueAnomaly",
            )?;
            Phase::TrueAnomaly(degrees.number(ANGLE)?)
        }
        (None, Some(time)) => {
            exclude(body, ["meanAnomaly"].iter(), "sincePeriapsis")?;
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
pub fn exclude<'a>(
    body: &Fields<'a>,
    mut keys: impl Iterator<Item = &'a &'a str>,
    other: &str,
) -> Result<()> {
    match keys.find(|key| body.get(key).is_some()) {
        Some(key) => {
            Err((body.refuse(key, "document-both", &["does not go with ", other])).with(other))
        }
        None => Ok(()),
    }
}
