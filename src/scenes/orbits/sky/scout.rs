//! A copy of the system that goes ahead, to find the moment at which something happens.

use crate::physics::orbital::{Merger, Particle, System, find};
use glam::DVec3;

/// A moment that takes more work than this to get to is out of reach.
const MAX_WORK: u64 = 5_000_000;
/// A moment is found to this part of the time between the two looks that it lay between.
const PRECISION: f64 = 1e-7;
const MAX_ROUNDS: usize = 40;

/// A number that changes its sign when something happens.
pub type Signal<'a> = &'a dyn Fn(&Scout) -> Option<f64>;

#[derive(Clone)]
pub struct Scout {
    pub system: System,
    /// Those of the system, which are dear to ask for.
    pub bodies: Vec<Particle>,
}

impl Scout {
    pub fn new(system: System) -> Self {
        let bodies = system.particles();
        Self { system, bodies }
    }

    /// One with only the bodies of these `ids`, which will do for a day.
    pub fn among(system: &System, ids: &[u32]) -> Self {
        let bodies = system.particles_where(&|id| ids.contains(&id));
        Self::new(System::new(*system.gravity(), system.time(), bodies))
    }

    pub fn time(&self) -> f64 {
        self.system.time()
    }

    pub fn body(&self, id: u32) -> Option<&Particle> {
        find(&self.bodies, id)
    }

    /// Positive while the bodies with these `ids` move apart.
    pub fn parting(&self, ids: [u32; 2]) -> Option<f64> {
        let body = self.body(ids[0])?.relative_to(self.body(ids[1])?);
        Some(body.position.dot(body.velocity))
    }

    /// Moves until it is at `time` or has done this much `work`. Says whether it is there.
    pub fn head_for(&mut self, time: f64, work: u64, mergers: &mut Vec<Merger>) -> bool {
        let last_work = self.system.work() + work;
        while !self.system.approach(time, mergers) && self.system.work() < last_work {}
        self.bodies = self.system.particles();
        self.time() == time
    }

    /// A copy at `time`.
    pub fn at(&self, time: f64) -> Option<Self> {
        let mut copy = Self {
            system: self.system.clone(),
            bodies: Vec::new(),
        };
        (time.is_finite() && copy.head_for(time, MAX_WORK, &mut Vec::new())).then_some(copy)
    }

    /// Copies at `seconds` before and after. The first is already heading for the second, so that
    /// looks in between do not each turn time round.
    pub fn around(&self, seconds: f64) -> Option<[Self; 2]> {
        let first = self.at(self.time() - 1.001 * seconds)?;
        let first = first.at(self.time() - seconds)?;
        let last = first.at(self.time() + seconds)?;
        Some([first, last])
    }

    /// A copy at the moment between this and `far` when `signal` changes its sign, if it differs
    /// between the two. This is the Illinois method.
    pub fn crossing(&self, far: &Self, signal: Signal) -> Option<Self> {
        let (mut near, mut values) = (self.clone(), [signal(self)?, signal(far)?]);
        let (mut far, tolerance) = (far.time(), PRECISION * (far.time() - self.time()).abs());
        let (mut latest, mut latest_side) = (f64::INFINITY, 2);
        if (values[0] > 0.0) == (values[1] > 0.0) {
            return None;
        }
        for _ in 0..MAX_ROUNDS {
            let time = near.time() + (far - near.time()) * values[0] / (values[0] - values[1]);
            let trial = near.at(time)?;
            if (time - std::mem::replace(&mut latest, time)).abs() <= tolerance {
                return Some(trial);
            }
            let value = signal(&trial)?;
            let side = usize::from((value > 0.0) != (values[0] > 0.0));
            values[side] = value;
            if std::mem::replace(&mut latest_side, side) == side {
                values[1 - side] *= 0.5;
            }
            match side {
                0 => near = trial,
                _ => far = time,
            }
        }
        Some(near)
    }

    /// The time in which the fastest of the bodies with these `ids` turns or passes by a radian.
    pub fn radian(&self, ids: &[u32]) -> f64 {
        let mut fastest: f64 = 0.0;
        for body in ids.iter().filter_map(|&id| self.body(id)) {
            for other in self.bodies.iter().filter(|other| other.id != body.id) {
                let square = body.position.distance_squared(other.position);
                let circling = self.system.g() * (body.mass + other.mass).abs() / square.sqrt();
                let passing = body.velocity.distance_squared(other.velocity);
                fastest = fastest.max(circling.max(passing) / square);
            }
        }
        1.0 / fastest.sqrt()
    }
}

/// `body`, when it has gone straight on for `seconds`.
pub fn drifted(body: &Particle, seconds: f64) -> Particle {
    Particle {
        position: body.position + body.velocity * seconds,
        ..*body
    }
}

/// A vector and its rate of change, from `after`, which gives it once the bodies have drifted for
/// some seconds. Where the two are square to each other, the vector is at its shortest or longest.
pub fn with_rate(after: &dyn Fn(f64) -> Option<DVec3>) -> Option<[DVec3; 2]> {
    let now = after(0.0)?;
    Some([now, after(1.0)? - now])
}
