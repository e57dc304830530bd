//! What can be measured: of one ball or a group, and of the whole box.

use glam::DVec2;

use super::books::Books;
use crate::physics::Body;
use crate::physics::circles::Arena;
use crate::runtime::STEPS_PER_SECOND;
use crate::view::kit::Dimension::{self, Energy, Length, Momentum, Velocity};

/// A ball, or several together, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// The summed mass.
    pub mass: f64,
    /// The centre of mass.
    pub position: DVec2,
    /// The velocity of that centre.
    pub velocity: DVec2,
    /// Mass times velocity.
    pub momentum: DVec2,
    /// Energy of motion.
    pub kinetic: f64,
    /// Energy of height above the floor.
    pub potential: f64,
}

impl Sample {
    pub(super) fn of(body: &Body, arena: &Arena) -> Self {
        Self {
            position: body.position,
            potential: arena.potential_energy(&[*body]),
            ..Self::moving(body.mass, body.velocity)
        }
    }

    pub(super) fn of_all(bodies: &[Body], arena: &Arena) -> Self {
        let in_motion = |body: &Body| Self {
            position: body.position,
            ..Self::moving(body.mass, body.velocity)
        };
        Self {
            potential: arena.potential_energy(bodies),
            ..Self::sum(bodies.iter().map(in_motion))
        }
    }

    pub(super) fn moving(mass: f64, velocity: DVec2) -> Self {
        Self {
            mass,
            velocity,
            momentum: velocity * mass,
            kinetic: 0.5 * mass * velocity.length_squared(),
            ..Self::default()
        }
    }

    /// All of `parts` together.
    pub fn sum(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut sum = Self::default();
        for part in parts {
            sum.mass += part.mass;
            sum.position += part.position * part.mass;
            sum.momentum += part.momentum;
            sum.kinetic += part.kinetic;
            sum.potential += part.potential;
        }
        if sum.mass > 0.0 {
            sum.position /= sum.mass;
            sum.velocity = sum.momentum / sum.mass;
        }
        sum
    }
}

/// The energy books at one moment, and all balls together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    /// All balls together.
    pub all: Sample,
    /// Where their energy came from and went.
    pub books: Books,
}

impl Reading {
    /// Kinetic plus potential energy.
    pub fn total(&self) -> f64 {
        self.all.kinetic + self.all.potential
    }

    /// The energy that nothing accounts for: what the solver made, or let vanish if it is negative.
    pub fn error(&self) -> f64 {
        self.total() + self.books.lost - self.books.initial - self.books.added
    }
}

/// All that is measured of one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The time, in frames.
    pub frame: f64,
    /// The totals.
    pub reading: Reading,
    /// The named balls, in order of id.
    pub samples: Vec<(u32, Sample)>,
}

impl Row {
    /// The time, in seconds.
    pub fn seconds(&self) -> f64 {
        self.frame / STEPS_PER_SECOND
    }

    /// The ball with `id`, if it was there and has a name.
    pub fn sample(&self, id: u32) -> Option<Sample> {
        let place = self.samples.binary_search_by_key(&id, |entry| entry.0);
        place.ok().map(|place| self.samples[place].1)
    }
}

/// One number that is measured of a `T`: a [`Sample`] or a [`Reading`].
#[derive(Debug)]
pub struct Quantity<T> {
    /// Its name in the API.
    pub name: &'static str,
    /// What it measures.
    pub dimension: Dimension,
    /// Its value.
    pub of: fn(&T) -> f64,
}

impl<T> Quantity<T> {
    const fn new(name: &'static str, dimension: Dimension, of: fn(&T) -> f64) -> Self {
        Self {
            name,
            dimension,
            of,
        }
    }
}

impl Quantity<Sample> {
    /// Those of a ball.
    pub const OF_A_BALL: &[Self] = &[
        Self::new("x", Length, |s| s.position.x),
        Self::new("y", Length, |s| s.position.y),
        Self::new("vx", Velocity, |s| s.velocity.x),
        Self::new("vy", Velocity, |s| s.velocity.y),
        Self::new("speed", Velocity, |s| s.velocity.length()),
        Self::new("px", Momentum, |s| s.momentum.x),
        Self::new("py", Momentum, |s| s.momentum.y),
        Self::new("kinetic", Energy, |s| s.kinetic),
        Self::new("potential", Energy, |s| s.potential),
        Self::new("total", Energy, |s| s.kinetic + s.potential),
    ];
}

impl Quantity<Reading> {
    /// Those of the box.
    pub const TOTALS: &[Self] = &[
        Self::new("kinetic", Energy, |r| r.all.kinetic),
        Self::new("potential", Energy, |r| r.all.potential),
        Self::new("total", Energy, Reading::total),
        Self::new("lost", Energy, |r| r.books.lost),
        Self::new("added", Energy, |r| r.books.added),
        Self::new("momentumX", Momentum, |r| r.all.momentum.x),
        Self::new("momentumY", Momentum, |r| r.all.momentum.y),
        Self::new("initial", Energy, |r| r.books.initial),
        Self::new("error", Energy, Reading::error),
    ];
}
