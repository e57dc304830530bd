//! What a search is asked for.

use super::earth::Observer;
use super::event::EventKind;
use super::roles::Sky;
use crate::runtime::{Error, Result};

/// What to look for.
#[derive(Clone, Copy, Debug)]
pub struct Query {
    /// Without one, every kind is listed.
    pub kind: Option<EventKind>,
    /// The id of the body that it is about. In a list of every kind, it comes on top of the planets.
    pub body: Option<u32>,
    /// The id of the body that it meets.
    pub other: Option<u32>,
    /// Whether only eclipses of the Sun are wanted, or only those of the Moon.
    pub is_solar: Option<bool>,
    /// Who is watching.
    pub observer: Option<Observer>,
    /// Whether what they cannot see is left out.
    pub must_be_seen: bool,
    /// One to look ahead, and minus one to look back.
    pub direction: f64,
    /// The search ends at this many events.
    pub limit: usize,
    /// It also ends after this many years.
    pub years: f64,
}

impl Default for Query {
    /// Everything that is coming up.
    fn default() -> Self {
        Self {
            kind: None,
            body: None,
            other: None,
            is_solar: None,
            observer: None,
            must_be_seen: false,
            direction: 1.0,
            limit: 50,
            years: 300.0,
        }
    }
}

impl Query {
    /// Itself, unless its bodies can never have an event of its kind.
    pub fn checked(self, sky: Option<Sky>) -> Result<Self> {
        let earth = sky.map(|sky| sky.earth);
        let expected = match self.kind {
            _ if self.other.is_some() && self.body.is_none_or(|id| Some(id) == self.other) => {
                "given, and differ from other"
            }
            Some(EventKind::Approach) if self.body.is_none() => "given for an approach",
            Some(EventKind::Approach) if self.other.is_none() && sky.is_none() => {
                "given together with other"
            }
            None | Some(EventKind::Approach) => return Ok(self),
            _ if earth.is_some() && [self.body, self.other].contains(&earth) => {
                "one that is seen from Earth"
            }
            _ => return Ok(self),
        };
        Err(Error::argument("body", expected))
    }
}
