//! What a file holds, whichever its format.

use super::faults::MANY;
use crate::physics::orbital::{Particle, Row, sort_by};
use crate::runtime::{Error, Result};
use crate::scenes::orbits::model::{MAX_BODIES, Placement, solar};
use std::collections::HashMap;

/// The bodies of a file, in SI units unless its G says otherwise. Those of the solar system are
/// against the ecliptic and equinox of J2000.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    /// In the order of the file.
    pub entries: Vec<Entry>,
    /// The gravitational constant, if the file gives it or its units.
    pub g: Option<f64>,
    /// The half-width of the first view, about the origin.
    pub view_radius: Option<f64>,
    /// Whether the bodies belong in the solar system, and are no scene by themselves.
    pub needs_sky: bool,
    /// Whether they are a scene by themselves that stands for the solar system.
    pub is_solar: bool,
    /// What was left out or assumed, worded and coded as errors are.
    pub notes: Vec<Error>,
}

/// One body of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Where it stands in the file, from 1.
    pub line: usize,
    /// Empty if it has none.
    pub name: String,
    /// Red, green and blue.
    pub colour: Option<[u8; 3]>,
    /// Zero if it is not known.
    pub mass: f64,
    /// Zero if it is not known.
    pub radius: f64,
    /// What `placement` and `rows` are measured from.
    pub centre: Centre,
    /// Its state or its elements.
    pub placement: Placement,
    /// When that holds, in seconds of TT since J2000.
    pub epoch: Option<f64>,
    /// Its states at rising times, if the file has a table of them.
    pub rows: Vec<Row>,
    /// The planet whose mass in the solar system includes this moon's.
    pub part_of: Option<&'static str>,
}

/// What a body's place is measured from.
#[derive(Clone, Debug, PartialEq)]
pub enum Centre {
    /// In the solar system, that is its barycentre.
    Origin,
    /// The earlier entry with this index.
    Entry(usize),
    /// A body of the scene.
    Named(std::rc::Rc<str>),
}

impl Centre {
    pub(super) fn sun() -> Self {
        Self::Named(solar::SUN.into())
    }

    /// The body of the true solar system that it names. The Sun stands for the barycentre.
    pub(super) fn in_sky(&self) -> Option<Particle> {
        match self {
            Self::Origin => solar::body_of(solar::SUN),
            Self::Entry(_) => None,
            Self::Named(name) => solar::body_of(name),
        }
    }
}

impl Entry {
    /// A nameless point without mass.
    pub(super) fn new(line: usize, centre: Centre, placement: Placement) -> Self {
        Self {
            line,
            name: String::new(),
            colour: None,
            mass: 0.0,
            radius: 0.0,
            centre,
            placement,
            epoch: None,
            rows: Vec::new(),
            part_of: None,
        }
    }

    /// Its rows, or else its one dated state.
    fn take_rows(&mut self) -> Option<Vec<Row>> {
        let (time, centre) = (self.epoch?, self.centre.in_sky()?);
        let (position, velocity) = match self.placement {
            _ if !self.rows.is_empty() => return Some(std::mem::take(&mut self.rows)),
            Placement::State(position, velocity) => (position, velocity),
            Placement::Elements(orbit) | Placement::EquatorialElements(orbit) => {
                let conic = orbit.to_conic(solar::G * (centre.mass + self.mass));
                (conic.offset, conic.velocity)
            }
        };
        Some(vec![Row {
            time,
            position,
            velocity,
        }])
    }
}

impl Import {
    /// For bodies that belong in the solar system.
    pub(super) fn of_sky() -> Self {
        Self {
            g: Some(solar::G),
            needs_sky: true,
            ..Self::default()
        }
    }

    pub(super) fn push(&mut self, entry: Entry) -> Result<()> {
        if self.entries.len() == MAX_BODIES {
            return Err(MANY.at(entry.line, &[&MAX_BODIES.to_string()]));
        }
        self.entries.push(entry);
        Ok(())
    }

    /// Adds a note, unless it is there.
    pub(super) fn note(&mut self, note: Error) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Makes one body with a table of all entries that have the same name and centre, and other
    /// dates. None may be the centre of another.
    pub(super) fn gather_tables(&mut self) {
        let mut indices = HashMap::new();
        for mut entry in std::mem::take(&mut self.entries) {
            let next = self.entries.len();
            let first = self
                .entries
                .get_mut(*indices.entry(entry.name.clone()).or_insert(next));
            if let Some(first) = first.filter(|first| {
                !entry.name.is_empty() && first.centre == entry.centre && first.epoch != entry.epoch
            }) && let Some(more) = entry.take_rows()
                && let Some(rows) = first.take_rows()
            {
                first.rows = rows;
                first.rows.extend(more);
            } else {
                self.entries.push(entry);
            }
        }
        for entry in &mut self.entries {
            put_in_order(&mut entry.rows);
            if let Some(first) = entry.rows.first() {
                entry.placement = Placement::State(first.position, first.velocity);
                entry.epoch = Some(first.time);
            }
        }
    }
}

/// By rising time, with each time once.
pub fn put_in_order(rows: &mut Vec<Row>) {
    sort_by(rows, |row| row.time);
    rows.dedup_by_key(|row| row.time);
}
