//! All that moves, and how steps and actions change it.

use super::action::Action;
use super::bodies::{Bodies, TIME_LIMITS, does_not_fit};
use super::changes::changed;
use super::goal::Goal;
use super::journey::{Ending, Journey};
use super::newcomer::Newcomer;
use super::notes::Notes;
use super::scales::{Pace, Scales};
use super::setup::row_of;
use super::solar;
use super::tracks::{Featured, Leap, Places};
use crate::physics::orbital::{Merger, Particle, System};
use crate::runtime::document::{Fields, Record};
use crate::runtime::run::Model;
use crate::runtime::{Deadline, Error, Events, Result, STEPS_PER_SECOND, Table};
use crate::scenes::orbits::view::Camera;
use crate::view::kit::UnitSystem;
use glam::DVec3;
use std::rc::Rc;

/// A step ends early after this much work, about 10 ms. Time then runs slower than the warp asks,
/// along the same path, and replaying a step is never slow.
pub const WORK_PER_STEP: u64 = 2_000_000;
const NANOSECONDS_A_WORK: u64 = 5;
/// A merger is recent for this many steps, and this many are remembered so.
pub const RECENT_STEPS: u32 = 40;
const MAX_RECENT: usize = 16;
/// A scene of more bodies than this is saved without its working state and its past, each of which
/// would double a save that is large already.
const MAX_SAVED_WHOLE: usize = 2000;

/// Everything that is simulated, and nothing of how it is seen.
#[derive(Clone, Debug)]
pub struct World {
    bodies: Bodies,
    scales: Scales,
    pace: Pace,
    goal: Option<Goal>,
    journey: Option<Journey>,
    /// The ids of the bodies that its document leaves out, which go when the journey ends.
    leaving: Vec<u32>,
    /// The time and the work at which the unfinished step ends.
    step_end: Option<(f64, u64)>,
    latest: Latest,
    /// When a body last got another course. Running back past that would show what never was.
    steered_at: f64,
    /// The few keys of a document that open as this, until anything but its pace changes.
    source: Option<Rc<Record>>,
}

/// What has just happened.
#[derive(Clone, Debug)]
struct Latest {
    leap: Leap,
    /// The bodies that came of recent mergers, each with the steps since.
    mergers: Vec<(u32, u32)>,
    /// That of the last step.
    work: u64,
}

impl Default for Latest {
    fn default() -> Self {
        Self {
            leap: Leap::All,
            mergers: Vec::new(),
            work: 0,
        }
    }
}

/// What a document says of a world besides its bodies and its scales.
#[derive(Default)]
pub struct Outset {
    pub pace: Option<Pace>,
    pub goal: Option<Goal>,
    pub journey: Option<Journey>,
    pub leaving: Vec<u32>,
    pub source: Option<Record>,
}

impl World {
    pub(crate) fn new(bodies: Bodies, scales: Scales, outset: Outset) -> Self {
        Self {
            steered_at: bodies.system().time(),
            bodies,
            scales,
            pace: outset.pace.unwrap_or(Pace::usual(scales)),
            goal: outset.goal,
            journey: outset.journey,
            leaving: outset.leaving,
            step_end: None,
            latest: Latest::default(),
            source: outset.source.map(Rc::new),
        }
    }

    /// The bodies and the time.
    pub fn system(&self) -> &System {
        self.bodies.system()
    }

    /// The body with this id.
    pub fn body(&self, id: u32) -> Result<Particle> {
        self.bodies.get(id)
    }

    /// The scales of the scene.
    pub fn scales(&self) -> &Scales {
        &self.scales
    }

    /// Simulated time per second; negative runs backwards.
    pub fn warp(&self) -> f64 {
        self.pace.warp
    }

    /// What its document asks the reader to bring about.
    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    /// The time that it is on its way to, or else the present.
    pub fn destination(&self) -> f64 {
        (self.journey.as_ref()).map_or(self.system().time(), Journey::destination)
    }

    /// Whether G is nature's, to within 1%. With any other, the units are the scene's own.
    pub fn is_si(&self) -> bool {
        solar::is_natural(self.system().g())
    }

    /// The units in which it is told.
    pub fn unit_system(&self) -> UnitSystem {
        if self.is_si() {
            UnitSystem::Astronomical
        } else {
            UnitSystem::Nameless
        }
    }

    /// The radius that a new body of this `mass` gets. Among points, or without units, it is a point.
    pub(crate) fn natural_radius(&self, mass: f64) -> f64 {
        let massive = self.system().massive();
        let has_sizes = massive.is_empty() || massive.iter().any(|body| body.radius > 0.0);
        match self.is_si() && has_sizes {
            true => solar::usual_radius(mass.abs()),
            false => 0.0,
        }
    }

    pub(crate) fn bodies(&self) -> &Bodies {
        &self.bodies
    }

    pub(crate) fn pace(&self) -> Pace {
        self.pace
    }

