//! The bodies of a story. They are made, and played up to its moment, only when that is asked for.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use glam::DVec2;

use super::story::{Addition, MAX_BODIES, MAX_RECORDED, MAX_STEP, Story};
use crate::physics::median;
use crate::physics::nbody::job::Job;
use crate::physics::nbody::{Particle, Swarm};
use crate::raster::starlight::Appearance;
use crate::runtime::Launch;

/// Making the stars takes about as long as this many steps.
const SETUP_STEPS: f64 = 10.0;
/// The middle of the bodies is judged from about this many.
const MIDDLE_SAMPLE: usize = 4096;

pub struct World {
    story: Story,
    /// Whether the story holds all that was added.
    is_recorded: bool,
    setup: Option<Setup>,
    state: State,
    /// The step that a replay set out from.
    first_step: u32,
    /// Counts the changes to the bodies.
    revision: u64,
}

/// The bodies after so many steps and additions of a story.
#[derive(Clone, Default)]
pub struct State {
    pub swarm: Swarm,
    pub step: u32,
    pub joined: usize,
}

struct Setup {
    job: Job<Vec<Particle>>,
    made: Arc<AtomicUsize>,
}

impl World {
    /// Costs nothing yet, so that a page can change several settings in a row.
    pub fn new(story: Story) -> Self {
        let (recipe, made) = (story.recipe, Arc::new(AtomicUsize::new(0)));
        let counter = Arc::clone(&made);
        let report = move |stars| counter.store(stars, Relaxed);
        let stars =
            (recipe.preset).generate(recipe.stars(), recipe.seed, recipe.settings.law(), report);
        let setup = Setup {
            job: Job::new(stars),
            made,
        };
        Self::begin(
            story,
            State::default(),
            (recipe.stars() > 0).then_some(setup),
        )
    }

    /// Sets out from a `state` on the way to the story's moment.
    pub fn from_state(story: Story, state: State) -> Self {
        Self::begin(story, state, None)
    }

    fn begin(story: Story, state: State, setup: Option<Setup>) -> Self {
        let first_step = state.step;
        let mut world = Self {
            story,
            is_recorded: true,
            setup,
            state,
            first_step,
            revision: 0,
        };
        world.let_join();
        world
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn is_recorded(&self) -> bool {
        self.is_recorded
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// As far as it has got, once the stars are made.
    pub fn state(&self) -> Option<&State> {
        self.setup.is_none().then_some(&self.state)
    }

    /// How many steps a replay has yet to take.
    pub fn steps_left(&self) -> u32 {
        self.story.step - self.state.step
    }

    /// How far it is towards the story's moment, until it is there.
    pub fn progress(&self) -> Option<f64> {
        let made =
            |setup: &Setup| setup.made.load(Relaxed) as f64 / self.story.recipe.stars() as f64;
        let made = self.setup.as_ref().map(made);
        let done = SETUP_STEPS * made.unwrap_or(1.0) + f64::from(self.state.step - self.first_step);
        let all = SETUP_STEPS + f64::from(self.story.step - self.first_step);
        (made.is_some() || self.steps_left() > 0).then_some(done / all)
    }

    /// How many bodies there are at the story's moment.
    pub fn count(&self) -> usize {
        let present = self.state().map_or(self.story.recipe.stars(), |state| {
            state.swarm.particles().len()
        });
        let to_join = self.story.joined_by(self.story.step).len() - self.state.joined;
        (present + to_join).min(MAX_BODIES)
    }

    /// Makes stars until there are enough or `out_of_time`. Returns whether there are enough.
    pub fn make_stars(&mut self, out_of_time: impl FnMut() -> bool) -> bool {
        if let Some(particles) = self
            .setup
            .as_mut()
            .and_then(|setup| setup.job.run(out_of_time))
        {
            (self.state.swarm, self.setup) = (particles.into(), None);
            self.let_join();
        }
        self.setup.is_none()
    }

    /// Works towards the story's moment until it is there or `out_of_time`.
    pub fn catch_up(&mut self, mut out_of_time: impl FnMut() -> bool) {
        if self.make_stars(&mut out_of_time) {
            while self.steps_left() > 0 && self.step_until(&mut out_of_time) && !out_of_time() {}
        }
    }

    /// Makes the step that a replay has reached the story's moment.
    pub fn stop_replay(&mut self) {
        self.story.step = self.state.step;
    }

    /// The bodies at the story's moment.
    pub fn swarm(&mut self) -> &mut Swarm {
        self.catch_up(|| false);
        &mut self.state.swarm
    }

    /// Works on a step of the stars that were made, and says whether it is finished.
    pub fn step_until(&mut self, out_of_time: impl FnMut() -> bool) -> bool {
        let (settings, state) = (self.story.recipe.settings, &mut self.state);
        let finished = state
            .swarm
            .step_until(settings.law(), settings.dt, out_of_time);
        if finished {
            state.step = MAX_STEP.min(state.step + 1);
            self.story.step = self.story.step.max(state.step);
            self.let_join();
        }
        finished
    }

    /// Adds a body at the story's moment.
    pub fn add(&mut self, launch: Launch, is_thrown: bool) {
        self.catch_up(|| false);
        let addition = Addition {
            step: self.story.step,
            launch,
            is_thrown,
        };
        let (additions, joined) = (Arc::make_mut(&mut self.story.additions), self.state.joined);
        additions.insert(joined, addition);
        self.is_recorded &= additions.len() <= MAX_RECORDED;
        self.let_join();
        if !self.is_recorded {
            let additions = Arc::make_mut(&mut self.story.additions);
            additions.drain(..std::mem::take(&mut self.state.joined));
            additions.shrink_to(additions.len() + 1);
        }
    }

    fn let_join(&mut self) {
        self.revision += 1;
        if self.setup.is_some() {
            return;
        }
        let State {
            swarm,
            step,
            joined,
        } = &mut self.state;
        for addition in &self.story.joined_by(*step)[*joined..] {
            let Launch {
                position,
                velocity,
                mass,
            } = addition.launch;
            let particle = Particle::new(position, velocity, mass, Appearance::ADDED.into());
            match addition.is_thrown {
                _ if swarm.particles().len() == MAX_BODIES => {}
                true => swarm.add_intruder(particle),
                false => swarm.add(particle),
            }
            *joined += 1;
        }
    }

    /// The median position of the bodies so far. Unlike their centre of mass, it ignores those that fly off.
    pub fn middle(&mut self) -> DVec2 {
        self.make_stars(|| false);
        let particles = self.state.swarm.particles();
        let middle = |axis: usize| {
            let sample = particles
                .iter()
                .step_by(particles.len() / MIDDLE_SAMPLE + 1);
            median(sample.map(|particle| particle.position[axis]).collect()).unwrap_or(0.0)
        };
        DVec2::new(middle(0), middle(1))
    }
}
