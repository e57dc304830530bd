use std::mem;
use std::sync::Arc;

use glam::DVec2;

use super::choice::Method;
use super::input::{Input, stiffness};
use super::job::Job;
use super::leapfrog::Leapfrog;
use super::mesh::Cell;
use super::packed::Packed;
use super::particle::Particle;
use super::solver::Solver;
use crate::SoftenedGravity;

/// A body stands out from the others with this share of all mass, and this many times the mean.
pub const OUTSTANDING_SHARE: f64 = 0.01;
const OUTSTANDING_RATIO: f64 = 16.0;
/// How far, in radians, the tightest orbit around one body may turn in a step without substeps.
const STIFF_ANGLE: f64 = 0.3;

/// Particles under their own gravity, moved by leapfrog steps that can be taken in slices.
///
/// A step writes to a second buffer, so the particles always show one whole moment. A clone has
/// that moment, without a step that is under way.
#[derive(Default)]
pub struct Swarm {
    bodies: Arc<Bodies>,
    /// Away while a step is under way.
    leapfrog: Option<Box<Leapfrog>>,
    step: Option<Job<Box<Leapfrog>>>,
}

/// All that decides the next step.
#[derive(Clone, Default)]
struct Bodies {
    particles: Vec<Particle>,
    /// What the mesh carries from one step to the next.
    cells: Vec<Cell>,
    total_mass: f64,
    lightest_intruder: Option<f64>,
    never_defers: bool,
}

/// One moment of a [`Swarm`], from which it goes on bit for bit.
pub struct Snapshot {
    particles: Packed,
    /// Without its particles.
    rest: Bodies,
}

/// The memory for a [`Snapshot`] to come. The first write to new memory is slow enough to stall a
/// frame, so that is done a part at a time.
#[derive(Default)]
pub struct Blank(Packed);

impl Blank {
    /// Does this step's part of getting ready for `swarm`, which is to be copied in `steps_left`.
    pub fn prepare(&mut self, swarm: &Swarm, steps_left: u32) {
        self.0.make_room(swarm.particles().len(), steps_left.max(1));
    }
}

impl Snapshot {
    /// The memory that a particle takes in one, at the least.
    pub const BYTES_EACH: usize = Packed::BYTES_EACH;

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.particles.bytes() + size_of_val(&self.rest.cells[..])
    }
}

impl Swarm {
    /// A copy of this moment, in less memory than a clone.
    pub fn snapshot(&self, blank: Blank) -> Snapshot {
        Snapshot {
            particles: blank.0.filled(self.particles()),
            rest: Bodies {
                particles: Vec::new(),
                cells: self.bodies.cells.clone(),
                ..*self.bodies
            },
        }
    }

