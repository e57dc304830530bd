use super::change::{Change, Document, Intent};
use super::model::{Action, Model};
use super::pages::Pages;
use super::playback::{Playback, Work};
use super::timeline::Timeline;
use crate::runtime::{Brief, Deadline, Events, Result, Snapshot, UndoStack};
use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// With somebody watching, an action waits for a seek only if it has no more steps to go than this.
pub(super) const MAX_AWAITED_STEPS: u64 = 300;
/// And it waits for no more than this many stretches of the long jobs on the way.
const MAX_AWAITED_STRETCHES: u32 = 10;
/// The clock waits this many frames for the past of a link, and then runs on beside its replay.
const PATIENCE: u32 = 120;
/// A past that is expected to replay in this many nanoseconds is brought back while its save opens.
const SHORT_PAST: u64 = 20_000_000;

/// A run as undo keeps it.
#[derive(Clone)]
pub struct State<M: Model> {
    timeline: Timeline<M>,
    /// `None` while the present is the start, so that a set-up of n bodies is not copied n times.
    start: Option<Rc<M>>,
    start_step: u64,
    notes: M::Notes,
    brief: Rc<Brief>,
    work: Work,
    /// Another number each time that a change has brought a view of its own.
    outlook: u32,
    is_paused: bool,
}

impl<M: Model> Snapshot for (State<M>, M::View) {
    fn bytes(&self) -> usize {
        let start = self.0.start.as_ref();
        self.0.timeline.bytes() + start.map_or(0, |start| start.bytes() / Rc::strong_count(start))
    }

    fn slim(&mut self) {
        self.0.timeline.slim();
    }
}

/// A model with its start, its past and its undo. Only [`apply`](Self::apply) and time change it.
#[derive(Clone)]
pub struct Run<M: Model> {
    /// What the user looks through.
    pub view: M::View,
    /// What happened, for the page.
    pub events: Events,
    /// Set by a page round a call. Without it, the call is a script's.
    pub intent: Option<Intent>,
    state: State<M>,
    undo: UndoStack<(State<M>, M::View)>,
    /// The last number that was given to a scene or a version.
    serial: u32,
    patience: u32,
    is_watched: bool,
}

impl<M: Model> Run<M> {
    /// A run that starts from `document`.
    pub fn new(document: Document<M>) -> Self {
        Self {
            view: document.view,
            events: Events::default(),
            intent: None,
            state: State {
                start: Some(Rc::new(document.model.clone())),
                timeline: Timeline::new(document.model, 0),
                start_step: 0,
                notes: document.notes,
                brief: Rc::new(document.brief),
                work: Work::default(),
                outlook: 0,
                is_paused: false,
            },
            undo: UndoStack::default(),
            serial: 0,
            patience: 0,
            is_watched: false,
        }
    }

    /// The moment shown, which may be on its way to another.
    pub fn model(&self) -> &M {
        &self.state.timeline.present().model
    }

    /// The moment that an action would change now. Read this to make one.
    pub fn present(&mut self) -> &M {
        self.arrive();
        self.model()
    }

