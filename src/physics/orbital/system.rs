use super::collocation::Collocation;
use super::crowd::Crowd;
use super::particle::{Merger, Particle};
use serde::{Deserialize, Serialize};

/// Up to this many bodies share one step and move to nearly the precision of `f64`.
pub const FEW: usize = 64;

/// Bodies under their own gravity, at a time that can be moved either way.
///
/// The integrators only run forwards from zero. Going back is going forwards with every velocity
/// reversed, so they start afresh whenever the direction or the bodies change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct System {
    g: f64,
    time: f64,
    /// The time at which the integrator started.
    origin: f64,
    backwards: bool,
    work: u64,
    integrator: Integrator,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Integrator {
    /// None is chosen until time moves, which keeps a run of edits cheap.
    Waiting(Vec<Particle>),
    Few(Collocation),
    Many(Crowd),
}

impl System {
    /// `particles` at `time`, under the gravitational constant `g`.
    pub fn new(g: f64, time: f64, particles: Vec<Particle>) -> Self {
        Self {
            g,
            time,
            origin: time,
            backwards: false,
            work: 0,
            integrator: Integrator::Waiting(particles),
        }
    }

    /// The gravitational constant.
    pub fn g(&self) -> f64 {
        self.g
    }

    /// The present time.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The work done so far, in pair interactions of a few nanoseconds. It is part of the state,
    /// so a limit on it falls in the same place on every machine.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// How many bodies there are.
    pub fn count(&self) -> usize {
        match &self.integrator {
            Integrator::Waiting(particles) => particles.len(),
            Integrator::Few(few) => few.count(),
            Integrator::Many(crowd) => crowd.count(),
        }
    }

    /// The bodies at the present time, oldest first.
    pub fn particles(&self) -> Vec<Particle> {
        self.oriented(match &self.integrator {
            Integrator::Waiting(particles) => particles.clone(),
            Integrator::Few(few) => few.sample(self.elapsed()).collect(),
            Integrator::Many(crowd) => crowd.sample(self.elapsed()).collect(),
        })
    }

    /// The bodies at the present time, to change.
    pub fn particles_mut(&mut self) -> &mut Vec<Particle> {
        let particles = match &mut self.integrator {
            Integrator::Waiting(particles) => std::mem::take(particles),
            // A fresh start would carry the error of interpolation along for ever.
            Integrator::Few(few) => {
                let landed = few.land(self.g, (self.time - self.origin).abs());
                self.oriented(landed)
            }
            Integrator::Many(_) => self.particles(),
        };
        (self.origin, self.backwards) = (self.time, false);
        self.integrator = Integrator::Waiting(particles);
        match &mut self.integrator {
            Integrator::Waiting(particles) => particles,
            _ => unreachable!(),
        }
    }

    /// Moves towards `target` by at most a fraction of a millisecond of work, and returns whether
    /// it is there. The path does not depend on the targets along the way.
    pub fn approach(&mut self, target: f64, mergers: &mut Vec<Merger>) -> bool {
        if target == self.time {
            return true;
        }
        let backwards = target < self.time;
        if backwards != self.backwards || matches!(self.integrator, Integrator::Waiting(_)) {
            self.start(backwards);
        }
        if self.is_beyond_horizon(target) {
            self.work += match &mut self.integrator {
                Integrator::Waiting(_) => 0,
                Integrator::Few(few) => few.step(self.g, mergers),
                Integrator::Many(crowd) => crowd.step(self.g, mergers),
            } as u64;
        }
        let is_short = self.is_beyond_horizon(target);
        self.time = if is_short { self.horizon() } else { target };
        !is_short
    }

    /// Whether a decoded system is safe to run.
    pub fn is_sound(&self) -> bool {
        let is_sound = match &self.integrator {
            Integrator::Waiting(all) => !self.backwards && all.iter().all(Particle::is_sound),
            Integrator::Few(few) => few.is_sound(),
            Integrator::Many(crowd) => crowd.is_sound(),
        };
        is_sound
            && (0.0..=1e20).contains(&self.g)
            && (self.time.abs() <= 1e20 && self.origin.abs() <= 1e20)
            && self.work < 1 << 62
            && self.elapsed() >= 0.0
            && !self.is_beyond_horizon(self.time)
    }

    fn start(&mut self, backwards: bool) {
        let particles = std::mem::take(self.particles_mut());
        self.backwards = backwards;
        let particles = self.oriented(particles);
        self.integrator = match particles.len() {
            ..=FEW => Integrator::Few(Collocation::new(particles)),
            _ => Integrator::Many(Crowd::new(particles)),
        };
    }

    /// Turns the world's velocities into the integrator's, or the other way.
    fn oriented(&self, mut particles: Vec<Particle>) -> Vec<Particle> {
        particles.retain_mut(|particle| {
            particle.body.velocity *= self.sign();
            particle.is_sound()
        });
        particles
    }

    fn sign(&self) -> f64 {
        if self.backwards { -1.0 } else { 1.0 }
    }

    fn elapsed(&self) -> f64 {
        (self.time - self.origin) * self.sign()
    }

    /// How far the time can move without another step.
    fn horizon(&self) -> f64 {
        let ahead = match &self.integrator {
            Integrator::Waiting(_) => 0.0,
            Integrator::Few(few) => few.horizon(),
            Integrator::Many(crowd) => crowd.horizon(),
        };
        self.origin + ahead * self.sign()
    }

    fn is_beyond_horizon(&self, time: f64) -> bool {
        (time - self.horizon()) * self.sign() > 0.0
    }
}
