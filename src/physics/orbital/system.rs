use super::ephemeris::Follower;
use super::gravity::{Gravity, Tide};
use super::integrators::light::find_massive;
use super::integrators::run::Run;
use super::merger::Merger;
use super::particle::{Particle, find};
use super::plain::{Plain, plain};

/// So many mergers can be undone by running back; the earliest are forgotten at twice as many.
const REMEMBERED_MERGERS: usize = 50_000;
/// What it costs to start a body afresh.
const START_WORK: u64 = 20;

/// Bodies under their own gravity, at a time that can be moved either way.
#[derive(Clone, Debug)]
pub struct System {
    gravity: Gravity,
    time: f64,
    /// One if time last moved forwards, and minus one if backwards.
    direction: f64,
    work: u64,
    run: Option<Run>,
    /// The bodies, if they may differ from the run's. It hears of that when time moves, which keeps
    /// a series of edits cheap.
    edited: Option<Vec<Particle>>,
    /// The mergers on the way here, the nearest last.
    behind: Vec<Merger>,
    /// Those that happened in the other direction, the nearest last. They are undone on passing.
    ahead: Vec<Merger>,
    /// In order of id. They are no part of [`to_numbers`](Self::to_numbers).
    followers: Vec<Follower>,
}

plain!(System {
    gravity,
    time,
    direction,
    work,
    run,
    edited,
    behind,
    ahead;
    followers
});

impl System {
    /// `particles`, in order of id, at `time`.
    pub fn new(gravity: Gravity, time: f64, particles: Vec<Particle>) -> Self {
        Self {
            gravity,
            time,
            direction: 1.0,
            work: 0,
            run: None,
            edited: Some(particles),
            behind: Vec::new(),
            ahead: Vec::new(),
            followers: Vec::new(),
        }
    }

    /// The law that they follow.
    pub fn gravity(&self) -> &Gravity {
        &self.gravity
    }

    /// The gravitational constant.
    pub fn g(&self) -> f64 {
        self.gravity.g
    }

    /// The present time.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The work done so far, in pair interactions of a few nanoseconds. It is part of the state,
    /// so a limit on it falls in the same place on every machine.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// How many bodies there are.
    pub fn count(&self) -> usize {
        match &self.edited {
            Some(particles) => particles.len(),
            None => self.run.as_ref().map_or(0, Run::count),
        }
    }

    /// The bodies at the present time, in order of id.
    #[inline(never)]
    pub fn particles(&self) -> Vec<Particle> {
        self.particles_where(&|_| true)
    }

    /// Those of them whose id `is_wanted`. The rest cost next to nothing.
    #[inline(never)]
    pub fn particles_where(&self, is_wanted: &dyn Fn(u32) -> bool) -> Vec<Particle> {
        match (&self.edited, &self.run) {
            (None, Some(run)) => run.particles(is_wanted),
            (edited, _) => (edited.iter().flatten().copied())
                .filter(|body| is_wanted(body.id))
                .collect(),
        }
    }

    /// The bodies without the error of interpolation, so that a new system of them keeps to this path.
    #[inline(never)]
    pub fn landed(&self) -> Vec<Particle> {
        let mut particles = self.particles();
        if let Some(run) = &self.run {
            run.land(&mut particles, &self.gravity);
        }
        particles
    }

    /// Whether `other` has the same bodies: as they are shown, or as they have [landed](Self::landed).
    pub fn has_bodies_of(&self, other: &Self) -> bool {
        let theirs = other.particles();
        self.particles() == theirs || self.landed() == theirs
    }

    /// The body with this id, if there is one.
    pub fn particle(&self, id: u32) -> Option<Particle> {
        match (&self.edited, &self.run) {
            (None, Some(run)) => run.particle(id),
            (edited, _) => find(edited.as_deref()?, id).copied(),
        }
    }

    /// The bodies that are not too light to matter.
    pub fn massive(&self) -> Vec<Particle> {
        let Some(edited) = &self.edited else {
            return self.run.as_ref().map(Run::massive).unwrap_or_default();
        };
        let kinds = edited.iter().zip(find_massive(edited, self.g()));
        kinds
            .filter_map(|(&body, is_massive)| is_massive.then_some(body))
            .collect()
    }

    /// The bodies at the present time, to change. They must stay in order of id. A change to light
    /// bodies leaves the path of all others the same to the last bit.
    pub fn particles_mut(&mut self) -> &mut Vec<Particle> {
        let run = &self.run;
        (self.edited).get_or_insert_with(|| {
            run.iter()
                .flat_map(|run| run.particles(&|_| true))
                .collect()
        })
    }

    /// Ends a series of edits now, instead of when time next moves. Reading is then quicker, and the
    /// path is the same.
    pub fn finish_editing(&mut self) {
        self.prepare(self.direction);
    }

    /// The mergers that running time back, or on, would undo.
    pub fn mergers(&self) -> impl Iterator<Item = &Merger> {
        self.behind.iter().chain(&self.ahead)
    }

