use super::arrivals::Arrivals;
use crate::scenes::orbits::format::document::Document;
use std::rc::Rc;

/// A long job, spread over frames: the scene goes to another time, and then takes in new bodies.
#[derive(Clone, Debug)]
pub(crate) struct Journey {
    pub from: f64,
    pub to: f64,
    /// The timeline's position; a seek elsewhere ends the journey.
    pub step: u64,
    pub arrivals: Option<Arrivals>,
    /// The document that is not open until this is done.
    pub opening: Option<Rc<Document>>,
}

impl Journey {
    /// How far it has come at `time`, from 0 to 1.
    pub fn progress(&self, time: f64) -> f64 {
        let travelled = ((time - self.from) / (self.to - self.from)).max(0.0);
        match &self.arrivals {
            None => travelled,
            Some(arrivals) if self.from == self.to => arrivals.progress(),
            Some(arrivals) => 0.5 * (travelled + arrivals.progress()),
        }
    }

    /// Whether dropping it would lose part of what was opened or added.
    pub fn must_finish(&self) -> bool {
        self.arrivals.is_some() || self.opening.is_some()
    }
}
