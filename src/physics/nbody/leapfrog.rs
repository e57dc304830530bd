//! One step: half a drift, a kick, half a drift.

use std::hint::black_box;

use glam::DVec2;
use wide::f64x2;

use super::encounters::Encounters;
use super::input::{Answer, Input, Receiver};
use super::particle::{EDGE, Particle, lanes};
use super::solver::Solver;
use crate::SoftenedGravity;

/// Of more heavy bodies than this, the others get no substeps.
const MAX_HEAVY: usize = 256;

/// The buffers of a step.
#[derive(Default)]
pub struct Leapfrog {
    pub solver: Solver,
    /// The particles after it, in the solver's order. That makes the next step and the drawing read
    /// memory nearly in sequence.
    pub moved: Vec<Particle>,
    encounters: Encounters,
}

impl Leapfrog {
    /// Takes `input` on by twice its lead. Encounters with bodies of `heavy_mass` get substeps.
    pub async fn step(&mut self, input: Input<'_>, law: SoftenedGravity, heavy_mass: f64) {
        input.fit(&mut self.moved);
        let mut advance = Advance {
            moved: &mut self.moved,
            g: law.g,
            dt: 2.0 * input.lead,
            heavy_mass,
            heavy: [0; MAX_HEAVY + 1],
            heavy_count: 0,
        };
        self.solver.solve(None, input, &mut advance).await;
        let heavy = &advance.heavy[..advance.heavy_count];
        self.encounters
            .refine(advance.moved, heavy, law, advance.dt)
            .await;
    }
}

/// Kicks and drifts the bodies whose accelerations come in.
struct Advance<'a> {
    moved: &'a mut [Particle],
    g: f64,
    dt: f64,
    heavy_mass: f64,
    /// Where the heavy bodies are in `moved`. A `Vec` would put a call in the loop, which slows it.
    heavy: [usize; MAX_HEAVY + 1],
    heavy_count: usize,
}

impl Receiver for Advance<'_> {
    #[inline(never)]
    fn receive<'a, const REMEMBER: bool>(
        &mut self,
        unit: f64,
        answers: impl Iterator<Item = Answer<'a>>,
    ) {
        // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
        let [kick, half, low, high] =
            black_box([unit * self.g * self.dt, 0.5 * self.dt, -EDGE, EDGE].map(f64x2::splat));
        let confine = |vector: f64x2| vector.fast_max(low).fast_min(high).to_array().into();
        let (moved, heavy_mass) = (&mut *self.moved, self.heavy_mass);
        for Answer {
            particle,
            rank,
            acceleration,
            ..
        } in answers
        {
            let acceleration = f64x2::from_array(acceleration.map(f64::from));
            let before = lanes(particle.velocity);
            let velocity = before + acceleration * kick;
            let size = DVec2::from(acceleration.to_array()).length() * unit;
            moved[rank] = Particle {
                position: confine(lanes(particle.position) + (before + velocity) * half),
                velocity: confine(velocity),
                last_acceleration: if REMEMBER { size as f32 } else { 0.0 },
                ..*particle
            };
            if particle.mass >= heavy_mass {
                self.heavy[self.heavy_count] = rank;
                self.heavy_count = (self.heavy_count + 1).min(MAX_HEAVY);
            }
        }
    }
}
