//! Rewinding. Simulations are deterministic, so the past is a log of actions and a few keyframes.

use super::keyframes::Keyframes;
use super::model::Model;
use super::moment::{Log, Moment};
use super::pages::Pages;
use super::survey::{Halt, Survey};
use crate::runtime::{Deadline, Events, Result};
use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// When the log grows past this many actions, the older half of the run is let go.
pub const MAX_LOGGED: u64 = 100_000;
/// A save holds this many steps of the past: an hour.
pub const MAX_SAVED_STEPS: u64 = 60 * 3600;
/// A replay after a rewind keeps each of its last few steps, and earlier ones at doubling distances,
/// so that stepping back again is quick.
const DENSE_WAYPOINTS: u64 = 4;

/// What a save tells of the time round its moment.
pub struct Past<M: Model> {
    pub origin: Moment<M>,
    pub log: Log<M>,
    pub newest: u64,
}

/// A model and its past. The state "at" a step is that after all the actions of that step.
#[derive(Clone)]
pub struct Timeline<M: Model> {
    present: Moment<M>,
    /// The step from which the present set out for `sought`.
    departure: u64,
    sought: u64,
    is_rewinding: bool,
    newest: u64,
    log: Log<M>,
    /// Empty while the present is all there is.
    keyframes: Keyframes<M>,
    rows: Pages<M::Row>,
    survey: Option<Survey<M>>,
}

impl<M: Model> Timeline<M> {
    /// A timeline that begins with `model`, at `step`.
    pub fn new(model: M, step: u64) -> Self {
        Self {
            present: Moment::new(model, step, 0),
            departure: step,
            sought: step,
            is_rewinding: false,
            newest: step,
            log: Pages::starting_at(0),
            keyframes: Keyframes::default(),
            rows: Pages::starting_at(step),
            survey: None,
        }
    }

    /// Shows the `saved` model at once, and leaves its `past` to [`recall`](Self::recall).
    pub fn reopened(saved: M, step: u64, mut past: Past<M>) -> Self {
        let mut timeline = Self::new(saved, step);
        let is_done = |(logged, _): &&(u64, M::Action)| *logged <= step;
        timeline.present.done = past.log.since(0).take_while(is_done).count() as u64;
        timeline.keyframes.keep(&mut past.origin, step);
        timeline.keyframes.keep(&mut timeline.present, step);
        (timeline.newest, timeline.log) = (past.newest, past.log);
        if M::IS_SURVEYED {
            let mut survey = Survey::new(past.origin, past.newest);
            survey.saved = Some(Rc::new(timeline.present.clone()));
            (timeline.rows, timeline.survey) = (Pages::starting_at(past.newest), Some(survey));
        }
        timeline
    }

    pub fn present(&self) -> &Moment<M> {
        &self.present
    }

    pub fn rows(&self) -> &Pages<M::Row> {
        &self.rows
    }

    pub fn log(&self) -> &Log<M> {
        &self.log
    }

    /// The steps that have been played and can be visited.
    pub fn span(&self) -> RangeInclusive<u64> {
        self.keyframes.first().unwrap_or(&self.present).step..=self.newest.max(self.sought)
    }

    pub fn sought(&self) -> u64 {
        self.sought
    }

    /// Whether the present has yet to get to the step sought, or through that step's actions.
    pub fn is_behind(&self) -> bool {
        self.present.step < self.sought || self.present.next_action(&self.log).is_some()
    }

    /// How far the way to the present is, or else the model's long job.
    pub fn progress(&self) -> Option<f64> {
        let covered = self.present.step.saturating_sub(self.departure);
        let way = self.sought.saturating_sub(self.departure) + 1;
        (self.is_behind().then(|| covered as f64 / way as f64)).or(self.present.model.progress())
    }

    pub fn survey(&self) -> Option<&Survey<M>> {
        self.survey.as_ref().filter(|_| M::IS_SURVEYED)
    }

