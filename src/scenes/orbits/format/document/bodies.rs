//! Reads a document's list of bodies: by state, by elements or from the catalogue.

use crate::limits;
use crate::physics::orbital::Particle;
use crate::runtime::Result;
use crate::runtime::document::{Field, Fields, Value};
use crate::scenes::orbits::format::import::Column;
use crate::scenes::orbits::model::body_keys::{
    ANY, AXES, BODY_KEYS, ELEMENT_KEYS, ID, SIZE, STATE_KEYS, exclude, exclude_elements, has_any,
    vector,
};
use crate::scenes::orbits::model::catalogue::{self, CATALOGUE};
use crate::scenes::orbits::model::{
    DATE_LIMITS, Label, Labels, Newcomer, Placement, read_ephemeris, solar, time_of,
};
use glam::DVec3;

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
        let body = body.fields(&BODY_KEYS)?;
        let id = body.id(&mut self.next_id)?;
        let mut newcomer = match body.get("catalogue") {
            Some(name) => self.catalogued(&body, &name, id)?,
            None => self.placed(&body, id)?,
        };
        newcomer.label = Label::read(&body, id, newcomer.label)?;
        newcomer.mass = body.number("mass", ANY)?.unwrap_or(newcomer.mass);
        newcomer.radius = body.number("radius", SIZE)?.unwrap_or(newcomer.radius);
        if newcomer.epoch.is_some() {
            newcomer.true_centre = self.true_id(newcomer.centre);
        }
        self.labels.push(id, newcomer.label.clone());
        Ok(newcomer)
    }

    /// The id that `field` gives, or that of the body which it names.
    pub fn body(&self, field: &Field) -> Result<u32> {
        let cause = ["must be the name or the id of a body"];
        match field.value() {
            Value::Text(name) => (self.labels.id_of(name, |_| true))
                .ok_or_else(|| field.refuse("document-body", &cause)),
            _ => field.whole(ID),
        }
    }

    fn catalogued(&self, body: &Fields, name: &Field, id: u32) -> Result<Newcomer> {
        let index = catalogue::index_of(name.text()?).or_else(|_| name.choice(&CATALOGUE))?;
        let placing = [STATE_KEYS, ELEMENT_KEYS, &["orbits", "epoch"]].concat();
        exclude(body, &placing, "catalogue")?;
        let sun = self.date.and(self.labels.id_of("Sun", |_| true));
        match catalogue::obstacle(index, sun, self.date.unwrap_or(0.0)) {
            Some((code, cause)) => Err(name.refuse(code, &[cause])),
            None => Ok(catalogue::newcomer(index, id, sun)),
        }
    }

    fn placed(&self, body: &Fields, id: u32) -> Result<Newcomer> {
        let centre = body
            .get("orbits")
            .map(|field| self.earlier_body(&field))
            .transpose()?;
        let inherited = self.inherited.get(id as usize);
        if !has_any(body, STATE_KEYS) {
            check_synonyms(body)?;
        }
        match (centre, has_any(body, STATE_KEYS)) {
            (Some(_), true) => exclude_elements(body)?,
            (None, false) if has_any(body, &["a", "q"]) => _ = body.need("orbits")?,
            (None, _) if inherited.is_none() => _ = body.need("mass")?,
            _ => {}
        }
        Ok(Newcomer {
            id,
            label: inherited
                .map_or_else(|| Label::new("", id as usize), |(_, label)| label.clone()),
            mass: inherited.map_or(0.0, |(body, _)| body.mass),
            radius: inherited.map_or(0.0, |(body, _)| body.radius),
            centre,
            placement: Placement::read(body, centre.is_some())?,
            true_centre: None,
            replaces: None,
            part_of: (body.get("partOf").map(|planet| self.earlier_body(&planet))).transpose()?,
            ephemeris: read_ephemeris(body, &|centre| self.earlier_body(centre))?,
            epoch: body
                .get("epoch")
                .map(|epoch| self.epoch(&epoch, centre))
                .transpose()?,
        })
    }

    /// The id that the body `id` has in the true solar system.
    fn true_id(&self, id: Option<u32>) -> Option<u32> {
        solar::id_of(&self.labels.get(id?).name)
    }

    pub fn earlier_body(&self, field: &Field) -> Result<u32> {
        let id = self.body(field)?;
        let cause = ["must be the name or the id of a body"];
        (self.labels.find(id).map(|_| id)).ok_or_else(|| field.refuse("document-body", &cause))
    }

    fn epoch(&self, epoch: &Field, centre: Option<u32>) -> Result<f64> {
        if self.date.is_none() || centre.is_some() != self.true_id(centre).is_some() {
            return Err(epoch.refuse("catalogue-sky", &[catalogue::NEEDS_SKY]));
        }
        read_date(epoch, time_of)
    }
}

/// Refuses an element under the name that a spreadsheet or `describe` has for it. It would be dropped.
fn check_synonyms(body: &Fields) -> Result<()> {
    use Column::*;
    for given in body.keys().filter(|key| !BODY_KEYS.contains(key)) {
        let meant: &[&str] = match Column::named(given).map(|(column, _)| column) {
            Some(SemiMajorAxis | Period | ApoapsisDistance) => &["a", "q"],
            Some(PeriapsisDistance) => &["q", "a"],
            Some(Eccentricity) => &["e"],
            Some(Inclination) => &["i"],
            Some(Node) => &["node"],
            Some(Periapsis | LongitudeOfPeriapsis) => &["periapsis"],
            Some(MeanAnomaly | MeanLongitude | TrueAnomaly | PeriapsisDate) => {
                &["meanAnomaly", "trueAnomaly", "sincePeriapsis"]
            }
            Some(Orbits) => &["orbits"],
            Some(Gm) => &["mass"],
            _ => continue,
        };
        if let Some(field) = body.get(given).filter(|_| !has_any(body, meant)) {
            return Err(field.mistaken_for(meant[0]));
        }
    }
    Ok(())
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