    /// What Run again returns to.
    pub fn start(&self) -> Cow<'_, M> {
        let start = self.state.start.as_deref();
        start.map_or_else(|| Cow::Owned(self.model().as_start()), Cow::Borrowed)
    }

    /// The start's bodies and laws, for which nothing is copied. Its clock may not be at zero.
    pub fn set_up(&self) -> &M {
        self.state.start.as_deref().unwrap_or(self.model())
    }

    /// What holds at every moment.
    pub fn notes(&self) -> &M::Notes {
        &self.state.notes
    }

    /// The title, the question and the like.
    pub fn brief(&self) -> &Brief {
        &self.state.brief
    }

    /// What was measured, by step. The newest step has no row until it is left.
    pub fn rows(&self) -> &Pages<M::Row> {
        self.state.timeline.rows()
    }

    /// The logged actions in order, each with its step. Some may lie ahead of the moment shown.
    pub fn log(&self) -> impl Iterator<Item = &(u64, M::Action)> {
        self.state.timeline.log().since(0)
    }

    /// Those of them that the moment shown has yet to get to.
    pub fn ahead(&self) -> impl Iterator<Item = &M::Action> {
        let timeline = &self.state.timeline;
        (timeline.log().since(timeline.present().done)).map(|(_, action)| action)
    }

    /// The step of [`model`](Self::model).
    pub fn step_shown(&self) -> u64 {
        self.state.timeline.present().step
    }

    /// Which scene this is, and whether it was changed.
    pub fn work(&self) -> Work {
        self.state.work
    }

    /// What a script means by changing the bodies: a set-up while time stands still, else doing.
    pub fn scripted(&self, action: M::Action) -> Change<M> {
        match self.state.is_paused || self.position() == 0 {
            true => Change::SetUp(action),
            false => Change::Do(action),
        }
    }

    /// What the caller means by changing the bodies: its [`intent`](Self::intent), or else a script's.
    pub fn intended(&self, action: M::Action) -> Change<M> {
        match self.intent {
            Some(Intent::Make) => Change::Make(action),
            Some(Intent::Do) => Change::Do(action),
            None => self.scripted(action),
        }
    }

    /// Makes a change that the user asked for, and can undo. A refusal changes nothing.
    pub fn apply(&mut self, change: Change<M>) -> Result<()> {
        self.make_way_for(&change);
        let (adjusts, is_work) = (change.adjusts(), change.is_work());
        let before = self.undo.wants(adjusts).then(|| self.snapshot());
        self.amend(change)?;
        self.record(adjusts, before, is_work);
        Ok(())
    }

    /// Applies `change` and then the `rest` of it, as one action. A refusal of either changes nothing.
    pub fn apply_with(
        &mut self,
        change: Change<M>,
        rest: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.make_way_for(&change);
        let (adjusts, is_work) = (change.adjusts(), change.is_work());
        let (before, earlier) = (self.snapshot(), std::mem::take(&mut self.events));
        let outcome = self.amend(change).and_then(|()| rest(self));
        let events = std::mem::replace(&mut self.events, earlier);
        if outcome.is_ok() {
            self.events.append(events);
            self.record(adjusts, self.undo.wants(adjusts).then_some(before), is_work);
        } else {
            self.return_to(before);
        }
        outcome
    }

    /// Makes a change that is no step of its own for undo: the rest of the user's latest action, or
    /// one that nobody asked for, such as fitting the box to the window.
    pub fn amend(&mut self, change: Change<M>) -> Result<()> {
        self.make_way_for(&change);
        match change {
            Change::Make(action) => self.make(&action)?,
            Change::Do(action) => {
                self.keep_start();
                self.act(&action, false)?;
            }
            Change::SetUp(action) => {
                self.act(&action, true)?;
                if action.moves() {
                    let has_log = self.position() == 0 && self.log().next().is_some();
                    if has_log && !self.log().any(|(_, action)| action.takes_time()) {
                        // No time has passed, so nothing that was done on the way can be visited.
                        self.restart(self.model().as_start());
                    }
                    self.start_here();
                }
            }
            Change::SetStart => self.start_here(),
            Change::Again => self.restart(self.start().into_owned()),
            Change::Restart(start) => self.restart(start),
            Change::Open(document) => {
                self.restart(document.model);
                (self.state.notes, self.view) = (document.notes, document.view);
                self.state.brief = Rc::new(document.brief);
                let scene = self.next_serial();
                self.state.work = Work { scene, version: 0 };
                self.claim_view();
            }
            Change::Reword(brief) => self.state.brief = Rc::new(brief),
        }
        Ok(())
    }

    /// Logs an action that nobody asked for, and that cannot be refused, after all that has been
    /// played. Unlike doing, that keeps the future and lets a seek go on.
    pub fn append(&mut self, action: M::Action) {
        self.keep_start();
        self.state.timeline.append(action, &mut self.events);
    }

    /// Makes the view that is set next part of the latest change, so that undo brings the old one back.
    pub fn claim_view(&mut self) {
        self.state.outlook = self.next_serial();
    }

    /// Ends a seek where it has got to, and gives up the measurements that are still missing.
    pub fn stop_replaying(&mut self) {
        self.state.timeline.stop_seeking();
        self.state.timeline.stop_recalling();
    }

    /// Takes back the adjustment of `thing` that is under way, as if it had never begun.
    pub fn retract(&mut self, thing: &'static str) {
        if let Some(before) = self.undo.retract(thing) {
            self.return_to(before);
        }
    }

    /// Takes the scene as it is for the one that was opened, with nothing to undo.
    pub fn clear_undo(&mut self) {
        (self.undo, self.state.work.version) = Default::default();
    }

    /// Takes on the start, the past and the view of `original`, with the clock running.
    pub fn copy_from(&mut self, original: &Self) {
        (self.state, self.view) = original.snapshot();
        (self.serial, self.state.is_paused) = (original.serial, false);
    }

    /// Makes the next adjustment an action of its own. Call it when a drag begins.
    pub fn end_adjusting(&mut self) {
        self.undo.end_adjusting();
    }

    /// Begins or ends a group of actions that are undone as one.
    pub fn set_grouping(&mut self, is_on: bool) {
        self.undo.set_grouping(is_on);
    }

    /// Works on the next step until `deadline`, and says whether it is finished.
    pub fn step_until(&mut self, deadline: &Deadline) -> bool {
        if self.catch_up(deadline) && self.state.timeline.progress().is_some() {
            return false;
        }
        self.keep_start();
        self.undo.next_frame();
        let State {
            timeline, notes, ..
        } = &mut self.state;
        timeline.step(notes, deadline, &mut self.events)
    }

    /// Takes one whole step, after whatever had to come first.
    pub fn step(&mut self) {
        self.stop_long_seek();
        while !self.step_until(&Deadline::NONE) {}
    }

    fn record(
        &mut self,
        adjusts: Option<&'static str>,
        before: Option<(State<M>, M::View)>,
        is_work: bool,
    ) {
        self.undo.record(adjusts, before);
        if is_work {
            self.state.work.version = self.next_serial();
        }
    }

    fn make(&mut self, action: &M::Action) -> Result<()> {
        let mut start = self.state.start.clone();
        if let Some(start) = start.as_mut().filter(|_| action.moves()).map(Rc::make_mut) {
            let unheard = &mut Events::default();
            while action.waits() && start.progress().is_some() {
                start.work(&Deadline::NONE, unheard);
            }
            start.apply(action, unheard)?;
        }
        let is_rewound_to_start = action.moves()
            && self.state.timeline.present().place() == (0, 0)
            && self.state.start_step == 0
            && self.state.timeline.newest() > 0;
        self.act(action, true)?;
        self.state.start = start;
        if is_rewound_to_start {
            // What was made on the way is gone from the log with the future, and only the start has it.
            self.restart(self.start().into_owned());
        }
        Ok(())
    }

    fn act(&mut self, action: &M::Action, sets_up: bool) -> Result<()> {
        let State {
            timeline, notes, ..
        } = &mut self.state;
        if action.moves() {
            timeline.act(action, sets_up, &mut self.events)?;
        }
        timeline.present().model.annotate(notes, action)?;
        if action.changes_rows() {
            timeline.measure_again();
            timeline.recall(notes, &Deadline::NONE);
        }
        Ok(())
    }

    fn restart(&mut self, start: M) {
        self.state.timeline = Timeline::new(start.clone(), 0);
        (self.state.start, self.state.start_step) = (Some(Rc::new(start)), 0);
    }

    fn start_here(&mut self) {
        (self.state.start, self.state.start_step) = (None, self.position());
    }

    /// Comes before the present moves away from a set-up.
    fn keep_start(&mut self) {
        if self.state.start.is_none() {
            self.state.start = Some(Rc::new(self.model().as_start()));
        }
    }

    fn make_way_for(&mut self, change: &Change<M>) {
        let action = change.action().filter(|action| action.moves());
        if action.is_some() || matches!(change, Change::SetStart) {
            self.arrive();
        }
        while action.is_some_and(Action::waits) && self.catch_up(&Deadline::NONE) {}
    }

    /// Finishes the seek and the step that are under way.
    fn arrive(&mut self) {
        self.stop_long_seek();
        let mut stretches = 0;
        while self.state.timeline.is_behind() {
            self.catch_up(&Deadline::NONE);
            stretches += 1;
            // A job in somebody else's log may never end.
            if self.is_watched && stretches > MAX_AWAITED_STRETCHES {
                self.state.timeline.stop_seeking();
                self.state.timeline.forget_future();
            }
        }
        if self.state.timeline.present().is_mid_step {
            self.step();
        }
    }

    fn stop_long_seek(&mut self) {
        if self.is_watched && self.position() > self.step_shown() + MAX_AWAITED_STEPS {
            self.state.timeline.stop_seeking();
        }
    }

    fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1).max(1);
        self.serial
    }

    pub(super) fn timeline(&self) -> &Timeline<M> {
        &self.state.timeline
    }

    /// Gives the scene that was just opened the `timeline` of its save. One that `is_exact` has the
    /// working state, so its future does not depend on the replay.
    pub(super) fn resume(&mut self, timeline: Timeline<M>, start_step: u64, is_exact: bool) {
        (self.state.timeline, self.state.start_step) = (timeline, start_step);
        self.patience = if is_exact { 0 } else { PATIENCE };
        let steps = self.span().end() - self.span().start();
        if steps.saturating_mul(self.model().step_cost()) <= SHORT_PAST {
            self.recall(&Deadline::NONE);
        }
    }

    pub(super) fn undo_stack(&mut self) -> &mut UndoStack<(State<M>, M::View)> {
        &mut self.undo
    }

    pub(super) fn snapshot(&self) -> (State<M>, M::View) {
        (self.state.clone(), self.view.clone())
    }

    /// The view returns only from a change that claimed it, and the clock may stop but never starts.
    pub(super) fn return_to(&mut self, (mut state, view): (State<M>, M::View)) {
        if state.outlook != self.state.outlook {
            self.view = view;
        }
        state.is_paused |= self.state.is_paused;
        (self.state, self.patience) = (state, 0);
        self.recall(&Deadline::NONE);
    }
}

