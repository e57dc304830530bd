//! What can be measured: of one ball or a group, and of the whole box.

use std::rc::Rc;

use glam::DVec2;

use super::books::Books;
use super::happening::Happening;
use crate::physics::circles::Arena;
use crate::physics::{Body, direction};
use crate::runtime::STEPS_PER_SECOND;
use crate::view::kit::Dimension::{self, Acceleration, Energy, Force, Length, Momentum, Velocity};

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
    /// Energy of height above the floor, and that in springs. Two balls share that of theirs.
    pub potential: f64,
    /// The net force, where that is known.
    pub force: DVec2,
}

impl Sample {
    pub(super) fn of_all(bodies: &[Body], arena: &Arena) -> Self {
        let mut all = Self::default();
        for body in bodies {
            all.mass += body.mass;
            all.position += body.position * body.mass;
            all.momentum += body.velocity * body.mass;
            all.kinetic += 0.5 * body.mass * body.velocity.length_squared();
        }
        all.potential = arena.potential_energy(bodies);
        all.centred()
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
            sum.force += part.force;
        }
        sum.centred()
    }

    /// Turns summed moments into the centre of mass, and its velocity.
    fn centred(mut self) -> Self {
        if self.mass > 0.0 {
            self.position /= self.mass;
            self.velocity = self.momentum / self.mass;
        }
        self
    }
}

/// The energy books at one moment, and all balls together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    /// All balls together.
    pub all: Sample,
    /// The part of their potential energy that is in springs.
    pub spring: f64,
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
    pub(super) balls: Vec<Measured>,
    /// For each of them, unless nothing but collisions acts in the box.
    pub(super) pulls: Vec<Pulls>,
    /// What happened in the step that led to it, if anything did.
    pub happenings: Option<Rc<Vec<Happening>>>,
}

/// What a [`Row`] keeps of a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Measured {
    pub id: u32,
    pub mass: f64,
    pub position: DVec2,
    pub velocity: DVec2,
    pub potential: f64,
}

impl Measured {
    pub fn sample(&self, force: DVec2) -> Sample {
        Sample {
            position: self.position,
            potential: self.potential,
            force,
            ..Sample::moving(self.mass, self.velocity)
        }
    }
}

/// What it keeps of the forces on one: their sum, and the size of each. They are `None` in a heap.
pub(super) type Pulls = Option<(DVec2, [f32; 8])>;

impl Row {
    /// The time, in seconds.
    pub fn seconds(&self) -> f64 {
        self.frame / STEPS_PER_SECOND
    }

    /// The ball with `id`, if it was there and has a name.
    pub fn sample(&self, id: u32) -> Option<Sample> {
        let place = self.place_of(id)?;
        let force = |pulls: &Pulls| pulls.map_or(DVec2::NAN, |(net, _)| net);
        Some(self.balls[place].sample(self.pulls.get(place).map_or(DVec2::ZERO, force)))
    }

    /// The size of one `kind` of force on that ball, in the order of a free-body diagram.
    pub fn force(&self, id: u32, kind: usize) -> Option<f64> {
        match self.pulls.get(self.place_of(id)?) {
            Some(pulls) => pulls.map(|(_, sizes)| sizes[kind].into()),
            None => Some(0.0),
        }
    }

    /// The ids of its named balls, which rise.
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.balls.iter().map(|ball| ball.id)
    }

    fn place_of(&self, id: u32) -> Option<usize> {
        self.balls.binary_search_by_key(&id, |ball| ball.id).ok()
    }

    /// Roughly the memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        let happenings = self.happenings.as_ref().map_or(0, |list| 250 * list.len());
        size_of::<Self>() + size_of_val(&*self.balls) + size_of_val(&*self.pulls) + happenings
    }
}

/// The direction that has this angle. Straight up has nothing sideways.
pub fn way_of(degrees: f64) -> DVec2 {
    let way = direction(degrees.to_radians());
    if degrees % 90.0 == 0.0 {
        way.round()
    } else {
        way
    }
}

/// The direction of `vector`, in degrees from the x axis towards the y axis.
pub fn angle_of(vector: DVec2) -> f64 {
    libm::atan2(vector.y + 0.0, vector.x + 0.0).to_degrees()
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
    /// Whether it is about forces, which only SI has.
    pub fn is_of_forces(&self) -> bool {
        matches!(self.dimension, Acceleration | Force)
    }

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
        Self::new("ax", Acceleration, |s| s.force.x / s.mass),
        Self::new("ay", Acceleration, |s| s.force.y / s.mass),
        Self::new("acceleration", Acceleration, |s| s.force.length() / s.mass),
        Self::new("fx", Force, |s| s.force.x),
        Self::new("fy", Force, |s| s.force.y),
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

    /// The two parts of the potential energy.
    pub const OF_POTENTIAL: &[Self] = &[
        Self::new("height", Energy, |r| r.all.potential - r.spring),
        Self::new("spring", Energy, |r| r.spring),
    ];
}
