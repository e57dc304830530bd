//! One step: half a drift, a kick, half a drift.

use std::hint::black_box;
use std::ops::Range;

use glam::DVec2;
use wide::f64x2;

use super::encounters::{self, Parcel};
use super::input::{Answer, Input, MAX_HEAVY, Receiver};
use super::particle::{EDGE, Particle, lanes};
use super::solver::Solver;

/// The buffers of a step.
#[derive(Default)]
pub struct Leapfrog {
    pub solver: Solver,
    /// The particles after it, in the solver's order. That makes the next step and the drawing read
    /// memory nearly in sequence.
    pub moved: Vec<Particle>,
}

impl Leapfrog {
    /// Takes `input` on by a step.
    pub async fn step(&mut self, input: Input<'_>) {
        input.fit(&mut self.moved);
        let mut advance = Advance {
            input,
            moved: &mut self.moved,
            parcels: Vec::new(),
            heavy: Vec::new(),
        };
        self.solver.solve(None, input, &mut advance).await;
        encounters::refine(advance.moved, &advance.heavy, &advance.parcels, input).await;
    }
}

/// Kicks and drifts the bodies whose accelerations come in.
struct Advance<'a> {
    input: Input<'a>,
    moved: &'a mut [Particle],
    /// The parts of `moved` that are filled so far, and where the heavy bodies are in there.
    parcels: Vec<Parcel>,
    heavy: Vec<usize>,
}

impl Advance<'_> {
    /// Notes the heavy ones among the `bodies` of `moved`, and returns the box that all lay in at
    /// the middle of the step.
    fn survey(&mut self, bodies: Range<usize>) -> [f64x2; 2] {
        let back = (-0.5 * self.input.dt).into();
        let (mut low, mut high) = (f64x2::INFINITY, f64x2::NEG_INFINITY);
        for (body, index) in self.moved[bodies.clone()].iter().zip(bodies) {
            let middle = body.after(back);
            (low, high) = (low.fast_min(middle), high.fast_max(middle));
            if body.mass >= self.input.heavy_mass && self.heavy.len() < MAX_HEAVY {
                self.heavy.push(index);
            }
        }
        [low, high]
    }
}

impl Receiver for Advance<'_> {
    fn receive<'a, const REMEMBER: bool>(
        &mut self,
        unit: f64,
        light: Option<[DVec2; 2]>,
        answers: impl ExactSizeIterator<Item = Answer<'a>>,
    ) {
        let first = self.parcels.last().map_or(0, |parcel| parcel.bodies.end);
        let bodies = first..first + answers.len();
        advance::<REMEMBER>(&mut self.moved[bodies.clone()], answers, unit, &self.input);
        let [low, high] = match light {
            Some(corners) => corners.map(lanes),
            None => self.survey(bodies.clone()),
        };
        self.parcels.push(Parcel { bodies, low, high });
    }
}

/// Half of a large step is spent in this loop, which holds the mesh's interpolation too.
#[inline(never)]
fn advance<'a, const REMEMBER: bool>(
    moved: &mut [Particle],
    answers: impl Iterator<Item = Answer<'a>>,
    unit: f64,
    &Input { law, dt, .. }: &Input,
) {
    // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
    let [kick, half, least, most] =
        black_box([unit * law.g * dt, 0.5 * dt, -EDGE, EDGE].map(f64x2::splat));
    let confine = |vector: f64x2| vector.fast_max(least).fast_min(most).to_array().into();
    for (moved, answer) in moved.iter_mut().zip(answers) {
        let (particle, acceleration) = (answer.particle, answer.acceleration.map(f64::from));
        let before = lanes(particle.velocity);
        let velocity = before + f64x2::from_array(acceleration) * kick;
        let size = DVec2::from(acceleration).length() * unit;
        *moved = Particle {
            position: confine(lanes(particle.position) + (before + velocity) * half),
            velocity: confine(velocity),
            last_acceleration: if REMEMBER { size as f32 } else { 0.0 },
            ..*particle
        };
    }
}
