//! The moving bodies, and the ways in which they can be changed.

use super::newcomer::Newcomer;
use super::orbit::strongest_tide;
use super::setup::MAX_BODIES;
use crate::limits;
use crate::physics::orbital::{Follower, Gravity, Merger, Particle, System};
use crate::physics::sort_by;
use crate::runtime::{Deadline, Error, Limits, Result};
use std::cell::RefCell;
use std::rc::Rc;

/// What the simulated time may be.
pub const TIME_LIMITS: Limits = limits!(-1e18, 1e18);
/// Ids stay within what a document may give.
const MAX_ID: u32 = 4_000_000_000;
/// A new body's primary is looked for among this many of the massive ones.
const MAX_HOSTS: usize = 1000;
/// It becomes one of them if it has this part of its primary's mass.
const LIGHTEST_HOST: f64 = 1e-12;

#[derive(Clone, Debug)]
pub struct Bodies {
    system: System,
    /// Above the id of every body that is or was there.
    next_id: u32,
    /// The massive bodies, while nothing happens but spawning. That keeps each spawn cheap.
    hosts: Option<Vec<Particle>>,
    /// The system at another time, as a search left it. A journey that passes there goes on from it.
    scouted: RefCell<Option<Rc<System>>>,
}

impl Bodies {
    pub fn new(system: System, next_id: u32) -> Self {
        Self {
            system,
            next_id,
            hosts: None,
            scouted: RefCell::default(),
        }
    }

    /// As a document holds them: without an integrator's state, or mergers on the way there.
    pub fn at(time: f64, gravity: Gravity, particles: Vec<Particle>) -> Self {
        let next_id = particles.last().map_or(0, |last| last.id + 1);
        let mut system = System::new(gravity, time, particles);
        system.finish_editing();
        Self::new(system, next_id)
    }

    /// Has these bodies follow their tables.
    pub fn follow(&mut self, followers: &[Follower]) {
        for follower in followers {
            self.next_id = self.next_id.max(follower.body.id + 1);
            self.system.follow(follower.clone());
        }
    }

    /// Itself [as a document holds it](Self::at), with its bodies in the states of `particles`.
    pub fn afresh(&self, particles: Vec<Particle>) -> Self {
        let mut bodies = Self::at(self.system.time(), *self.system.gravity(), particles);
        bodies.follow(self.system.followers());
        bodies
    }

    pub fn system(&self) -> &System {
        &self.system
    }

    pub fn system_mut(&mut self) -> &mut System {
        (self.hosts, self.scouted) = Default::default();
        &mut self.system
    }

    /// Remembers what running the system on gives, unless bodies were left out or have merged.
    pub fn note_scouted(&self, later: System) {
        let is_plain = |system: &System| system.mergers().next().is_none();
        let is_whole =
            later.count() == self.system.count() && is_plain(&later) && is_plain(&self.system);
        self.scouted.replace(is_whole.then(|| later.into()));
    }

    /// Skips to that, if it lies on the way to `time`. The bits are those of going there.
    pub fn skip_towards(&mut self, time: f64) {
        let now = self.system.time();
        let is_on_the_way = |later: &Rc<System>| (later.time() - now) * (time - later.time()) > 0.0;
        if let Some(later) = self.scouted.take().filter(is_on_the_way) {
            *self.system_mut() = Rc::unwrap_or_clone(later);
        }
    }

    pub fn next_id(&self) -> u32 {
        self.next_id
    }

    /// Whether `count` more bodies fit, with ids from `first_id` on.
    pub fn has_room_for(&self, count: usize, first_id: u32) -> bool {
        self.system.count() + count <= MAX_BODIES && first_id < MAX_ID - count as u32
    }

    pub fn get(&self, id: u32) -> Result<Particle> {
        self.system.particle(id).ok_or_else(unknown_body)
    }

    /// Adds `newcomer` and returns it, unless it is there already or has merged. If it `lacks_depth`,
    /// it gets the z and vz of the body that it would circle as seen from above.
    pub fn spawn(&mut self, newcomer: &Newcomer, lacks_depth: bool) -> Result<Option<Particle>> {
        let (system, id) = (&self.system, newcomer.id);
        let has_merged = || system.mergers().any(|merger| merger.absorbed.id == id);
        if id < self.next_id && (system.particle(id).is_some() || has_merged()) {
            return Ok(None);
        }
        let centre = newcomer.centre_by(|id| system.particle(id));
        let centre = centre.ok_or_else(unknown_body)?;
        let mut body = (newcomer.relative_to(&centre, system.gravity())).placed_about(&centre);
        if !(body.is_sound() && self.has_room_for(1, id)) {
            return Err(does_not_fit());
        }
        let mut hosts = self.hosts.take().unwrap_or_else(|| self.system.massive());
        hosts.truncate(MAX_HOSTS);
        let place = |host: &Particle| match lacks_depth {
            true => body.position.with_z(host.position.z),
            false => body.position,
        };
        let primary = strongest_tide(&hosts, place);
        if let Some(primary) = primary.filter(|_| lacks_depth) {
            (body.position.z, body.velocity.z) = (primary.position.z, primary.velocity.z);
        }
        self.insert(body);
        if primary.is_none_or(|primary| body.mass > LIGHTEST_HOST * primary.mass) {
            hosts.extend(Some(body).filter(|body| body.mass > 0.0));
        }
        self.hosts = Some(hosts);
        Ok(Some(body))
    }

    /// Adds a body whose id is free.
    pub fn insert(&mut self, body: Particle) {
        self.next_id = self.next_id.max(body.id + 1);
        let particles = self.system_mut().particles_mut();
        let before = particles.iter().rposition(|old| old.id < body.id);
        particles.insert(before.map_or(0, |index| index + 1), body);
    }

    /// Puts each of `bodies` in the place of the one with its id. Returns the ids of those that are
    /// somewhere else now.
    pub fn put(&mut self, bodies: &[Particle]) -> Vec<u32> {
        let (particles, mut displaced) = (self.system_mut().particles_mut(), Vec::new());
        for body in bodies {
            if let Ok(index) = particles.binary_search_by_key(&body.id, |old| old.id) {
                let old = std::mem::replace(&mut particles[index], *body);
                displaced.extend((old.position != body.position).then_some(body.id));
            }
        }
        self.system.finish_editing();
        displaced
    }

    pub fn remove(&mut self, mut ids: Vec<u32>) {
        sort_by(&mut ids, |&id| id.into());
        (self.system_mut().particles_mut()).retain(|body| ids.binary_search(&body.id).is_err());
        self.system.finish_editing();
    }
}

fn unknown_body() -> Error {
    Error::argument("body", "the id or name of a body in the scene")
}

pub fn does_not_fit() -> Error {
    Error::argument("body", "one that fits in the scene")
}

/// Moves `system` until it is at `time`, has done `work` in all, or `deadline` passes. Returns
/// whether it is at `time`.
pub fn travel(
    system: &mut System,
    time: f64,
    work: u64,
    deadline: &Deadline,
    mergers: &mut Vec<Merger>,
) -> bool {
    loop {
        // Slices can be shorter than a look at the clock.
        for _ in 0..4 {
            if system.approach(time, mergers) {
                return true;
            }
            if system.work() >= work {
                return false;
            }
        }
        if deadline.passed() {
            return false;
        }
    }
}
