//! Bodies on their way into a scene: from a document, the catalogue or a file.

use super::bodies::Bodies;
use super::newcomer::Newcomer;
use super::solar;
use crate::physics::orbital::{Carry, Particle, Passenger, System, find};
use crate::runtime::Deadline;
use std::rc::Rc;

/// The job of bringing newcomers to a scene's time, and placing them.
#[derive(Clone, Debug, Default)]
pub struct Arrivals {
    newcomers: Rc<[Newcomer]>,
    /// Of those with an epoch, in their order.
    carry: Option<Carry>,
}

impl Arrivals {
    pub fn of(newcomers: Rc<[Newcomer]>) -> Self {
        Self {
            newcomers,
            carry: None,
        }
    }

    /// Those that it brings.
    pub fn newcomers(&self) -> &Rc<[Newcomer]> {
        &self.newcomers
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.carry.as_ref().map_or(0.0, Carry::progress)
    }

    /// Works until `deadline` or for about this much `work`, and says whether all are at `time`.
    pub fn carry_to(&mut self, time: f64, work: u64, deadline: &Deadline) -> bool {
        let carry = (self.carry).get_or_insert_with(|| set_out(&self.newcomers, time));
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

    /// Adds them to `bodies`. Returns how many were lost: they struck something on the way, or their
    /// centre is gone.
    pub fn place(&self, bodies: &mut Bodies) -> usize {
        let (mut particles, gravity) = (bodies.system().particles(), *bodies.system().gravity());
        let mut carried = self.carry.iter().flat_map(Carry::arrivals);
        let (mut lost, mut replaced, mut followers) = (0, Vec::new(), Vec::new());
        for newcomer in self.newcomers.iter() {
            let centre = newcomer.centre_by(|id| find(&particles, id).copied());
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
                    bodies.insert(particle);
                    take_out_of_planet(newcomer, bodies);
                    followers.extend(newcomer.follower());
                    replaced.extend(newcomer.replaces);
                }
                None => lost += 1,
            }
        }
        (replaced.iter()).for_each(|&id| bodies.system_mut().forget(id));
        bodies.remove(replaced);
        bodies.follow(&followers);
        lost
    }
}

/// Takes a moon that has just arrived out of the planet that stood for it, which first gets back the
/// moon that is replaced. Together they keep their mass and their course.
fn take_out_of_planet(newcomer: &Newcomer, bodies: &mut Bodies) -> Option<()> {
    let body = |id: Option<u32>| bodies.system().particle(id?);
    let (planet, moon) = (body(newcomer.part_of)?, body(Some(newcomer.id))?);
    let whole = body(newcomer.replaces).map_or(planet, |old| planet.joined(old));
    let pair = whole.split(moon.relative_to(&planet));
    (pair[0].mass > moon.mass && pair.iter().all(Particle::is_sound)).then(|| _ = bodies.put(&pair))
}

/// The scene's own past may not be the true one, so newcomers travel through a fresh solar system.
fn set_out(newcomers: &[Newcomer], time: f64) -> Carry {
    const NOWHERE: Option<u32> = Some(u32::MAX);
    let setup = solar::solar_system();
    let particles = setup.particles();
    let passenger = |newcomer: &Newcomer| {
        let (mut epoch, centre) = (newcomer.epoch?, newcomer.true_centre);
        let body = centre.and_then(|id| find(&particles, id).copied());
        let mut state = newcomer.relative_to(&body.unwrap_or_default(), &setup.gravity);
        if let Some(table) = &newcomer.ephemeris
            && table.centre == newcomer.centre
        {
            let row = table.nearest(time);
            (epoch, state) = (row.time, row.of(state));
        }
        let is_placed = state.is_sound() && centre.is_some() == newcomer.centre.is_some();
        let centre = if is_placed { centre } else { NOWHERE };
        Some(Passenger {
            epoch,
            centre,
            state,
        })
    };
    let passengers = newcomers.iter().filter_map(passenger).collect();
    Carry::new(
        &System::new(setup.gravity, 0.0, particles),
        passengers,
        time,
    )
}
