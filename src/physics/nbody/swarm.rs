use std::mem;
use std::sync::Arc;

use glam::DVec2;

use super::choice::Method;
use super::encounters::stiff_mass;
use super::input::Input;
use super::job::Job;
use super::leapfrog::Leapfrog;
use super::packed::Packed;
use super::particle::Particle;
use super::solver::Solver;
use crate::SoftenedGravity;

/// A body stands out from the others with this share of all mass, and this many times the mean.
const OUTSTANDING_SHARE: f64 = 0.01;
const OUTSTANDING_RATIO: f64 = 16.0;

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
    total_mass: f64,

    lightest_intruder: Option<f64>,
    in_order: bool,
}

/// One moment of a [`Swarm`], from which it goes on bit for bit.
pub struct Snapshot {
    particles: Packed,
    /// Without its particles.
    rest: Bodies,
}

impl Snapshot {
    /// The memory that a particle takes in one, at the least.
    pub const BYTES_EACH: usize = Packed::BYTES_EACH;

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.particles.bytes()
    }
}

impl Swarm {
    /// A copy of this moment, in less memory than a clone.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            particles: Packed::of(self.particles()),
            rest: Bodies {
                particles: Vec::new(),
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
            ..snapshot.rest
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
        self.step = None;
        let bodies = Arc::make_mut(&mut self.bodies);
        bodies.total_mass += particle.mass;
        let count = bodies.particles.len();
        if count == bodies.particles.capacity() {
            // Every buffer of a step follows this capacity, so doubling it would cost too much.
            bodies.particles.reserve_exact(count / 32 + 64);
        }
        bodies.particles.push(particle);
    }

    /// Adds a particle that the length of a step was not chosen for. Close encounters with it get
    /// substeps where they need them, as those with any body do that stands out by its mass.
    pub fn add_intruder(&mut self, particle: Particle) {
        self.add(particle);
        let lightest = &mut Arc::make_mut(&mut self.bodies).lightest_intruder;
        *lightest = Some(lightest.unwrap_or(f64::INFINITY).min(particle.mass));
    }

    /// The acceleration of each particle, and the method that a step uses for them. A step that is
    /// under way is not disturbed.
    pub fn accelerations(&mut self, law: SoftenedGravity) -> (Vec<DVec2>, Method) {
        let solver = match self.step {
            Some(_) => &mut Solver::default(),
            None => &mut self.leapfrog.get_or_insert_default().solver,
        };
        solver.accelerations_of(None, law.g, self.bodies.input(law, 0.0))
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
                let (input, heavy_mass) = (bodies.input(law, 0.5 * dt), bodies.heavy_mass(law, dt));
                leapfrog.step(input, law, heavy_mass).await;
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
        (bodies.in_order, self.leapfrog) = (true, Some(leapfrog));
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
    fn input(&self, law: SoftenedGravity, lead: f64) -> Input<'_> {
        Input {
            particles: &self.particles,
            capacity: self.particles.capacity(),
            in_order: self.in_order,
            total_mass: self.total_mass,
            softening: law.softening,
            lead,
        }
    }

    /// The mass from which encounters with a body get substeps.
    fn heavy_mass(&self, law: SoftenedGravity, dt: f64) -> f64 {
        let share = OUTSTANDING_SHARE.max(OUTSTANDING_RATIO / self.particles.len() as f64);
        let lightest = self.lightest_intruder.unwrap_or(f64::INFINITY);
        lightest
            .min(share * self.total_mass)
            .max(stiff_mass(law, dt))
    }
}