    /// The bodies that follow a table. Changing one of them, or removing its centre, frees it.
    pub fn followers(&self) -> &[Follower] {
        &self.followers
    }

    /// The one with this id, which may have struck something and be gone for now.
    pub fn follower(&self, id: u32) -> Option<&Follower> {
        let index = self.followers.binary_search_by_key(&id, |one| one.body.id);
        self.followers.get(index.ok()?)
    }

    /// From now on, puts a body on each row of its table as time passes that row in either
    /// direction. Gravity carries it from there. A table whose centre is gone is left out.
    pub fn follow(&mut self, follower: Follower) {
        if (follower.ephemeris.centre).is_none_or(|id| self.particle(id).is_some()) {
            let index = (self.followers).partition_point(|one| one.body.id < follower.body.id);
            self.followers.insert(index, follower);
        }
    }

    /// Makes sure that a body which is gone does not return, by its table or by undoing its impact.
    pub fn forget(&mut self, id: u32) {
        self.followers.retain(|follower| follower.body.id != id);
        self.forget_impact(id);
    }

    /// Moves towards `target` by at most a fraction of a millisecond of work, and returns whether
    /// it is there. The path does not depend on the targets along the way.
    pub fn approach(&mut self, target: f64, mergers: &mut Vec<Merger>) -> bool {
        if target == self.time {
            return true;
        }
        let direction = 1f64.copysign(target - self.time);
        self.prepare(direction);
        let parting = self.ahead.last().map(|merger| merger.time);
        let rows = (self.followers.iter())
            .filter_map(|follower| follower.ephemeris.next_time(self.time, direction));
        let sooner = |a: f64, b: f64| if (a - b) * direction > 0.0 { b } else { a };
        let row = rows.reduce(sooner);
        let stop = parting.into_iter().chain(row).fold(target, sooner);
        let first_new = mergers.len();
        let Some(run) = &mut self.run else {
            return true;
        };
        if let Some(work) = run.approach(stop, &self.gravity, mergers) {
            self.work += work as u64;
            // Rounding must not turn time round, or end a journey whose work is not done.
            if (run.time() - self.time) * direction > 0.0 && (stop - run.time()) * direction > 0.0 {
                self.time = run.time();
            }
            self.behind.extend_from_slice(&mergers[first_new..]);
            if self.behind.len() > 2 * REMEMBERED_MERGERS {
                self.behind.drain(..REMEMBERED_MERGERS);
            }
            return false;
        }
        self.time = stop;
        while let Some(merger) = self.ahead.pop_if(|merger| merger.time == stop) {
            self.undo(&merger);
        }
        if row == Some(stop) {
            self.put_on_rows();
        }
        stop == target
    }

    /// A copy without its light bodies, but for those to `keep`. All that remain move exactly as
    /// they would have.
    pub fn without_light(&self, keep: &[u32]) -> Self {
        let massive = self.massive();
        let stays = |id: u32| keep.contains(&id) || find(&massive, id).is_some();
        let staying = |mergers: &[Merger]| {
            mergers
                .iter()
                .copied()
                .filter(|merger| !merger.is_impact())
                .collect()
        };
        Self {
            run: self.run.as_ref().map(|run| run.without_light(keep)),
            edited: (self.edited.as_ref()).map(|_| self.particles_where(&stays)),
            behind: staying(&self.behind),
            ahead: staying(&self.ahead),
            followers: (self.followers.iter().filter(|one| stays(one.body.id)))
                .cloned()
                .collect(),
            ..*self
        }
    }

    /// All that it takes to go on bit for bit.
    pub fn to_numbers(&self) -> Vec<f64> {
        let mut numbers = Vec::new();
        self.write(&mut numbers);
        // It comes last, because a released state ends before it.
        self.gravity.tide.inspect(|tide| tide.write(&mut numbers));
        numbers
    }

    /// The system that [`to_numbers`](Self::to_numbers) gave `numbers` for, if it is safe to run.
    pub fn from_numbers(numbers: &[f64]) -> Option<Self> {
        let numbers = &mut numbers.iter();
        let mut system = Self::read(numbers)?;
        system.gravity.tide = Tide::read(numbers);
        Some(system).filter(Self::is_sound)
    }

    /// Whether it is safe to run.
    pub fn is_sound(&self) -> bool {
        let is_sound = |run: &Run| run.is_sound(self.direction);
        (self.gravity.is_sound() && self.time.abs() <= 1e20 && self.work < 1 << 53)
            && self.direction.abs() == 1.0
            && self.run.as_ref().map_or(self.edited.is_some(), is_sound)
            && self.edited.iter().flatten().all(Particle::is_sound)
            && self.mergers().all(Merger::is_sound)
            && self.particles().is_sorted_by(|a, b| a.id < b.id)
    }

