use std::mem;
use std::sync::Arc;

use glam::DVec2;

use super::job::Job;
use super::{Method, Particle, Solver};
use crate::physics::SoftenedGravity;

/// No coordinate or speed grows beyond this, so that squared distances stay within the solver's range.
const EDGE: DVec2 = DVec2::splat(1e15);

/// Particles under their own gravity, moved by leapfrog steps that can be taken in slices.
///
/// A step writes to a second buffer, so the particles always show one whole moment.
#[derive(Default)]
pub struct Swarm {
    particles: Arc<Vec<Particle>>,
    /// Added during a step; they join when it ends.
    arrivals: Vec<Particle>,
    workspace: Workspace,
    step: Option<Job<Workspace>>,
}

#[derive(Default)]
struct Workspace {
    solver: Solver,
    moved: Vec<Particle>,
}

impl Swarm {
    /// How many particles there are.
    pub fn len(&self) -> usize {
        self.particles.len() + self.arrivals.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The particles, in two runs. Each step changes their order.
    pub fn runs(&self) -> [&[Particle]; 2] {
        [&self.particles, &self.arrivals]
    }

    /// The particles, in the order of [`runs`](Self::runs).
    pub fn iter(&self) -> impl Iterator<Item = &Particle> {
        self.runs().into_iter().flatten()
    }

    /// Adds a particle. A step that is under way does not feel it.
    pub fn add(&mut self, particle: Particle) {
        match Arc::get_mut(&mut self.particles) {
            Some(particles) => particles.push(particle),
            None => self.arrivals.push(particle),
        }
    }

    /// The acceleration of each particle, in the order of [`iter`](Self::iter).
    pub fn accelerations(&mut self, law: SoftenedGravity) -> Vec<DVec2> {
        self.end_step();
        let method = Method::for_count(self.len());
        self.workspace
            .solver
            .accelerations(method, law, &self.particles)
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
            let workspace = mem::take(&mut self.workspace);
            Job::new(leapfrog(Arc::clone(&self.particles), law, dt, workspace))
        });
        let Some(mut workspace) = step.run(out_of_time) else {
            return false;
        };
        self.step = None;
        mem::swap(Arc::make_mut(&mut self.particles), &mut workspace.moved);
        self.workspace = workspace;
        self.end_step();
        true
    }

    /// Drops any step that is under way, and lets in the particles that waited for it.
    fn end_step(&mut self) {
        self.step = None;
        Arc::make_mut(&mut self.particles).append(&mut self.arrivals);
    }
}

impl From<Vec<Particle>> for Swarm {
    fn from(particles: Vec<Particle>) -> Self {
        Self {
            particles: Arc::new(particles),
            ..Self::default()
        }
    }
}

/// Half a drift, a kick, half a drift. The particles come out in the solver's order, which makes
/// the next step and the drawing read memory nearly in sequence.
async fn leapfrog(
    particles: Arc<Vec<Particle>>,
    law: SoftenedGravity,
    dt: f64,
    mut workspace: Workspace,
) -> Workspace {
    let Workspace { solver, moved } = &mut workspace;
    let (before, half) = (particles.as_slice(), 0.5 * dt);
    let per_g = 1.0 / law.g.max(f64::MIN_POSITIVE);
    moved.clear();
    moved.reserve_exact(particles.capacity());
    let advance = |index: usize, acceleration: DVec2| {
        let particle = before[index];
        let velocity = particle.velocity + acceleration * dt;
        let position = particle.position + (particle.velocity + velocity) * half;
        let pull = acceleration * per_g;
        moved.push(Particle {
            position: position.clamp(-EDGE, EDGE),
            velocity: velocity.clamp(-EDGE, EDGE),
            last_pull: pull.length() as f32,
            ..particle
        });
    };
    solver
        .solve(Method::for_count(before.len()), law, before, half, advance)
        .await;
    workspace
}
