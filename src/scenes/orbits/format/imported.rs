//! Turns what a file holds into a scene, or into a document's bodies for the scene that there is.

use super::import::faults::*;
use super::import::{Centre, Entry, Import};
use crate::physics::orbital::{Ephemeris, Particle};
use crate::runtime::document::{Record, Value};
use crate::runtime::{Error, Result};
use crate::scenes::orbits::model::names::english;
use crate::scenes::orbits::model::{
    Label, MAX_BODIES, NamedWorld, PRESETS, Placement, Setup, solar, write_ephemeris,
};
use crate::view::{Colour, CssColour};

impl Import {
    /// The scene, if every body has its place from the origin and no date.
    pub fn to_setup(&self) -> Option<Setup> {
        let body = |(id, entry): (u32, &Entry)| {
            let (Placement::State(position, velocity), Centre::Origin, None) =
                (entry.placement, &entry.centre, entry.epoch)
            else {
                return None;
            };
            let mut label = Label::new(&entry.name, id as usize);
            label.colour = entry.colour.unwrap_or(label.colour);
            let (mass, radius) = (entry.mass, entry.radius);
            Some((
                Particle {
                    id,
                    position,
                    velocity,
                    mass,
                    radius,
                },
                label,
            ))
        };
        Some(Setup {
            bodies: (0..).zip(&self.entries).map(body).collect::<Option<_>>()?,
            view_radius: self.view_radius,
            ..Setup::new(self.g.unwrap_or(solar::G))
        })
    }

    /// The keys of a document. Bodies that belong in the solar system come with it, at their latest
    /// epoch or else at `date`.
    pub(crate) fn make_document(&mut self, date: f64) -> Result<Record> {
        let epoch = self
            .entries
            .iter()
            .filter_map(|entry| entry.epoch)
            .reduce(f64::max);
        if self.needs_sky {
            let sky = solar::solar_system();
            let bodies = self.make_bodies(sky.bodies.len() as u32, true, solar::id_of)?;
            let keys = Record::default().with("preset", PRESETS[0]);
            return Ok(keys
                .with("time", epoch.unwrap_or(date))
                .with("bodies", Value::from_iter(bodies)));
        }
        let bodies = self.make_bodies(0, false, |_| None)?;
        let keys = Record::default().with("time", epoch);
        if let Some(ids) = epoch.and_then(|_| self.ids_in_sky()) {
            let numbered = (bodies.into_iter().zip(ids)).map(|(body, id)| body.with("id", id));
            let keys = keys.with("basedOn", PRESETS[0]).with("inherit", true);
            return Ok(keys.with("bodies", Value::from_iter(numbered)));
        }
        if epoch.is_some()
            && self
                .entries
                .iter()
                .any(|entry| english(&entry.name) == "Earth")
        {
            self.notes.push(PLAIN_GRAVITY.of_file(&[]));
        }
        Ok((keys.with("G", self.g.unwrap_or(solar::G)))
            .with("dated", epoch.is_some())
            .with("bodies", Value::from_iter(bodies)))
    }

    /// If this is our own export of the solar system, the ids under which its laws know the bodies.
    /// Its masses give it away, to the last digit.
    fn ids_in_sky(&self) -> Option<Vec<u32>> {
        let sky = solar::solar_system().particles();
        let by_mass = |entry: &Entry| sky.iter().find(|body| body.mass == entry.mass);
        let first = &self.entries[..self.entries.len().min(sky.len())];
        let is_ours = self.g == Some(solar::G) && first.iter().filter_map(by_mass).count() > 2;
        let known = |entry: &Entry| {
            by_mass(entry)
                .map(|body| body.id)
                .or(solar::id_of(&entry.name))
        };
        let last_known = first.iter().rposition(|entry| known(entry).is_some())?;
        let mut next = 0;
        let id_of = |(index, entry): (usize, &Entry)| {
            let usual = if index <= last_known {
                known(entry)
            } else {
                Some(sky.len() as u32)
            };
            next = next.max(usual.unwrap_or(0)) + 1;
            next - 1
        };
        is_ours.then(|| self.entries.iter().enumerate().map(id_of).collect())
    }

    /// The date to go to, if the time `now` lies outside a table: that on which the latest begins.
    pub(crate) fn date_to_show(&self, now: f64) -> Option<f64> {
        let spans = self
            .entries
            .iter()
            .filter_map(|entry| match entry.rows[..] {
                [first, .., last] => Some((first.time, last.time)),
                _ => None,
            });
        let is_outside = spans
            .clone()
            .any(|(first, last)| now < first || now >= last);
        (spans.map(|(first, _)| first).reduce(f64::max)).filter(|_| is_outside)
    }

