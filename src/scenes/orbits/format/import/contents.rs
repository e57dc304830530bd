//! What a file holds, whichever its format.

use super::faults::MANY;
use crate::runtime::{Error, Result};
use crate::scenes::orbits::model::{MAX_BODIES, Placement};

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
    /// What `placement` is measured from.
    pub centre: Centre,
    /// Its state or its elements.
    pub placement: Placement,
    /// When that holds, in seconds of TT since J2000.
    pub epoch: Option<f64>,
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
        }
    }
}

impl Import {
    pub(super) fn push(&mut self, entry: Entry) -> Result<()> {
        if self.entries.len() == MAX_BODIES {
            return Err(MANY.at(entry.line, &[&MAX_BODIES.to_string()]));
        }
        self.entries.push(entry);
        Ok(())
    }
}