    /// Returns to a snapshot, in the memory that it has. A step that was under way is dropped.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.step = None;
        let bodies = Arc::make_mut(&mut self.bodies);
        let (mut particles, kept) = (
            mem::take(&mut bodies.particles),
            snapshot.particles.particles(),
        );
        particles.clear();
        particles.reserve_exact(kept.len());
        particles.extend(kept);
        *bodies = Bodies {
            particles,
            ..snapshot.rest.clone()
        };
    }

    /// The particles. Each step changes their order.
    pub fn particles(&self) -> &[Particle] {
        &self.bodies.particles
    }

    /// The mass of all particles.
    pub fn total_mass(&self) -> f64 {
        self.bodies.total_mass
    }

    /// Whether a step is under way.
    pub fn is_stepping(&self) -> bool {
        self.step.is_some()
    }

    /// Adds a particle. A step that was under way starts again.
    pub fn add(&mut self, particle: Particle) {
        self.add_all(&[particle]);
    }

    /// The same for many.
    pub fn add_all(&mut self, newcomers: &[Particle]) {
        self.step = None;
        let bodies = Arc::make_mut(&mut self.bodies);
        let count = bodies.particles.len();
        if count + newcomers.len() > bodies.particles.capacity() {
            // Every buffer of a step follows this capacity, so doubling it would cost too much.
            bodies
                .particles
                .reserve_exact(newcomers.len() + count / 32 + 64);
        }
        for &particle in newcomers {
            bodies.total_mass += particle.mass;
            bodies.particles.push(particle);
        }
    }

    /// Adds a particle that the length of a step was not chosen for. Close encounters with it get
    /// substeps where they need them, as those with any body do that stands out by its mass.
    pub fn add_intruder(&mut self, particle: Particle) {
        self.add(particle);
        let lightest = &mut Arc::make_mut(&mut self.bodies).lightest_intruder;
        *lightest = Some(lightest.unwrap_or(f64::INFINITY).min(particle.mass));
    }

    /// From now on, every step applies every force. That is slower, and serves as a reference.
    pub fn never_defer(&mut self) {
        Arc::make_mut(&mut self.bodies).never_defers = true;
    }

    /// The acceleration of each particle, with every force in it, and the method that a step uses.
    /// A step that is under way is not disturbed.
    pub fn accelerations(&mut self, law: SoftenedGravity) -> (Vec<DVec2>, Method) {
        let solver = match self.step {
            Some(_) => &mut Solver::default(),
            None => &mut self.leapfrog.get_or_insert_default().solver,
        };
        let input = Input {
            may_defer: false,
            ..self.bodies.input(law, 0.0)
        };
        solver.accelerations_of(None, input)
    }

    /// Takes a step of `dt`, or the rest of the one under way.
    pub fn step(&mut self, law: SoftenedGravity, dt: f64) {
        self.step_until(law, dt, || false);
    }

    /// Works on a step until it is done or `out_of_time`, and says whether it is done.
    /// The result is the same wherever it was interrupted.
    pub fn step_until(
        &mut self,
        law: SoftenedGravity,
        dt: f64,
        out_of_time: impl FnMut() -> bool,
    ) -> bool {
        let step = self.step.get_or_insert_with(|| {
            let bodies = Arc::clone(&self.bodies);
            let mut leapfrog = self.leapfrog.take().unwrap_or_default();
            Job::new(async move {
                leapfrog.step(bodies.input(law, dt)).await;
                leapfrog
            })
        });
        let Some(mut leapfrog) = step.run(out_of_time) else {
            return false;
        };
        self.step = None;
        let bodies = Arc::make_mut(&mut self.bodies);
        debug_assert_eq!(
            fingerprint(&bodies.particles),
            fingerprint(&leapfrog.moved),
            "a step only reorders bodies"
        );
        mem::swap(&mut bodies.particles, &mut leapfrog.moved);
        bodies.cells = leapfrog.solver.cells().into();
        self.leapfrog = Some(leapfrog);
        true
    }
}

/// The same for any order of the same bodies, wherever they are.
fn fingerprint(particles: &[Particle]) -> (usize, u64) {
    let mark = |particle: &Particle| particle.mass.to_bits() ^ u64::from(particle.tag);
    (
        particles.len(),
        particles.iter().map(mark).fold(0, u64::wrapping_add),
    )
}

impl Clone for Swarm {
    fn clone(&self) -> Self {
        Self {
            bodies: Arc::new(Bodies::clone(&self.bodies)),
            ..Self::default()
        }
    }
}

impl From<Vec<Particle>> for Swarm {
    fn from(particles: Vec<Particle>) -> Self {
        let total_mass = particles.iter().map(|particle| particle.mass).sum();
        Self {
            bodies: Arc::new(Bodies {
                particles,
                total_mass,
                ..Bodies::default()
            }),
            ..Self::default()
        }
    }
}

impl Bodies {
    fn input(&self, law: SoftenedGravity, dt: f64) -> Input<'_> {
        Input {
            particles: &self.particles,
            capacity: self.particles.capacity(),
            cells: &self.cells,
            total_mass: self.total_mass,
            heavy_mass: self.heavy_mass(law, dt),
            law,
            dt,
            may_defer: !self.never_defers,
        }
    }

    /// The mass from which encounters with a body get substeps.
    fn heavy_mass(&self, law: SoftenedGravity, dt: f64) -> f64 {
        let share = OUTSTANDING_SHARE.max(OUTSTANDING_RATIO / self.particles.len() as f64);
        let lightest = self.lightest_intruder.unwrap_or(f64::INFINITY);
        lightest
            .min(share * self.total_mass)
            .max(STIFF_ANGLE * STIFF_ANGLE / stiffness(1.0, law, dt))
    }
}