    /// Adds a body that is light whatever its mass, as time heads for `target`. The cost does not
    /// grow with the number of bodies.
    pub(super) fn insert_light(&mut self, particle: Particle, target: f64) {
        self.prepare(1f64.copysign(target - self.time));
        if let Some(run) = &mut self.run {
            run.insert_light(particle);
        }
    }

    /// Makes sure that there is a run in `direction`, and that it has the edited bodies.
    #[inline]
    fn prepare(&mut self, direction: f64) {
        if direction != self.direction || self.edited.is_some() {
            self.restart(direction);
        }
    }

    fn restart(&mut self, direction: f64) {
        let is_turning = direction != self.direction;
        let mut particles = std::mem::take(self.particles_mut());
        particles.retain(Particle::is_sound);
        self.free_changed(&particles);
        (self.edited, self.direction) = (None, direction);
        self.work += START_WORK * particles.len() as u64;
        if is_turning {
            std::mem::swap(&mut self.behind, &mut self.ahead);
        }
        if let Some(run) = &mut self.run {
            if !is_turning && run.adopt(&particles, self.gravity.g) {
                return;
            }
            run.land(&mut particles, &self.gravity);
        }
        self.run = Some(Run::new(&particles, self.gravity.g, self.time, direction));
    }

    /// Frees the followers that differ among the `edited` bodies, or have lost their centre.
    fn free_changed(&mut self, edited: &[Particle]) {
        let Some(run) = self.run.as_ref().filter(|_| !self.followers.is_empty()) else {
            return;
        };
        let before = run.particles(&|id| self.follower(id).is_some());
        self.followers.retain(|Follower { body, ephemeris }| {
            find(&before, body.id).is_none_or(|old| find(edited, body.id) == Some(old))
                && (ephemeris.centre).is_none_or(|id| find(edited, id).is_some())
        });
    }

    /// Gives each follower that has a row for the present time the state in that row.
    fn put_on_rows(&mut self) {
        // This is no change that frees them.
        let followers = std::mem::take(&mut self.followers);
        let (massive, time) = (self.massive(), self.time);
        let rows = followers
            .iter()
            .map(|one| (one, one.ephemeris.nearest(time)));
        let due = rows.filter(|(_, row)| row.time == time);
        let is_massive = |follower: &Follower| find(&massive, follower.body.id).is_some();
        let mut particles = match due.clone().any(|(follower, _)| is_massive(follower)) {
            true => self.landed(),
            false => self.particles(),
        };
        for (follower, row) in due {
            let place_of = |id| particles.binary_search_by_key(&id, |body| body.id);
            let (id, centre) = (follower.body.id, follower.ephemeris.centre.map(place_of));
            let (origin, part) = (centre.and_then(Result::ok), row.of(follower.body));
            let body = part.placed_about(&origin.map_or(Particle::default(), |at| particles[at]));
            let is_merged = |merger: &Merger| merger.absorbed.id == id && !merger.is_impact();
            match (place_of(id), centre) {
                (_, Some(Err(_))) => {}
                // Its centre gives way, or each row would push the pair off their course.
                (Ok(at), Some(Ok(centre))) if is_massive(follower) => {
                    let (old, masses) = (particles[at], [centre, at].map(|at| particles[at].mass));
                    let pair = particles[centre].joined(old).split(row.of(old));
                    for ((at, body), mass) in [centre, at].into_iter().zip(pair).zip(masses) {
                        particles[at] = Particle { mass, ..body };
                    }
                }
                (Ok(at), _) => particles[at] = body,
                (Err(_), _) if self.mergers().any(is_merged) => {}
                (Err(at), _) => {
                    self.forget_impact(id);
                    particles.insert(at, body);
                }
            }
        }
        self.edited = Some(particles);
        self.restart(self.direction);
        self.followers = followers;
    }

    fn forget_impact(&mut self, id: u32) {
        for mergers in [&mut self.behind, &mut self.ahead] {
            mergers.retain(|merger| merger.absorbed.id != id || !merger.is_impact());
        }
    }

    /// Parts the two bodies of `merger` again, unless the survivor has since been removed.
    fn undo(&mut self, merger: &Merger) {
        if let (None, Some(run), true) = (&self.edited, &mut self.run, merger.is_impact()) {
            if let Some(host) = find(&run.massive(), merger.merged.id) {
                run.insert_light(merger.undo(host)[1]);
            }
            return;
        }
        // The parts are placed about where the whole truly is, as all the others will be.
        let mut particles = std::mem::take(self.particles_mut());
        if let Some(run) = self.run.take() {
            run.land(&mut particles, &self.gravity);
        }
        if let Ok(index) = particles.binary_search_by_key(&merger.merged.id, |body| body.id) {
            let [survivor, absorbed] = merger.undo(&particles[index]);
            particles[index] = survivor;
            if let Err(index) = particles.binary_search_by_key(&absorbed.id, |body| body.id) {
                particles.insert(index, absorbed);
            }
        }
        self.edited = Some(particles);
    }
}
