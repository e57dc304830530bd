//! All that can be done to the scene, as data, and its entry in a saved log.

use super::bodies::TIME_LIMITS;
use super::body_keys::ID;
use super::burn::Burn;
use super::journey::Ending;
use super::label::Label;
use super::newcomer::Newcomer;
use super::scales::Pace;
use super::setup::MAX_BODIES;
use crate::physics::orbital::{Gravity, Particle};
use crate::runtime::document::{Fields, Record, Value};
use crate::runtime::{Result, Setting, Table, run};
use std::rc::Rc;

/// What a drag adjusts.
pub const DRAG: &str = "drag";

/// A change to the [`World`](super::world::World) or its notes. Bodies go by their ids.
#[derive(Clone, Debug)]
pub enum Action {
    /// Adds a body, unless it is there.
    Spawn {
        /// The body.
        newcomer: Rc<Newcomer>,
        /// Whether it is put level with the body that it would circle.
        lacks_depth: bool,
    },
    /// Changes a body by the keys of a body in a document.
    Edit(u32, Rc<Value>),
    /// Gives it another name or colour.
    Relabel(u32, Label),
    /// Gives bodies the states that a drag has brought them to.
    Drag(Rc<[Particle]>),
    /// Changes a body's velocity.
    Burn(u32, Burn),
    /// Removes a body, if it is there.
    Remove(u32),
    /// Removes them all.
    Clear,
    /// Sets off on a journey.
    Travel {
        /// Its time, if that is not the present.
        to: Option<f64>,
        /// The bodies that join the scene there.
        newcomers: Rc<[Newcomer]>,
        /// What happens then.
        ending: Ending,
    },
    /// Ends the journey at this time, without the bodies that it was bringing.
    Stop(f64),
    /// Changes a property.
    Set(Setting),
    /// Has the paths of these bodies recorded from here on, even in a crowd.
    Track(Vec<u32>),
}

impl run::Action for Action {
    fn write(&self) -> Record {
        let entry = Record::default();
        match self {
            Self::Spawn {
                newcomer,
                lacks_depth,
            } => (entry.with("spawn", newcomer.write())).unless("level", *lacks_depth, false),
            Self::Edit(id, keys) => entry.with("edit", *id).with("to", Value::clone(keys)),
            Self::Drag(bodies) => {
                let keys = |body: &Particle| {
                    Newcomer::of(body, None, Label::new("", body.id as usize)).write()
                };
                entry.with("drag", bodies.iter().map(keys).collect::<Value>())
            }
            Self::Burn(id, burn) => entry.with("burn", *id).and(burn.write()),
            Self::Remove(id) => entry.with("remove", *id),
            Self::Clear => entry.with("clear", true),
            Self::Travel {
                to,
                newcomers,
                ending,
            } => (entry.with("goTo", *to))
                .with("add", write_all(newcomers))
                .unless("opens", *ending == Ending::Opening, false),
            Self::Stop(time) => entry.with("stop", *time),
            Self::Set(setting) => setting.write(),
            Self::Relabel(..) | Self::Track(_) => entry,
        }
    }

    fn moves(&self) -> bool {
        !matches!(self, Self::Relabel(..) | Self::Track(_))
    }

    fn adjusts(&self) -> Option<&'static str> {
        match self {
            Self::Drag(_) => Some(DRAG),
            Self::Set(setting) => Some(setting.key),
            _ => None,
        }
    }

    fn waits(&self) -> bool {
        !matches!(self, Self::Stop(_) | Self::Set(_))
    }

    fn takes_time(&self) -> bool {
        matches!(self, Self::Travel { to: Some(_), .. })
    }

    fn is_work(&self) -> bool {
        match self {
            Self::Travel { newcomers, .. } => !newcomers.is_empty(),
            Self::Stop(_) | Self::Set(_) | Self::Track(_) => false,
            _ => true,
        }
    }
}

impl Action {
    /// Reads an entry of a log.
    pub(crate) fn read(entry: &Fields) -> Result<Self> {
        Ok(if let Some(body) = entry.get("spawn") {
            Self::Spawn {
                newcomer: Newcomer::read(&body)?.into(),
                lacks_depth: entry.flag("level")? == Some(true),
            }
        } else if let Some(id) = entry.whole("edit", ID)? {
            Self::Edit(id, entry.need("to")?.value().clone().into())
        } else if entry.get("drag").is_some() {
            let state =
                |body: &Newcomer| body.relative_to(&Particle::default(), &Gravity::newtonian(0.0));
            Self::Drag(read_all(entry, "drag")?.iter().map(state).collect())
        } else if let Some(id) = entry.whole("burn", ID)? {
            Self::Burn(id, Burn::read(entry)?)
        } else if let Some(id) = entry.whole("remove", ID)? {
            Self::Remove(id)
        } else if entry.get("clear").is_some() {
            Self::Clear
        } else if let Some(time) = entry.number("stop", TIME_LIMITS)? {
            Self::Stop(time)
        } else if let Some(setting) = Setting::read(entry, Pace::KEYS)? {
            Self::Set(setting)
        } else {
            entry.need("add")?;
            Self::Travel {
                to: entry.number("goTo", TIME_LIMITS)?,
                newcomers: read_all(entry, "add")?.into(),
                ending: match entry.flag("opens")? {
                    Some(true) => Ending::Opening,
                    _ => Ending::Announced,
                },
            }
        })
    }
}

pub fn write_all(newcomers: &[Newcomer]) -> Value {
    newcomers.iter().map(Newcomer::write).collect()
}

/// Undoes [`write_all`], for the list at `key`.
pub fn read_all(fields: &Fields, key: &'static str) -> Result<Vec<Newcomer>> {
    let mut all = Vec::new();
    fields.each(key, MAX_BODIES, |body| {
        Newcomer::read(body).map(|body| all.push(body))
    })?;
    Ok(all)
}
