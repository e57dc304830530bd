//! Going to another time. That is doing, unless a page says that it is making the start.

use super::making::make;
use crate::runtime::run::{Change, Intent, Playback, Run};
use crate::runtime::{Deadline, Error, Result};
use crate::scenes::orbits::model::{Action, Ending, Goal, Journey, Orbit, TIME_LIMITS, World};
use std::rc::Rc;

/// Nobody is kept waiting for a journey of more work than this: several minutes.
const MAX_AWAITED_WORK: f64 = 1e11;
/// It is judged after this much, and ten looks of each body at each massive one.
const TRIAL_WORK: u64 = 50_000_000;
/// In parts of a turn: how long after an apsis is only a little late, and how soon after a burn an
/// apsis is the one at which that was made.
const A_LITTLE_LATE: f64 = 0.2;
const AT_BURN: f64 = 0.01;

/// The scene's time, to change.
pub struct Traveller<'a> {
    run: &'a mut Run<World>,
}

impl<'a> Traveller<'a> {
    pub(crate) fn new(run: &'a mut Run<World>) -> Self {
        Self { run }
    }

    /// Sets off for `time`. The next ticks get there, with `progress` on the way. Sending a journey
    /// elsewhere is part of the action that began it.
    pub fn go_to(&mut self, time: f64) -> Result<()> {
        let to = Some(TIME_LIMITS.check("time", time)?);
        let journey = self.halt();
        let newcomers =
            (journey.as_ref()).map_or(Rc::default(), |journey| journey.newcomers().clone());
        let travel = |ending| Action::Travel {
            to,
            newcomers,
            ending,
        };
        match (self.run.intent, journey) {
            (Some(Intent::Make), _) => make(self.run, travel(Ending::Opening), &[]),
            (_, Some(_)) => self.run.amend(Change::Do(travel(Ending::Announced))),
            (_, None) => self.run.apply(Change::Do(travel(Ending::Announced))),
        }
    }

    /// Like [`go_to`](Self::go_to), but there at once unless the way is long.
    pub fn jump_to(&mut self, time: f64) -> Result<()> {
        self.go_to(time)?;
        self.run.catch_up(&Deadline::NONE);
        Ok(())
    }

    /// Goes to where the body `id` is at the far point of its orbit, or else at the near point. Whoever
    /// is there or a little late does not lose a whole turn, and on the way to a goal nobody does.
    pub fn go_to_apsis(&mut self, id: u32, is_far: bool) -> Result<()> {
        let started_at = self.run.set_up().destination();
        let world = self.run.present();
        let (system, body) = (world.system(), world.body(id)?);
        let conic = Orbit::of(&body, &system.massive(), system.g()).map(|orbit| orbit.conic);
        let wait = conic.and_then(|conic| conic.times_to_apsides()[usize::from(is_far)]);
        let mut wait = (wait.filter(|wait| *wait > 0.0))
            .ok_or_else(|| Error::argument("body", "one that has that point ahead of it"))?;
        if let Some(period) = conic.and_then(|conic| conic.period()) {
            let coasted = system.time() - world.steered_at().max(started_at);
            let turns_back = ((coasted + wait) / period - AT_BURN).floor().max(0.0);
            let is_steered = |goal: Goal| goal.body == id && goal.spent > 0.0 && !goal.is_reached;
            wait -= period
                * match world.goal().is_some_and(is_steered) {
                    true => turns_back,
                    false => turns_back.min((wait / period + A_LITTLE_LATE).floor()),
                };
        }
        let time = system.time() + wait;
        self.jump_to(time)
    }

    /// Finishes any journey, and then moves time on by `seconds`, or back, before returning.
    pub fn advance(&mut self, seconds: f64) -> Result<()> {
        let to = self.run.present().destination() + seconds;
        let travel = Action::Travel {
            to: Some(TIME_LIMITS.check("the time after advance", to)?),
            newcomers: Rc::default(),
            ending: Ending::Quiet,
        };
        self.finish()?;
        match seconds {
            0.0 => Ok(()),
            _ => (self.run).apply_with(Change::Do(travel), |run| Traveller::new(run).finish()),
        }
    }

    /// Ends a journey where it is, and has the bodies that it was bringing come there. If it was
    /// only waiting for them, they are left out. A seek and a replay of the past end too.
    pub fn stop(&mut self) {
        self.run.stop_replaying();
        let time = self.run.present().system().time();
        if let Some(journey) = self.halt().filter(|journey| journey.destination() != time) {
            let _ = self.run.amend(Change::Do(Action::Travel {
                to: None,
                newcomers: journey.newcomers().clone(),
                ending: Ending::Announced,
            }));
            self.run.catch_up(&Deadline::NONE);
        }
    }

    /// Ends a journey where it is for the sake of another action, unless that would lose something.
    pub(crate) fn give_way(&mut self) {
        if (self.run.present().journey()).is_some_and(|journey| !journey.must_finish()) {
            self.halt();
        }
    }

    /// Waits for a journey, unless its first stretches show that this would take too long.
    pub(crate) fn finish(&mut self) -> Result<()> {
        let world = self.run.present();
        let Some(must_finish) = world.journey().map(Journey::must_finish) else {
            return Ok(());
        };
        let (system, to) = (world.system(), world.destination());
        let (from, first_work) = (system.time(), system.work());
        while self.run.catch_up(&Deadline::NONE) && self.run.model().journey().is_some() {
            let system = self.run.model().system();
            let trial = TRIAL_WORK + 10 * system.count() as u64 * system.massive().len() as u64;
            let work = system.work().saturating_sub(first_work);
            let covered = (system.time() - from) / (to - from);
            if !must_finish && work > trial && work as f64 > covered * MAX_AWAITED_WORK {
                let expected = "a span that these bodies cover within minutes of computing";
                return Err(Error::argument("seconds", expected));
            }
        }
        Ok(())
    }

    /// Ends the journey that is under way, and returns it.
    fn halt(&mut self) -> Option<Journey> {
        let world = self.run.present();
        let journey = world.journey()?.clone();
        let stop = Action::Stop(journey.stopping_place(world.system().time()));
        self.run.amend(Change::Do(stop)).ok()?;
        self.run.catch_up(&Deadline::NONE);
        Some(journey)
    }
}
