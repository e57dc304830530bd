use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use glam::DVec2;

use super::goal::{Goal, Place, Recipe};
use super::keyframes::Keyframes;
use crate::physics::median;
use crate::physics::nbody::job::Job;
use crate::physics::nbody::{Method, Particle, Swarm};
use crate::raster::starlight::Appearance;
use crate::scenes::galaxy::model::{Addition, Missile, Visitor, next_step};

/// Making the stars takes about as long as this many steps.
const SETUP_STEPS: f64 = 10.0;
/// After a rewind, copies are kept this many steps before the goal, so that going further back is quick.
const WAYPOINTS: [u32; 4] = [1, 2, 4, 8];
/// The middle of the bodies is judged from about this many.
const MIDDLE_SAMPLE: usize = 4096;

/// A swarm on its way to a goal. Its stars are made, and played up to there, only when that is asked
/// for. Whatever takes a goal expects that [`head_for`](Self::head_for) has had it.
pub struct Stars {
    swarm: Swarm,
    place: Place,
    setup: Option<Setup>,
    /// The step that a replay set out from.
    departure: u32,
    /// Whether it got here by playing, and so has no copy.
    was_played: bool,
    /// Whether it had to go back for its goal.
    has_rewound: bool,
    keyframes: Keyframes,
}

/// The making of the first stars.
struct Setup {
    job: Job<Vec<Particle>>,
    made: Arc<AtomicUsize>,
}

impl Setup {
    /// Costs nothing yet, so that a page can change several settings in a row.
    fn of(recipe: Recipe) -> Option<Self> {
        let (layout, made) = (recipe.layout, Arc::new(AtomicUsize::new(0)));
        let counter = Arc::clone(&made);
        let report = move |stars| counter.store(stars, Relaxed);
        let law = recipe.settings.law();
        let stars = (layout.preset).generate(recipe.stars(), layout.seed, law, report);
        let job = Job::new(stars);
        (recipe.stars() > 0).then_some(Self { job, made })
    }
}

impl Stars {
    pub fn new(goal: &Goal) -> Self {
        Self {
            swarm: Swarm::default(),
            place: goal.beginning(),
            setup: Setup::of(goal.recipe()),
            departure: 0,
            was_played: false,
            has_rewound: false,
            keyframes: Keyframes::default(),
        }
    }

