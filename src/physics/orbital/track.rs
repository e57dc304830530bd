use super::encounter::Encounter;
use super::gauss::{self, AT_NODES, NODES, Stages, Weights};
use super::particle::Particle;
use glam::DVec2;
use serde::{Deserialize, Serialize};
use wide::f64x8;

/// Added to squared distances, so that two bodies in one place do not divide by zero.
pub const TINY: f64 = 1e-100;

/// One body's course through a collocation step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Track {
    pub particle: Particle,
    /// What rounding took from the position. Close pairs far from the origin need these digits.
    residue: DVec2,
    /// The x and y acceleration at the nodes.
    pub pull: [Stages; 2],
}

/// One body at all the nodes of a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// How far it is from where the step began.
    pub moved: [f64x8; 2],
    pub pull: [f64x8; 2],
    /// G times its mass.
    pub mu: f64,
}

/// A sum, and what rounding took from it.
pub fn two_sum<T>(a: T, b: T) -> (T, T)
where
    T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T>,
{
    let sum = a + b;
    let taken = sum - a;
    (sum, (a - (sum - taken)) + (b - taken))
}

impl Track {
    pub fn new(particle: Particle) -> Self {
        Self {
            particle,
            residue: DVec2::ZERO,
            pull: Default::default(),
        }
    }

    pub fn is_sound(&self) -> bool {
        let numbers = self.pull.iter().flatten().chain(self.residue.as_ref());
        self.particle.is_sound() && numbers.into_iter().all(|value| value.abs() <= 1e250)
    }

    pub fn offset_to(&self, other: &Self) -> DVec2 {
        (other.particle.body.position - self.particle.body.position)
            + (other.residue - self.residue)
    }

    /// Bodies that were given one and the same place do not pull on each other until they part.
    pub fn is_apart(&self, other: &Self) -> bool {
        let rounding = self.particle.body.position.length_squared() * 1e-30;
        self.offset_to(other).length_squared() > rounding + TINY
    }

    pub fn encounter(&self, other: &Self, g: f64) -> Encounter {
        let (a, b) = (&self.particle.body, &other.particle.body);
        Encounter {
            offset: self.offset_to(other),
            ..Encounter::between(a, b, g)
        }
    }

    pub fn shift(&mut self, by: DVec2) {
        let position = &mut self.particle.body.position;
        (*position, self.residue) = two_sum(*position, by + self.residue);
    }

    /// Takes on the place and velocity of `other`.
    pub fn join(&mut self, other: &Self) {
        let (body, target) = (&mut self.particle.body, &other.particle.body);
        (body.position, body.velocity, self.residue) =
            (target.position, target.velocity, other.residue);
    }

    pub fn advance(&mut self, elapsed: f64, step: f64, weights: &Weights) {
        let sum = |weights: &Stages| {
            let term = |j: usize| DVec2::new(self.pull[0][j], self.pull[1][j]) * weights[j];
            (0..gauss::STAGES).map(term).sum::<DVec2>() * step
        };
        let (fall, kick) = (sum(&weights.position) * step, sum(&weights.velocity));
        self.shift(self.particle.body.velocity * elapsed + fall);
        self.particle.body.velocity += kick;
    }

    pub fn at_nodes(&self, step: f64, g: f64) -> Node {
        let body = &self.particle.body;
        let moved = |axis: usize| {
            let fall = gauss::transform(&AT_NODES, &self.pull[axis]) * step;
            (f64x8::from_array(NODES) * body.velocity[axis] + fall) * step
        };
        Node {
            moved: [moved(0), moved(1)],
            pull: Default::default(),
            mu: g * body.mass,
        }
    }

    /// Takes on new accelerations, and returns by what part the last of them changed.
    pub fn adopt(&mut self, pull: [f64x8; 2]) -> f64 {
        let pull = pull.map(f64x8::to_array);
        let last = |pull: &[Stages; 2]| DVec2::from(pull.map(|axis| axis[gauss::STAGES - 1]));
        let (old, new) = (last(&self.pull), last(&pull));
        self.pull = pull;
        (new - old).abs().element_sum() / (new.abs().element_sum() + f64::MIN_POSITIVE)
    }
}
