//! The bodies, which are made only when they are first needed.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use glam::DVec2;

use super::recipe::Recipe;
use crate::physics::median;
use crate::physics::nbody::job::Job;
use crate::physics::nbody::{Particle, Swarm};

#[derive(Default)]
pub struct World {
    swarm: Swarm,
    mass: f64,
    setup: Option<Setup>,
}

struct Setup {
    job: Job<Vec<Particle>>,
    made: Arc<AtomicUsize>,
    count: usize,
}

impl World {
    /// Costs nothing yet, so that a page can change several settings in a row.
    pub fn new(recipe: &Recipe) -> Self {
        let (count, made) = (
            recipe.settings.count as usize,
            Arc::new(AtomicUsize::new(0)),
        );
        let counter = Arc::clone(&made);
        let report = move |stars| counter.store(stars, Relaxed);
        let job = Job::new(recipe.preset.generate(
            count,
            recipe.layout,
            recipe.settings.law(),
            report,
        ));
        Self {
            setup: (count > 0).then_some(Setup { job, made, count }),
            ..Self::default()
        }
    }

    /// Makes bodies until there are enough or `out_of_time`. Returns whether there was work to do.
    pub fn set_up(&mut self, out_of_time: impl FnMut() -> bool) -> bool {
        let Some(setup) = &mut self.setup else {
            return false;
        };
        if let Some(particles) = setup.job.run(out_of_time) {
            self.mass = particles.iter().map(|particle| particle.mass).sum();
            self.swarm = particles.into();
            self.setup = None;
        }
        true
    }

    /// The part of the bodies that has been made, until they all are.
    pub fn progress(&self) -> Option<f64> {
        let setup = self.setup.as_ref()?;
        Some(setup.made.load(Relaxed) as f64 / setup.count as f64)
    }

    pub fn count(&self) -> usize {
        self.setup
            .as_ref()
            .map_or(self.swarm.len(), |setup| setup.count)
    }

    /// The bodies, after making any that are still missing.
    pub fn swarm(&mut self) -> &mut Swarm {
        self.set_up(|| false);
        &mut self.swarm
    }

    pub fn mass(&mut self) -> f64 {
        self.set_up(|| false);
        self.mass
    }

    pub fn add(&mut self, particle: Particle) {
        self.swarm().add(particle);
        self.mass += particle.mass;
    }

    /// The median position of the bodies. Unlike their centre of mass, it ignores those that fly off.
    pub fn middle(&mut self) -> DVec2 {
        let swarm = self.swarm();
        let middle = |axis: usize| {
            let sample = swarm.iter().step_by(swarm.len() / 4096 + 1);
            median(sample.map(|particle| particle.position[axis]).collect()).unwrap_or(0.0)
        };
        DVec2::new(middle(0), middle(1))
    }
}
