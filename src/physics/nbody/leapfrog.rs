//! One step: half a drift, a kick, half a drift.

use std::hint::black_box;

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

impl Receiver for Advance<'_> {
    #[inline(never)]
    fn receive<'a, const REMEMBER: bool>(
        &mut self,
        unit: f64,
        answers: impl ExactSizeIterator<Item = Answer<'a>>,
    ) {
        let Input {
            law,
            dt,
            heavy_mass,
            ..
        } = self.input;
        // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
        let [kick, half, least, most] =
            black_box([unit * law.g * dt, 0.5 * dt, -EDGE, EDGE].map(f64x2::splat));
        let confine = |vector: f64x2| vector.fast_max(least).fast_min(most).to_array().into();
        let first = self.parcels.last().map_or(0, |parcel| parcel.bodies.end);
        let bodies = first..first + answers.len();
        let (mut low, mut high, mut holds_heavy) = (f64x2::INFINITY, f64x2::NEG_INFINITY, false);
        for (
            moved,
            Answer {
                particle,
                acceleration,
                ..
            },
        ) in self.moved[bodies.clone()].iter_mut().zip(answers)
        {
            let acceleration = f64x2::from_array(acceleration.map(f64::from));
            let (middle, velocity) = (
                particle.after(half),
                lanes(particle.velocity) + acceleration * kick,
            );
            let size = DVec2::from(acceleration.to_array()).length() * unit;
            *moved = Particle {
                position: confine(middle + velocity * half),
                velocity: confine(velocity),
                last_acceleration: if REMEMBER { size as f32 } else { 0.0 },
                ..*particle
            };
            (low, high) = (low.fast_min(middle), high.fast_max(middle));
            holds_heavy |= particle.mass >= heavy_mass;
        }
        if holds_heavy {
            let heavy = bodies
                .clone()
                .filter(|&index| self.moved[index].mass >= heavy_mass);
            self.heavy.extend(heavy.take(MAX_HEAVY - self.heavy.len()));
        }
        self.parcels.push(Parcel { bodies, low, high });
    }
}