    pub(crate) fn journey(&self) -> Option<&Journey> {
        self.journey.as_ref()
    }

    pub(crate) fn steered_at(&self) -> f64 {
        self.steered_at
    }

    pub(crate) fn leaving(&self) -> &[u32] {
        &self.leaving
    }

    pub(crate) fn step_end(&self) -> Option<(f64, u64)> {
        self.step_end
    }

    pub(crate) fn source(&self) -> Option<&Record> {
        self.source.as_deref()
    }

    pub(crate) fn leap(&self) -> &Leap {
        &self.latest.leap
    }

    /// The bodies that came of recent mergers, each with the steps since.
    pub(crate) fn recent_mergers(&self) -> &[(u32, u32)] {
        &self.latest.mergers
    }

    pub(crate) fn is_saved_whole(&self) -> bool {
        self.system().count() + self.system().mergers().count() <= MAX_SAVED_WHOLE
    }

    /// Goes on from the working state of a save, which gives the same bodies.
    pub(crate) fn resume(&mut self, mut bodies: Bodies, step_end: Option<(f64, u64)>) {
        bodies.follow(self.system().followers());
        (self.bodies, self.step_end) = (bodies, step_end);
    }

    fn spawn(&mut self, newcomer: &Newcomer, lacks_depth: bool, events: &mut Events) -> Result<()> {
        if let Some(body) = self.bodies.spawn(newcomer, lacks_depth)? {
            self.steered_at = self.system().time();
            let [x, y, vx, vy, mass, radius] = row_of(&body);
            let fields = [
                ("id", body.id.into()),
                ("x", x),
                ("y", y),
                ("z", body.position.z),
                ("vx", vx),
                ("vy", vy),
                ("vz", body.velocity.z),
                ("mass", mass),
                ("radius", radius),
            ];
            events.push("launch", &fields);
        }
        Ok(())
    }

    fn put(&mut self, bodies: &[Particle]) -> Result<()> {
        if !bodies.iter().all(Particle::is_sound) {
            return Err(does_not_fit());
        }
        self.latest.leap.add(self.bodies.put(bodies));
        self.steered_at = self.system().time();
        Ok(())
    }

    fn set_off(&mut self, to: f64, newcomers: Rc<[Newcomer]>, ending: Ending) -> Result<()> {
        let (from, to) = (self.system().time(), TIME_LIMITS.check("time", to)?);
        let are_new = |first: &Newcomer| {
            first.id >= self.bodies.next_id()
                && newcomers.is_sorted_by(|a, b| a.id < b.id)
                && self.bodies.has_room_for(newcomers.len(), first.id)
        };
        if !newcomers.first().is_none_or(are_new) {
            return Err(does_not_fit());
        }
        if to != from {
            (self.latest.leap, self.step_end) = (Leap::All, None);
        }
        self.goal.iter_mut().for_each(Goal::interrupt);
        self.journey = Some(Journey::new(from, to, newcomers, ending));
        Ok(())
    }

    fn report(&mut self, mergers: &[Merger], events: &mut Events) {
        for Merger {
            absorbed, merged, ..
        } in mergers
        {
            if self.latest.mergers.len() < MAX_RECENT {
                self.latest.mergers.push((merged.id, 0));
            }
            let fields = [
                ("id", merged.id.into()),
                ("absorbed", absorbed.id.into()),
                ("x", merged.position.x),
                ("y", merged.position.y),
                ("z", merged.position.z),
                ("mass", merged.mass),
            ];
            events.push("merge", &fields);
        }
    }

    /// Only between steps and journeys, where the frames have no say in the time.
    fn judge(&mut self, events: &mut Events) {
        if let Some(goal) = self.goal.as_mut().filter(|_| self.journey.is_none()) {
            goal.judge(self.bodies.system(), events);
        }
    }
}

impl Model for World {
    type Action = Action;
    type Notes = Notes;
    type View = Camera;
    type Row = Places;

    /// Trails need a quarter of this; the rest gives them to a minute or two of rewinding.
    const ROW_MEMORY: usize = 6 << 20;
    /// Among the most bodies, an action takes some 10 ms.
    const DENSEST_LOG: u64 = 300;

    fn step(&mut self, deadline: &Deadline, events: &mut Events) -> bool {
        let (system, mut mergers) = (self.bodies.system_mut(), Vec::new());
        system.finish_editing();
        let target = system.time() + self.pace.warp / STEPS_PER_SECOND;
        let (target, last_work) = *self.step_end.get_or_insert((
            target.clamp(TIME_LIMITS.min, TIME_LIMITS.max),
            system.work() + WORK_PER_STEP,
        ));
        let (end, news) = ((target, last_work), (&mut mergers, &mut *events));
        let is_finished =
            Goal::travel(&mut self.goal, system, end, deadline, news) || system.work() >= last_work;
        self.source = None;
        if is_finished {
            let latest = &mut self.latest;
            latest.work = (system.work() + WORK_PER_STEP).saturating_sub(last_work);
            (latest.leap, self.step_end) = (Leap::NONE, None);
            latest.mergers.retain_mut(|(_, age)| {
                *age += 1;
                *age < RECENT_STEPS
            });
            self.judge(events);
        }
        self.report(&mergers, events);
        is_finished
    }

