//! One stretch of integration, from a fresh start in one direction of time.
//!
//! The integrators only run forwards from zero. Going back is going forwards with every velocity
//! reversed, and this is the one place that knows.

use super::hermite::Tracers;
use super::light::find_massive;
use super::massive::Massive;
use crate::orbital::gravity::Gravity;
use crate::orbital::merger::Merger;
use crate::orbital::particle::{self, Particle, find};
use crate::orbital::plain::plain;

/// The massive and the light bodies, in step with each other.
#[derive(Clone, Debug)]
pub struct Run {
    clock: Clock,
    massive: Massive,
    tracers: Tracers,
}

plain!(Run {
    clock,
    massive,
    tracers
});

/// Between the world's time and the integrators'.
#[derive(Clone, Copy, Debug)]
struct Clock {
    origin: f64,
    /// One, or minus one.
    direction: f64,
    elapsed: f64,
}

plain!(Clock {
    origin,
    direction,
    elapsed
});

impl Clock {
    /// Turns the world's velocity into the integrators', or the other way.
    fn orient(&self, mut particle: Particle) -> Particle {
        particle.velocity *= self.direction;
        particle
    }

    fn time_at(&self, elapsed: f64) -> f64 {
        self.origin + elapsed * self.direction
    }
}

impl Run {
    pub fn new(particles: &[Particle], g: f64, time: f64, direction: f64) -> Self {
        let clock = Clock {
            origin: time,
            direction,
            elapsed: 0.0,
        };
        let (mut massive, mut tracers) = (Vec::new(), Tracers::default());
        for (&particle, is_massive) in particles.iter().zip(find_massive(particles, g)) {
            match is_massive {
                true => massive.push(clock.orient(particle)),
                false => tracers.insert(clock.orient(particle), 0.0),
            }
        }
        Self {
            clock,
            massive: Massive::new(massive),
            tracers,
        }
    }

    /// The time that it has reached.
    pub fn time(&self) -> f64 {
        self.clock.time_at(self.clock.elapsed)
    }

    /// Takes one slice of work towards `target`. Returns that work, or `None` on arriving.
    pub fn approach(
        &mut self,
        target: f64,
        gravity: &Gravity,
        mergers: &mut Vec<Merger>,
    ) -> Option<usize> {
        let target = ((target - self.clock.origin) * self.clock.direction).max(self.clock.elapsed);
        let (massive_due, light_due) = (self.massive.horizon(), self.tracers.horizon());
        let time = massive_due.min(light_due);
        if target <= time {
            self.clock.elapsed = target;
            return None;
        }
        debug_assert!(
            time >= self.clock.elapsed,
            "an integrator has fallen behind the clock"
        );
        self.clock.elapsed = time;
        let first_new = mergers.len();
        let work = if light_due <= massive_due {
            let place = |sources: &mut Vec<_>| self.massive.place(time, sources);
            self.tracers.step(place, gravity, mergers)
        } else {
            let work = self.massive.step(gravity, mergers);
            (mergers[first_new..].iter()).for_each(|merger| self.tracers.notice(merger));
            work
        };
        for merger in &mut mergers[first_new..] {
            merger.time = self.clock.time_at(merger.time);
            for body in [
                &mut merger.survivor,
                &mut merger.absorbed,
                &mut merger.merged,
            ] {
                *body = self.clock.orient(*body);
            }
        }
        Some(work)
    }

    /// The bodies whose id `is_wanted`, in order of id.
    #[inline(never)]
    pub fn particles(&self, is_wanted: &dyn Fn(u32) -> bool) -> Vec<Particle> {
        let massive = self.massive.sample(self.clock.elapsed);
        let mut all: Vec<_> = massive
            .iter()
            .copied()
            .filter(|body| is_wanted(body.id))
            .collect();
        all.extend(self.tracers.sample(self.clock.elapsed, &massive, is_wanted));
        particle::sort(&mut all);
        self.in_world(all)
    }

    /// The body with this id. A massive one is found without a look at the light ones.
    pub fn particle(&self, id: u32) -> Option<Particle> {
        (find(&self.massive(), id).copied()).or_else(|| self.particles(&|other| other == id).pop())
    }

    /// A copy without its light bodies, but for those to `keep`.
    pub fn without_light(&self, keep: &[u32]) -> Self {
        Self {
            clock: self.clock,
            massive: self.massive.clone(),
            tracers: self.tracers.only(keep),
        }
    }

    /// The bodies that attract, in order of id.
    pub fn massive(&self) -> Vec<Particle> {
        self.in_world(self.massive.sample(self.clock.elapsed))
    }

    pub fn count(&self) -> usize {
        self.massive.count() + self.tracers.count()
    }

    /// Starts to follow one more light body.
    pub fn insert_light(&mut self, particle: Particle) {
        (self.tracers).insert(self.clock.orient(particle), self.clock.elapsed);
    }

    /// Goes on with `edited` in place of its bodies, if they differ in light ones alone. The others
    /// then keep their path to the last bit.
    pub fn adopt(&mut self, edited: &[Particle], g: f64) -> bool {
        let is_massive = find_massive(edited, g);
        let massive = (edited.iter().zip(&is_massive)).filter(|(_, is_massive)| **is_massive);
        if !massive.map(|(particle, _)| particle).eq(&self.massive()) {
            return false;
        }
        let (clock, mut is_known) = (self.clock, is_massive);
        let massive = self.massive.sample(clock.elapsed);
        self.tracers.retain(clock.elapsed, &massive, |particle| {
            let index = edited.binary_search_by_key(&particle.id, |edited| edited.id);
            let unchanged = index
                .ok()
                .filter(|&index| edited[index] == clock.orient(particle));
            unchanged.map(|index| is_known[index] = true).is_some()
        });
        for (&particle, _) in edited
            .iter()
            .zip(is_known)
            .filter(|(_, is_known)| !is_known)
        {
            self.insert_light(particle);
        }
        true
    }

    /// Rids the massive ones among `particles` of the error of interpolation, unless they are edited.
    pub fn land(&self, particles: &mut [Particle], gravity: &Gravity) {
        let shown = self.massive();
        let landed = self.in_world(self.massive.land(gravity, self.clock.elapsed));
        for particle in particles {
            if find(&shown, particle.id) == Some(particle) {
                *particle = *find(&landed, particle.id).unwrap_or(particle);
            }
        }
    }

    pub fn is_sound(&self, direction: f64) -> bool {
        let Clock {
            origin, elapsed, ..
        } = self.clock;
        (origin.abs() <= 1e20 && (0.0..=1e20).contains(&elapsed))
            && self.clock.direction == direction
            && self.massive.is_sound()
            && self.massive.horizon() >= elapsed
            && self.tracers.is_sound(elapsed)
    }

    fn in_world(&self, mut particles: Vec<Particle>) -> Vec<Particle> {
        particles.retain_mut(|particle| {
            *particle = self.clock.orient(*particle);
            particle.is_sound()
        });
        particles
    }
}
