//! Bodies on their way into a scene: from a document, the catalogue or a file.

use super::label::Label;
use super::solar;
use super::world::World;
use crate::physics::orbital::{Carry, Elements, Gravity, Particle, Passenger, Phase, System, find};
use crate::runtime::Deadline;
use crate::runtime::document::Record;
use glam::{DMat3, DVec3};
use std::rc::Rc;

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
    /// the true solar system, so its centre must bear the name of one of that system's bodies.
    pub epoch: Option<f64>,
    /// The id of a body that goes when this one arrives.
    pub replaces: Option<u32>,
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
    /// As the keys of a body in a document.
    pub(crate) fn keys(&self) -> Record {
        match *self {
            Self::State(p, v) => Record::of_numbers(
                &["x", "y", "z", "vx", "vy", "vz"],
                &[p.x, p.y, p.z, v.x, v.y, v.z],
            ),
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

    /// Its centre among `particles`, if it is there.
    pub(crate) fn centre_among(&self, particles: &[Particle]) -> Option<Particle> {
        (self.centre).map_or(Some(Particle::default()), |id| find(particles, id).copied())
    }
}

/// The job of bringing newcomers to a world's time, and placing them.
#[derive(Clone, Debug)]
pub(crate) struct Arrivals {
    newcomers: Rc<[Newcomer]>,
    /// Of those with an epoch, in their order, and the time that it is heading for.
    carry: Option<(Carry, f64)>,
}

impl Arrivals {
    /// The job for `newcomers`, unless there are none.
    pub fn of(newcomers: Vec<Newcomer>) -> Option<Self> {
        (!newcomers.is_empty()).then(|| Self {
            newcomers: newcomers.into(),
            carry: None,
        })
    }

    /// Those that it brings.
    pub fn newcomers(&self) -> &[Newcomer] {
        &self.newcomers
    }

    /// The same job, from its beginning.
    pub fn afresh(&self) -> Self {
        Self {
            newcomers: self.newcomers.clone(),
            carry: None,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.carry
            .as_ref()
            .map_or(0.0, |(carry, _)| carry.progress())
    }

    /// Works until `deadline` or for about this much `work`, and says whether all can be placed.
    pub fn carry_to(&mut self, world: &World, work: u64, deadline: &Deadline) -> bool {
        let time = world.system().time();
        self.carry.take_if(|(_, date)| *date != time);
        let (carry, _) =
            (self.carry).get_or_insert_with(|| (set_out(&self.newcomers, world), time));
        let work = carry.work().saturating_add(work);
        loop {
            if (0..4).any(|_| carry.approach()) {
                return true;
            }
            if carry.work() >= work || deadline.passed() {
                return false;
            }
        }
    }

    /// Adds them to `world`. Returns how many were lost: they struck something on the way, or their
    /// centre is gone.
    pub fn place(&self, world: &mut World) -> usize {
        let (mut particles, gravity) = (world.system().particles(), *world.system().gravity());
        let mut carried = self.carry.iter().flat_map(|(carry, _)| carry.arrivals());
        let (mut lost, mut replaced) = (0, Vec::new());
        for newcomer in self.newcomers.iter() {
            let centre = newcomer.centre_among(&particles);
            let relative = match newcomer.epoch {
                Some(_) => carried.next().copied().flatten(),
                None => centre.map(|centre| newcomer.relative_to(&centre, &gravity)),
            };
            let placed = relative
                .zip(centre)
                .map(|(body, centre)| body.placed_about(&centre));
            match placed.filter(Particle::is_sound) {
                Some(particle) => {
                    particles.push(particle);
                    world.add(particle, newcomer.label.clone());
                    replaced.extend(newcomer.replaces);
                }
                None => lost += 1,
            }
        }
        world.remove(replaced);
        world.finish_editing();
        lost
    }
}

/// The scene's own past may not be the true one, so newcomers travel through a fresh solar system.
fn set_out(newcomers: &[Newcomer], world: &World) -> Carry {
    let setup = solar::solar_system();
    let particles = setup.particles();
    let passenger = |newcomer: &Newcomer| {
        let in_sky = |id| solar::id_of(&world.label(id).name).unwrap_or(u32::MAX);
        let centre = newcomer.centre.map(in_sky);
        let body = centre.and_then(|id| find(&particles, id).copied());
        Some(Passenger {
            epoch: newcomer.epoch?,
            centre,
            state: newcomer.relative_to(&body.unwrap_or_default(), &setup.gravity),
        })
    };
    let passengers = newcomers.iter().filter_map(passenger).collect();
    Carry::new(
        &System::new(setup.gravity, 0.0, particles),
        passengers,
        world.system().time(),
    )
}
