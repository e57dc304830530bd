//! The bodies that attract, under whichever integrator suits their number. Both follow one law.

use super::binary::{self, Binary};
use super::collocation::Collocation;
use super::hermite::Cluster;
use crate::orbital::gravity::Gravity;
use crate::orbital::merger::Merger;
use crate::orbital::particle::{Motion, Particle};
use crate::orbital::plain::{Numbers, Plain};

/// Up to this many massive bodies share one step, and move to nearly the precision of `f64`.
const FEW: usize = 64;

/// The massive bodies.
#[derive(Clone, Debug)]
pub enum Massive {
    Few(Collocation),
    Many(Cluster),
}

impl Plain for Massive {
    fn write(&self, numbers: &mut Vec<f64>) {
        numbers.push(matches!(self, Self::Many(_)).into());
        match self {
            Self::Few(few) => few.write(numbers),
            Self::Many(many) => many.write(numbers),
        }
    }

    fn read(numbers: &mut Numbers) -> Option<Self> {
        match u8::read(numbers)? {
            0 => Collocation::read(numbers).map(Self::Few),
            _ => Cluster::read(numbers).map(Self::Many),
        }
    }
}

impl Massive {
    pub fn new(particles: Vec<Particle>) -> Self {
        match particles.len() {
            ..=FEW => Self::Few(Collocation::new(particles)),
            _ => Self::Many(Cluster::new(particles)),
        }
    }

    /// The motion is known until this time.
    pub fn horizon(&self) -> f64 {
        match self {
            Self::Few(few) => few.horizon(),
            Self::Many(many) => many.horizon(),
        }
    }

    /// Works on moving the horizon, and returns the work that it took.
    pub fn step(&mut self, gravity: &Gravity, mergers: &mut Vec<Merger>) -> usize {
        match self {
            Self::Few(few) => few.step(gravity, mergers),
            Self::Many(many) => many.step(gravity, mergers),
        }
    }

    /// Fills the empty list `bodies` with how they move at `time`.
    pub fn place(&self, time: f64, bodies: &mut Vec<Motion>) {
        match self {
            Self::Few(few) => bodies.extend(few.sample(time)),
            Self::Many(many) => bodies.extend(many.sample(time)),
        }
        for index in 0..bodies.len() {
            if let Some(binary) = binary::with_centre(self.binaries(), bodies[index].particle.id) {
                let [first, second] = binary.resolve(&bodies[index], time);
                bodies[index] = first;
                bodies.push(second);
            }
        }
    }

    /// The bodies at `time`, in order of id.
    pub fn sample(&self, time: f64) -> Vec<Particle> {
        let mut bodies = Vec::new();
        self.place(time, &mut bodies);
        let mut particles: Vec<_> = bodies.into_iter().map(|body| body.particle).collect();
        crate::orbital::particle::sort(&mut particles);
        particles
    }

    /// Like [`sample`](Self::sample), without the error of interpolation, which a fresh start would
    /// carry along for ever.
    pub fn land(&self, gravity: &Gravity, time: f64) -> Vec<Particle> {
        match self {
            Self::Few(few) => Self::Few(few.landed(gravity, time)).sample(time),
            Self::Many(_) => self.sample(time),
        }
    }

    pub fn is_sound(&self) -> bool {
        let is_sound = match self {
            Self::Few(few) => few.count() <= FEW && few.is_sound(),
            Self::Many(many) => many.is_sound(),
        };
        is_sound && self.binaries().iter().all(Binary::is_sound)
    }

    fn binaries(&self) -> &[Binary] {
        match self {
            Self::Few(few) => &few.binaries,
            Self::Many(many) => &many.binaries,
        }
    }

    pub fn count(&self) -> usize {
        self.binaries().len()
            + match self {
                Self::Few(few) => few.count(),
                Self::Many(many) => many.count(),
            }
    }
}