    /// The present as a save holds it: never half-way through a step or its actions.
    pub fn whole_present(&self) -> Cow<'_, Moment<M>> {
        let (mut moment, unheard) = (Cow::Borrowed(&self.present), &mut Events::default());
        if moment.is_mid_step {
            moment.to_mut().step(&Deadline::NONE, unheard);
        }
        while !moment.is_busy() && !moment.is_settled(&self.log) {
            moment.to_mut().settle(&self.log, &Deadline::NONE, unheard);
        }
        moment
    }

    /// The earliest keyframe that a save at `moment` can replay from, if it has any past or future.
    pub fn origin_for(&self, moment: &Moment<M>) -> Option<&Moment<M>> {
        let end = (self.newest.max(moment.step), self.log.span().end);
        let is_in_reach = |kept: &&Moment<M>| end.0 - kept.step <= MAX_SAVED_STEPS;
        let origin = self.keyframes.iter().find(is_in_reach)?;
        (origin.place() <= moment.place() && origin.place() < end).then_some(origin)
    }

    /// The latest step that has been played.
    pub fn newest(&self) -> u64 {
        self.newest
    }

    /// Heads for `step`, or for the oldest there is. [`catch_up`](Self::catch_up) gets there.
    pub fn seek(&mut self, step: u64, notes: &M::Notes) {
        if !self.is_behind() && !self.present.is_busy() {
            self.present.measure(notes, &mut self.rows);
        }
        self.keyframes.keep_if_due(&mut self.present, step);
        self.sought = step.max(*self.span().start());
        let present = &mut self.present;
        self.is_rewinding = present.step + u64::from(present.is_mid_step) > self.sought;
        if let Some(kept) = self.keyframes.until(self.sought)
            && (self.is_rewinding || kept.place() > present.place())
        {
            *present = kept.clone();
        }
        self.departure = present.step;
    }

    /// Ends a seek where it has got to.
    pub fn stop_seeking(&mut self) {
        self.sought = self.present.step;
    }

    /// Ends the replay of the past, without its rows.
    pub fn stop_recalling(&mut self) {
        self.survey = None;
    }

    /// Replays towards the step sought until `deadline`, with at most one stretch of a long job.
    pub fn catch_up(&mut self, notes: &M::Notes, deadline: &Deadline, events: &mut Events) {
        while self.is_behind() || self.present.is_busy() {
            let mut unheard = Events::default();
            let was_busy = self.present.is_busy();
            if self.present.is_settled(&self.log) {
                self.advance(notes, deadline, &mut unheard);
                self.keep_waypoint();
            } else if self.is_behind() {
                self.present.settle(&self.log, deadline, &mut unheard);
            } else {
                self.present.work(deadline, events);
            }
            if deadline.passed() || (was_busy && self.present.is_busy()) {
                break;
            }
        }
    }

    fn keep_waypoint(&mut self) {
        let to_go = self.sought - self.present.step;
        if self.is_rewinding && ((1..=DENSE_WAYPOINTS).contains(&to_go) || to_go.is_power_of_two())
        {
            self.keyframes.keep(&mut self.present, self.sought);
        }
    }

    /// Works on the next step of a present that has caught up, and says whether it is finished. In
    /// the past, that repeats what happened the first time.
    pub fn step(&mut self, notes: &M::Notes, deadline: &Deadline, events: &mut Events) -> bool {
        let is_finished = self.advance(notes, deadline, events);
        (self.sought, self.departure) = (self.present.step, self.present.step);
        if self.is_behind() {
            self.catch_up(notes, deadline, events);
        }
        is_finished
    }

    fn advance(&mut self, notes: &M::Notes, deadline: &Deadline, events: &mut Events) -> bool {
        let present = &mut self.present;
        present.measure(notes, &mut self.rows);
        self.keyframes.keep_if_due(present, self.sought);
        if !present.step(deadline, events) {
            return false;
        }
        if present.step > self.newest {
            self.newest = present.step;
        } else if let Some(kept) = self.keyframes.until(present.step)
            && kept.step == present.step
        {
            // That spares a long job, and an opened moment wins over its replay.
            *present = kept.clone();
        }
        true
    }

    /// Changes a present that has caught up, and discards the future that it had. An action that
    /// `sets_up` before any step or entry changes how the run begins, and needs no entry itself.
    pub fn act(&mut self, action: &M::Action, sets_up: bool, events: &mut Events) -> Result<()> {
        let present = &mut self.present;
        let is_beginning = sets_up && present.place() == (0, 0);
        if !is_beginning && self.keyframes.first().is_none() {
            self.keyframes.keep(present, self.sought);
        }
        present.model.apply(action, events)?;
        self.forget_future();
        if is_beginning {
            (self.keyframes, self.survey) = (Keyframes::default(), None);
        } else {
            self.log.push((self.present.step, action.clone()));
            self.present.count_action();
            self.bound_log();
        }
        Ok(())
    }

    /// Logs `action` at the newest step. A present that is there takes it at once.
    pub fn append(&mut self, action: M::Action, events: &mut Events) {
        let present = &mut self.present;
        self.keyframes.keep_if_due(present, self.sought);
        self.newest = self
            .newest
            .max(present.step + u64::from(present.is_mid_step));
        self.log.push((self.newest, action));
        if present.next_action(&self.log).is_some() {
            present.settle(&self.log, &Deadline::NONE, events);
        }
        self.bound_log();
    }

    /// Makes the present the newest moment.
    pub fn forget_future(&mut self) {
        let place @ (step, done) = self.present.place();
        self.newest = step;
        self.keyframes.forget_after(place);
        self.log.forget_from(done);
        if !M::IS_SURVEYED {
            return;
        }
        self.rows.forget_from(step);
        if let Some(survey) = &mut self.survey {
            survey.last = survey.last.min(step);
            survey.saved.take_if(|saved| saved.place() > place);
            if survey.moment.place() > place
                || (survey.moment.is_mid_step && survey.moment.step == step)
            {
                survey.rows.forget_from(step);
                self.end_survey();
            }
        }
    }

    fn bound_log(&mut self) {
        let done = self.present.done;
        if (self.keyframes.first()).is_some_and(|first| done - first.done > MAX_LOGGED) {
            let is_recent = |kept: &&Moment<M>| done - kept.done <= MAX_LOGGED / 2;
            let recent = self.keyframes.iter().find(is_recent);
            self.survey = None;
            self.begin_at(recent.unwrap_or(&self.present).clone());
        }
    }

    /// Lets go of all that came before `moment`.
    fn begin_at(&mut self, mut moment: Moment<M>) {
        self.keyframes.forget_before(moment.place());
        self.keyframes.keep(&mut moment, self.sought);
        self.log.forget_before(moment.done);
        if self.present.place() < moment.place() {
            (self.sought, self.present) = (self.sought.max(moment.step), moment);
        }
    }

    /// Has the past measured anew. Until then the old rows stay.
    pub fn measure_again(&mut self) {
        let saved = self.survey.take().and_then(|survey| survey.saved);
        let oldest = self.keyframes.first();
        self.rows.forget_from(self.newest);
        self.survey = oldest.map(|oldest| Survey::new(oldest.clone(), self.newest));
        if let Some(survey) = &mut self.survey {
            survey.saved = saved;
        }
    }

    /// Replays one stretch of the past beside the present, or until `deadline`.
    pub fn recall(&mut self, notes: &M::Notes, deadline: &Deadline) {
        while M::IS_SURVEYED
            && let Some(survey) = &mut self.survey
        {
            match survey.stretch(&self.log, notes, &mut self.keyframes, deadline) {
                Halt::Paused => return,
                Halt::Finished => self.end_survey(),
                // The replay knows more than a document does, such as which bodies have merged.
                Halt::Arrived => {
                    self.keyframes.keep(&mut survey.moment, self.sought);
                    if self.present.place() == survey.moment.place() && !self.present.is_mid_step {
                        self.present = survey.moment.clone();
                    }
                }
                Halt::Strayed(saved) => {
                    *survey = Survey::new(Moment::clone(&saved), survey.last);
                    self.begin_at(Rc::unwrap_or_clone(saved));
                }
            }
        }
    }

    fn end_survey(&mut self) {
        if let Some(rows) = (self.survey.take()).and_then(|survey| survey.joined_to(&self.rows)) {
            self.rows = rows;
        }
    }

    /// Gives up all that a replay can bring back.
    pub fn slim(&mut self) {
        if !M::IS_SURVEYED {
            self.keyframes.forget_all_but_first();
        } else if self.keyframes.iter().nth(1).is_some() || !self.rows.span().is_empty() {
            self.keyframes.forget_all_but_first();
            self.rows = Pages::starting_at(self.newest);
            self.measure_again();
        }
    }

    /// The memory that dropping it would free, with what it shares divided among the sharers.
    pub fn bytes(&self) -> usize {
        let models = 1 + usize::from(self.survey.is_some());
        models * self.present.model.bytes()
            + self.keyframes.bytes()
            + self.rows.bytes(M::row_bytes)
            + self.log.bytes(size_of_val)
    }
}
