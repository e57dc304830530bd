//! A body as a document, a file or the user describes it, before it has its place among the others.

use super::body_keys::{ANY, AXES, ID, SIZE, SPEEDS, STATE_KEYS, has_any, read_elements, vector};
use super::calendar::DATE_LIMITS;
use super::ephemeris::{read_ephemeris, write_ephemeris};
use super::label::Label;
use crate::physics::orbital::{Elements, Ephemeris, Follower, Gravity, Particle, Phase};
use crate::runtime::Result;
use crate::runtime::document::{Field, Fields, Record};
use glam::{DMat3, DVec3};

/// A body that is yet to be placed.
#[derive(Clone, Debug, PartialEq)]
pub struct Newcomer {
    /// Above that of every body in the scene, and of every newcomer before it.
    pub id: u32,
    /// How it is shown.
    pub label: Label,
    /// Its mass.
    pub mass: f64,
    /// Its radius.
    pub radius: f64,
    /// The id of the body that `placement` is measured from; without one, it is the origin.
    pub centre: Option<u32>,
    /// Where it is and how it moves.
    pub placement: Placement,
    /// The time at which that holds, if not the scene's. The body is then carried from there through
    /// the true solar system.
    pub epoch: Option<f64>,
    /// For that, the id of its centre in the true solar system.
    pub true_centre: Option<u32>,
    /// The id of a body that goes when this one arrives.
    pub replaces: Option<u32>,
    /// The id of a planet that stands for its moons too, and so has this body's mass in its own.
    pub part_of: Option<u32>,
    /// The table that it follows once it is there.
    pub ephemeris: Option<Ephemeris>,
}

/// A position and a velocity, in one of the ways that they are given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// As they are.
    State(DVec3, DVec3),
    /// As an orbit about the centre, against the xy plane.
    Elements(Elements),
    /// The same, against the equator of the centre, which is the scene's oblate body.
    EquatorialElements(Elements),
}

impl Placement {
    /// The state in a body's keys, or without one its elements if it `has_centre`.
    pub(crate) fn read(body: &Fields, has_centre: bool) -> Result<Self> {
        if !has_centre || has_any(body, STATE_KEYS) {
            return Ok(Self::State(
                vector(body, AXES, ANY)?,
                vector(body, SPEEDS, ANY)?,
            ));
        }
        let elements = read_elements(body)?;
        Ok(match body.choice("plane", &["xy", "equator"])? {
            Some(1) => Self::EquatorialElements(elements),
            _ => Self::Elements(elements),
        })
    }

    /// As the keys of a body in a document.
    pub(crate) fn keys(&self) -> Record {
        match *self {
            Self::State(p, v) => Record::of_numbers(STATE_KEYS, &[p.x, p.y, p.z, v.x, v.y, v.z]),
            Self::EquatorialElements(orbit) => {
                Self::Elements(orbit).keys().with("plane", "equator")
            }
            Self::Elements(orbit) => {
                let (key, phase) = match orbit.phase {
                    Phase::MeanAnomaly(degrees) => ("meanAnomaly", degrees),
                    Phase::TrueAnomaly(degrees) => ("trueAnomaly", degrees),
                    Phase::SincePeriapsis(time) => ("sincePeriapsis", time),
                };
                Record::default()
                    .with("q", orbit.periapsis_distance)
                    .with("e", orbit.eccentricity)
                    .with("i", orbit.inclination)
                    .with("node", orbit.node)
                    .with("periapsis", orbit.argument_of_periapsis)
                    .with(key, phase)
            }
        }
    }
}

impl Newcomer {
    /// `body`, whose state is measured from `centre`.
    pub(crate) fn of(body: &Particle, centre: Option<u32>, label: Label) -> Self {
        Self {
            id: body.id,
            label,
            mass: body.mass,
            radius: body.radius,
            centre,
            placement: Placement::State(body.position, body.velocity),
            epoch: None,
            true_centre: None,
            replaces: None,
            part_of: None,
            ephemeris: None,
        }
    }

    /// Keys that mean the same in any scene, for a log.
    pub(crate) fn write(&self) -> Record {
        (Record::default().with("id", self.id))
            .and(self.label.write(self.id, None))
            .unless("mass", self.mass, 0.0)
            .unless("radius", self.radius, 0.0)
            .with("orbits", self.centre)
            .and(self.placement.keys())
            .with("epoch", self.epoch)
            .with("trueCentre", self.true_centre)
            .with("replaces", self.replaces)
            .with("partOf", self.part_of)
            .and(write_ephemeris(self.ephemeris.as_ref()))
    }

    /// Undoes [`write`](Self::write).
    pub(crate) fn read(body: &Field) -> Result<Self> {
        let body = body.fields(&[])?;
        let (id, centre) = (body.id(&mut 0)?, body.whole("orbits", ID)?);
        Ok(Self {
            id,
            label: Label::read(&body, id, Label::new("", id as usize))?,
            mass: body.number("mass", ANY)?.unwrap_or(0.0),
            radius: body.number("radius", SIZE)?.unwrap_or(0.0),
            centre,
            placement: Placement::read(&body, centre.is_some())?,
            epoch: body.number("epoch", DATE_LIMITS)?,
            true_centre: body.whole("trueCentre", ID)?,
            replaces: body.whole("replaces", ID)?,
            part_of: body.whole("partOf", ID)?,
            ephemeris: read_ephemeris(&body, &|centre| centre.whole(ID))?,
        })
    }

    /// The body as seen from its `centre`.
    pub fn relative_to(&self, centre: &Particle, gravity: &Gravity) -> Particle {
        let orbit = |elements: &Elements, axes: DMat3| {
            let conic = elements.to_conic(gravity.g * (centre.mass + self.mass));
            (axes * conic.offset, axes * conic.velocity)
        };
        let (position, velocity) = match &self.placement {
            Placement::State(position, velocity) => (*position, *velocity),
            Placement::Elements(elements) => orbit(elements, DMat3::IDENTITY),
            Placement::EquatorialElements(elements) => orbit(
                elements,
                gravity.oblateness.map_or(DMat3::IDENTITY, |law| law.axes()),
            ),
        };
        Particle {
            id: self.id,
            position,
            velocity,
            mass: self.mass,
            radius: self.radius,
        }
    }

    /// Itself as a follower, if it has a table.
    pub(crate) fn follower(&self) -> Option<Follower> {
        let body = Particle {
            id: self.id,
            mass: self.mass,
            radius: self.radius,
            ..Particle::default()
        };
        (self.ephemeris.clone()).map(|ephemeris| Follower { body, ephemeris })
    }

    /// Its centre, if `find` has it.
    pub(crate) fn centre_by(&self, find: impl FnOnce(u32) -> Option<Particle>) -> Option<Particle> {
        self.centre.map_or(Some(Particle::default()), find)
    }
}