impl<M: Model> Playback for Run<M> {
    fn span(&self) -> RangeInclusive<u64> {
        self.state.timeline.span()
    }

    fn position(&self) -> u64 {
        self.state.timeline.sought()
    }

    fn start_step(&self) -> u64 {
        self.state.start_step
    }

    fn seek(&mut self, step: u64) {
        self.keep_start();
        self.state.timeline.seek(step, &self.state.notes);
    }

    fn catch_up(&mut self, deadline: &Deadline) -> bool {
        let State {
            timeline, notes, ..
        } = &mut self.state;
        let has_work = timeline.progress().is_some();
        timeline.catch_up(notes, deadline, &mut self.events);
        has_work
    }

    fn recall(&mut self, deadline: &Deadline) -> bool {
        let has_work = self.state.timeline.survey().is_some();
        self.patience = self.patience.saturating_sub(1);
        self.state.timeline.recall(&self.state.notes, deadline);
        has_work
    }

    fn awaits_past(&self) -> bool {
        let survey = self.state.timeline.survey();
        self.patience > 0 && survey.is_some_and(|survey| survey.saved.is_some())
    }

    fn progress(&self) -> Option<f64> {
        let timeline = &self.state.timeline;
        (timeline.progress()).or(timeline.survey().map(|survey| survey.progress()))
    }

    fn next_frame(&mut self) {
        self.undo.next_frame();
    }

    fn is_paused(&self) -> bool {
        self.state.is_paused
    }

    fn set_paused(&mut self, paused: bool) {
        self.state.is_paused = paused;
    }

    fn set_watched(&mut self) {
        self.is_watched = true;
    }
}