    /// The refusal of one of the bodies that were made, by its line. The file has no such keys as
    /// `error` names.
    pub(crate) fn at_its_line(&self, error: Error) -> Error {
        let path = error.details.first().map_or("", String::as_str);
        let index = (path.split(['[', ']']).nth(1)).and_then(|index| index.parse::<u32>().ok());
        let fault = match error.code {
            "catalogue-sky" => DATED_PRIMARY,
            "document-massless" => MASSLESS,
            _ => TOO_FAR,
        };
        match self.entries.get(index.unwrap_or(0) as usize) {
            Some(entry) if error.code == "document-long" => {
                MANY.at(entry.line, &[&MAX_BODIES.to_string()])
            }
            Some(entry) => fault.at(entry.line, &[]),
            None => error,
        }
    }

    /// Whether these are bodies that cannot stand alone, and `world` has what they need.
    pub(crate) fn belongs_in(&self, world: NamedWorld) -> bool {
        let fits = |entry: &Entry| {
            entry.epoch.is_none()
                && !matches!(&entry.centre, Centre::Named(name) if world.id_of(name).is_none())
        };
        self.needs_sky && (world.is_sky() || self.entries.iter().all(fits))
    }

    /// Whether they are known by their names and dates, as bodies of the solar system are.
    pub(crate) fn is_of_sky(&self) -> bool {
        self.needs_sky || self.is_solar || self.entries.iter().any(|entry| entry.epoch.is_some())
    }

    /// A document's list of bodies, whose ids will run from `next_id`. `id_of` finds a body of the
    /// scene. If they `join_sky`, they keep their epochs, and those that it has are left out.
    pub(crate) fn make_bodies(
        &mut self,
        mut next_id: u32,
        join_sky: bool,
        id_of: impl Fn(&str) -> Option<u32>,
    ) -> Result<Vec<Record>> {
        let twin_of = |entry: &Entry| {
            let is_in_sky = join_sky && solar::id_of(&entry.name).is_some();
            is_in_sky.then(|| id_of(&entry.name)).flatten()
        };
        let own_sun = (self.entries.iter())
            .find(|entry| english(&entry.name) == solar::SUN && entry.centre == Centre::Origin)
            // A table from Horizons that has no centre is from the true barycentre.
            .filter(|sun| sun.rows.is_empty());
        let own_sun = own_sun.and_then(|sun| Some((twin_of(sun)?, sun.placement)));
        let (mut ids, mut bodies, mut known) = (Vec::new(), Vec::new(), Vec::new());
        let mut last_named = None;
        for entry in &self.entries {
            if let Some(id) = twin_of(entry) {
                ids.push(id);
                known.push(entry.name.as_str());
                continue;
            }
            if entry.epoch.is_some() && self.needs_sky && !join_sky {
                return Err(NEEDS_SKY.of_file(&[]));
            }
            let (centre, placement) = match (&entry.centre, entry.placement, own_sun) {
                (
                    Centre::Origin,
                    Placement::State(p, v),
                    Some((sun, Placement::State(at, speed))),
                ) => (Some(sun), Placement::State(p - at, v - speed)),
                (Centre::Origin, placement, _) => (None, placement),
                (Centre::Entry(index), placement, _) => (Some(ids[*index]), placement),
                (Centre::Named(name), placement, _) => {
                    // Thousands share one centre.
                    last_named.take_if(|(last, _)| *last != name);
                    let id = last_named.get_or_insert_with(|| (name, id_of(name))).1;
                    (
                        Some(id.ok_or_else(|| UNKNOWN_PRIMARY.at(entry.line, &[name]))?),
                        placement,
                    )
                }
            };
            let colour = entry.colour.map(|rgb| CssColour::from(Colour::rgb(rgb)));
            let ephemeris = (entry.rows.len() > 1).then(|| Ephemeris {
                centre,
                rows: entry.rows[..].into(),
            });
            let body = (placement.keys())
                .with("name", entry.name.as_str())
                .with("mass", entry.mass)
                .with("radius", entry.radius)
                .with("colour", colour.as_ref())
                .with("orbits", centre)
                .with("epoch", entry.epoch.filter(|_| join_sky))
                .with("partOf", entry.part_of.and_then(&id_of))
                .and(write_ephemeris(ephemeris.as_ref()));
            bodies.push(body);
            ids.push(next_id);
            next_id = next_id.saturating_add(1);
        }
        match (known.join(", "), bodies.is_empty()) {
            (known, _) if known.is_empty() => {}
            (known, true) => return Err(KNOWN_ALL.of_file(&[&known])),
            (known, false) => self.notes.push(KNOWN_SOME.of_file(&[&known])),
        }
        self.entries.retain(|entry| twin_of(entry).is_none());
        Ok(bodies)
    }
}