    /// The bodies as far as they have got, once the stars are made.
    pub fn swarm(&self) -> Option<&Swarm> {
        self.setup.is_none().then_some(&self.swarm)
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// Whether some of the first stars are made, and not all.
    pub fn are_being_made(&self) -> bool {
        (self.setup.as_ref()).is_some_and(|setup| setup.made.load(Relaxed) > 0)
    }

    /// Whether a step of play is under way.
    pub fn is_playing(&self) -> bool {
        self.was_played && self.swarm.is_stepping()
    }

    /// How many steps a replay has yet to take.
    pub fn steps_left(&self, goal: &Goal) -> u32 {
        goal.story.steps() - self.place.step
    }

    /// How far it is towards `goal`, until it is there.
    pub fn progress(&self, goal: &Goal) -> Option<f64> {
        let made = |setup: &Setup| setup.made.load(Relaxed) as f64 / goal.recipe().stars() as f64;
        let made = self.setup.as_ref().map(made);
        let done = SETUP_STEPS * made.unwrap_or(1.0) + f64::from(self.place.step - self.departure);
        let all = SETUP_STEPS + f64::from(goal.story.steps() - self.departure);
        (made.is_some() || self.steps_left(goal) > 0).then_some(done / all)
    }

    /// Takes the shortest way to `goal`: from where it is, from a keyframe, or from the beginning.
    pub fn head_for(&mut self, goal: &Goal) {
        let is_on_the_way = goal.follows(&self.place);
        if is_on_the_way && self.steps_left(goal) == 0 {
            (self.departure, self.has_rewound) = (self.place.step, false);
        } else if !is_on_the_way || self.has_short_cut(goal) {
            if std::mem::take(&mut self.was_played) {
                self.bookmark(goal);
            }
            self.set_out(goal);
        }
        self.let_join(goal);
    }

    fn has_short_cut(&self, goal: &Goal) -> bool {
        let nearest = self.keyframes.nearest(goal);
        nearest.is_some_and(|kept| kept.place.step > self.place.step)
    }

    fn set_out(&mut self, goal: &Goal) {
        self.has_rewound = goal.story.steps() < self.place.step;
        // Its buffers suit only the same galaxy.
        if self.place.recipe != goal.recipe() {
            self.swarm = Swarm::default();
        }
        if let Some(kept) = self.keyframes.nearest(goal) {
            self.swarm.restore(&kept.bodies);
            (self.place, self.setup) = (kept.place, None);
        } else {
            self.swarm = Swarm::default();
            (self.place, self.setup) = (goal.beginning(), Setup::of(goal.recipe()));
        }
        self.departure = self.place.step;
        self.keyframes.fit_budget(goal);
    }

    /// Keeps a copy of where it is, to return to.
    pub fn bookmark(&mut self, goal: &Goal) {
        self.keyframes.bookmark(&self.swarm, self.place, goal);
    }

    /// Makes stars until there are enough or `out_of_time`. Returns whether there are enough.
    pub fn make(&mut self, goal: &Goal, out_of_time: impl FnMut() -> bool) -> bool {
        if let Some(particles) = (self.setup.as_mut()).and_then(|setup| setup.job.run(out_of_time))
        {
            (self.swarm, self.setup) = (particles.into(), None);
            self.let_join(goal);
        }
        self.setup.is_none()
    }

    /// Works towards `goal` until it is there or `out_of_time`.
    pub fn catch_up(&mut self, goal: &Goal, mut out_of_time: impl FnMut() -> bool) {
        let has_stars = self.make(goal, &mut out_of_time);
        self.was_played &= self.steps_left(goal) == 0;
        while has_stars && self.steps_left(goal) > 0 && self.step_until(goal, &mut out_of_time) {
            self.let_join(goal);
            if out_of_time() {
                break;
            }
        }
    }

    /// Works on the step after `goal`, and says whether it is finished. The story must then follow.
    pub fn play_until(&mut self, goal: &Goal, out_of_time: impl FnMut() -> bool) -> bool {
        self.catch_up(goal, || false);
        self.was_played = true;
        self.step_until(goal, out_of_time)
    }

    fn step_until(&mut self, goal: &Goal, out_of_time: impl FnMut() -> bool) -> bool {
        if !self.swarm.is_stepping() {
            self.keyframes.keep_if_due(&self.swarm, self.place, goal);
            if self.has_rewound && WAYPOINTS.contains(&self.steps_left(goal)) {
                self.bookmark(goal);
            }
        }
        let (law, dt) = (goal.settings.law(), goal.settings.dt);
        let is_finished = self.swarm.step_until(law, dt, out_of_time);
        if is_finished {
            self.place.step = next_step(self.place.step);
        }
        is_finished
    }

    fn let_join(&mut self, goal: &Goal) {
        if self.setup.is_some() {
            return;
        }
        let (story, first) = (goal.story, self.place.joined);
        let joined = story.joined_by(self.place.step);
        let due = first..joined.min(story.room(goal.settings.count));
        for (index, (_, addition)) in due.zip(story.additions(first)) {
            self.add(addition, index, goal);
        }
        self.place.joined = joined;
        self.place.fingerprint = story.fingerprint(joined).unwrap_or_default();
    }

    /// Adds the story's `addition` of that `index`.
    fn add(&mut self, addition: Addition, index: usize, goal: &Goal) {
        let launch = addition.launch;
        let body = |look: Appearance| {
            Particle::new(launch.position, launch.velocity, launch.mass, look.into())
        };
        match addition.form.kind {
            Missile::Body if addition.is_thrown => self.swarm.add_intruder(body(Appearance::ADDED)),
            Missile::Body => self.swarm.add(body(Appearance::ADDED)),
            Missile::BlackHole => self.swarm.add_intruder(body(Appearance::BLACK_HOLE)),
            Missile::Galaxy => {
                let [before, after] =
                    [index, index + 1].map(|first| goal.story.galaxies_among(first));
                let visitor = Visitor {
                    stars: after.stars(goal.settings.count) - before.stars(goal.settings.count),
                    earlier: before.count,
                    seed: goal.story.layout().seed,
                    law: goal.settings.law(),
                };
                self.swarm.add_all(&visitor.generate(addition));
            }
        }
    }

    /// The bodies at `goal`.
    pub fn arrived(&mut self, goal: &Goal) -> &Swarm {
        self.catch_up(goal, || false);
        &self.swarm
    }

    /// The acceleration of each of them, and the method that a step uses.
    pub fn accelerations(&mut self, goal: &Goal) -> (Vec<DVec2>, Method) {
        self.catch_up(goal, || false);
        self.swarm.accelerations(goal.settings.law())
    }

    /// Whether throws have pushed the bulk of them far from where they began.
    pub fn have_drifted(&self) -> bool {
        let extent = self.place.recipe.layout.preset.extent();
        self.middle().abs().cmpgt(0.25 * extent).any()
    }

    /// The median position of the bodies so far. Unlike their centre of mass, it ignores those that fly off.
    pub fn middle(&self) -> DVec2 {
        let particles = self.swarm.particles();
        let middle = |axis: usize| {
            let sample = particles
                .iter()
                .step_by(particles.len() / MIDDLE_SAMPLE + 1);
            median(sample.map(|particle| particle.position[axis]).collect()).unwrap_or(0.0)
        };
        DVec2::new(middle(0), middle(1))
    }
}