    fn apply(&mut self, action: &Action, events: &mut Events) -> Result<()> {
        let followers = self.system().followers().to_vec();
        match action {
            Action::Set(setting) => {
                (self.pace, self.step_end) = (self.pace.with(setting, self.scales)?, None);
                return Ok(());
            }
            Action::Spawn {
                newcomer,
                lacks_depth,
            } => self.spawn(newcomer, *lacks_depth, events)?,
            Action::Edit(id, keys) => self.put(&changed(self.body(*id)?, keys, self.system())?)?,
            Action::Drag(bodies) => self.put(bodies)?,
            Action::Burn(id, burn) => {
                self.put(&[burn.applied_to(&self.body(*id)?, self.system())])?;
                if let Some(goal) =
                    (self.goal.as_mut()).filter(|goal| goal.body == *id && !goal.is_reached)
                {
                    goal.spent += DVec3::from(burn.parts()).length();
                }
            }
            Action::Remove(id) => self.bodies.remove(vec![*id]),
            Action::Clear => self.bodies.system_mut().particles_mut().clear(),
            Action::Travel {
                to,
                newcomers,
                ending,
            } => {
                let to = to.unwrap_or(self.system().time());
                self.set_off(to, newcomers.clone(), *ending)?;
            }
            Action::Stop(_) if self.journey.is_none() => {
                return Err(Error::argument("stop", "of a journey"));
            }
            Action::Stop(time) => self.set_off(*time, Rc::default(), Ending::Quiet)?,
            Action::Relabel(..) | Action::Track(_) => return Ok(()),
        }
        for id in followers.iter().map(|follower| follower.body.id) {
            if self.system().follower(id).is_none() && self.body(id).is_ok() {
                events.push("free", &[("id", id.into())]);
            }
        }
        self.source = None;
        self.judge(events);
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, action: &Action) -> Result<()> {
        notes.take(action, self.system());
        Ok(())
    }

    fn read_action(&self, fields: &Fields) -> Result<Action> {
        Action::read(fields)
    }

    fn progress(&self) -> Option<f64> {
        Some(self.journey.as_ref()?.progress(self.system().time()))
    }

    fn work(&mut self, deadline: &Deadline, events: &mut Events) {
        let (bodies, mut mergers) = (&mut self.bodies, Vec::new());
        let goal = &mut self.goal;
        (self.journey)
            .take_if(|journey| journey.work(bodies, goal, deadline, &mut mergers, events));
        if self.journey.is_none() && !self.leaving.is_empty() {
            bodies.remove(std::mem::take(&mut self.leaving));
        }
        self.report(&mergers, events);
        self.judge(events);
    }

    fn measure(&self, notes: &Notes) -> Places {
        let singled_out = notes.labels.notable().iter().chain(&notes.tracked);
        let featured = Featured::of(self.system(), singled_out.copied());
        Places {
            time: self.system().time(),
            bodies: featured.among(self.system()).into(),
            leap: self.latest.leap.clone(),
        }
    }

    fn as_start(&self) -> Self {
        if self.source.is_some() {
            return self.clone();
        }
        let (system, time) = (self.system(), self.system().time());
        let bodies = self.bodies.afresh(system.landed());
        let outset = Outset {
            pace: Some(self.pace),
            goal: self.goal,
            journey: (self.journey.as_ref()).map(|journey| journey.rest(time, Ending::Opening)),
            leaving: self.leaving.clone(),
            source: None,
        };
        Self::new(bodies, self.scales, outset)
    }

    /// A journey may have got further in one than in the other.
    fn arrives_at(&self, saved: &Self) -> bool {
        let are_travelling = self.journey.is_some() && saved.journey.is_some();
        (self.destination(), self.pace) == (saved.destination(), saved.pace)
            && (are_travelling || self.system().has_bodies_of(saved.system()))
    }

    fn steps_since(&self, start: &Self) -> Option<u64> {
        let steps = (self.system().time() - start.destination()) * STEPS_PER_SECOND / self.warp();
        let is_whole = (steps - steps.round()).abs() < 0.01;
        (is_whole && self.pace == start.pace && self.is_saved_whole())
            .then_some(steps.round() as u64)
    }

    fn bytes(&self) -> usize {
        1024 + 280 * (self.system().count() + self.system().mergers().count())
    }

    fn row_bytes(row: &Places) -> usize {
        size_of::<Places>() + size_of_val(&*row.bodies)
    }

    fn step_cost(&self) -> u64 {
        NANOSECONDS_A_WORK * self.latest.work + self.bytes() as u64
    }
}
