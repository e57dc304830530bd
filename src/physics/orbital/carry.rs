//! Brings bodies that are known at other times to one date.

use super::particle::{Particle, find};
use super::system::System;
use crate::order::sort_by;

/// A body as it is at its own epoch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passenger {
    /// The time at which `state` holds.
    pub epoch: f64,
    /// The id of the body that `state` is measured from; without one, it is the origin.
    pub centre: Option<u32>,
    /// Its id is of no account.
    pub state: Particle,
}

/// A job that carries passengers through a sky to one date, as light bodies whatever their mass.
///
/// The sky goes to the earliest epoch and picks them up on its way to the date, and then does the
/// same from the latest. So the work grows with the years that they travel, added up.
#[derive(Clone, Debug)]
pub struct Carry {
    start: System,
    sky: System,
    date: f64,
    passengers: Vec<Passenger>,
    /// The indices of those not yet picked up, the next one last.
    waiting: Vec<usize>,
    /// The id in `sky` of the first passenger.
    first_id: u32,
    arrivals: Vec<Option<Particle>>,
    /// How many are on their way.
    aboard: usize,
    /// The time travelled by all passengers: so far, and in the end.
    travelled: f64,
    total: f64,
    work: u64,
}

impl Carry {
    /// Sets out to carry `passengers` to `date`, among the massive bodies of `sky`.
    pub fn new(sky: &System, passengers: Vec<Passenger>, date: f64) -> Self {
        let massive = sky.massive();
        let first_id = massive.last().map_or(0, |last| last.id + 1);
        let start = System::new(*sky.gravity(), sky.time(), massive);
        let journey = |index: usize| passengers[index].epoch - date;
        let mut waiting: Vec<usize> = (0..passengers.len()).collect();
        // From the earliest up to the date, and then from the latest down to it.
        sort_by(&mut waiting, |&index| journey(index).abs());
        sort_by(&mut waiting, |&index| (journey(index) <= 0.0).into());
        Self {
            sky: start.clone(),
            start,
            date,
            first_id,
            arrivals: vec![None; passengers.len()],
            aboard: 0,
            travelled: 0.0,
            total: waiting.iter().map(|&index| journey(index).abs()).sum(),
            work: 0,
            waiting,
            passengers,
        }
    }

    /// Does at most a fraction of a millisecond of work, and returns whether the job is done.
    pub fn approach(&mut self) -> bool {
        let (time, work) = (self.sky.time(), self.sky.work());
        let is_on_the_way =
            |epoch: f64| self.aboard == 0 || (epoch - time) * (self.date - epoch) >= 0.0;
        let next = (self.waiting.last().copied())
            .filter(|&next| is_on_the_way(self.passengers[next].epoch));
        if next.is_none() && self.aboard == 0 {
            return true;
        }
        let stop = next.map_or(self.date, |next| self.passengers[next].epoch);
        let is_there = self.sky.approach(stop, &mut Vec::new());
        self.travelled += (self.sky.time() - time).abs() * self.aboard as f64;
        self.work += self.sky.work() - work;
        match (is_there, next) {
            (false, _) => {}
            (true, Some(_)) => self.pick_up(),
            (true, None) => self.set_down(),
        }
        false
    }

    /// How far it is, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.travelled / self.total.max(f64::MIN_POSITIVE)).min(1.0)
    }

    /// The work done so far, as [`System::work`] counts it.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Once the job is done: each passenger at the date, measured from its centre. One that struck
    /// something on the way, or whose centre is not in the sky, is missing.
    pub fn arrivals(&self) -> &[Option<Particle>] {
        &self.arrivals
    }

    /// Takes on all those whose epoch is now.
    fn pick_up(&mut self) {
        let (time, massive) = (self.sky.time(), self.sky.massive());
        while let Some(index) = self
            .waiting
            .pop_if(|index| self.passengers[*index].epoch == time)
        {
            let Passenger { centre, state, .. } = self.passengers[index];
            if time == self.date {
                self.arrivals[index] = Some(state);
            } else if let Some(centre) = centre_among(&massive, centre) {
                let id = self.first_id + index as u32;
                let particle = Particle { id, ..state }.placed_about(&centre);
                self.sky.insert_light(particle, self.date);
                self.aboard += 1;
            }
        }
    }

    fn set_down(&mut self) {
        let particles = self.sky.particles();
        for particle in particles.iter().filter(|body| body.id >= self.first_id) {
            let index = (particle.id - self.first_id) as usize;
            let Passenger { centre, state, .. } = self.passengers[index];
            let arrival = |centre| Particle {
                id: state.id,
                ..particle.relative_to(&centre)
            };
            self.arrivals[index] = centre_among(&particles, centre).map(arrival);
        }
        (self.sky, self.aboard) = (self.start.clone(), 0);
    }
}

fn centre_among(particles: &[Particle], centre: Option<u32>) -> Option<Particle> {
    centre.map_or(Some(Particle::default()), |id| find(particles, id).copied())
}
