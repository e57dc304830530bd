//! What a scene gives a [`Run`](super::Run): its state, and the actions that change it.

use crate::runtime::document::{Fields, Record};
use crate::runtime::{Deadline, Events, Result};
use std::borrow::Cow;

/// Simulated state. Its future depends on nothing but itself and the actions applied to it.
pub trait Model: Clone {
    /// A change to it.
    type Action: Action;
    /// What is made and holds at every moment, such as names. Rewinding leaves it; undo does not.
    type Notes: Clone;
    /// What is only looked through, such as the camera. It is saved, and is no part of any action.
    type View: Clone;
    /// What is measured at each step.
    type Row: Clone;

    /// The memory that copies for rewinding may take.
    const MEMORY: usize = 64 << 20;
    /// How many copies there may be. A model whose steps are cheap to replay needs few.
    const KEYFRAMES: usize = 1200;
    /// The memory that its rows may take.
    const ROW_MEMORY: usize = 32 << 20;
    /// The most actions in any five seconds of a saved log. Stepping or acting waits for that many,
    /// so a past with more is left out.
    const DENSEST_LOG: u64 = u64::MAX;
    /// Whether its past is measured, and so is replayed when a save is opened. Otherwise it has no
    /// rows, and a saved past is replayed only when it is visited, up to the moment as it was saved.
    const IS_SURVEYED: bool = true;

    /// Works on the next step until `deadline`, and says whether it is finished.
    fn step(&mut self, deadline: &Deadline, events: &mut Events) -> bool;

    /// Carries out an action that [moves](Action::moves) it, or refuses and stays as it was. Anyone
    /// can write a log, so this is where an action is checked. What takes long is left to
    /// [`work`](Self::work).
    fn apply(&mut self, action: &Self::Action, events: &mut Events) -> Result<()>;

    /// The part of an action that is in the notes. It may refuse only an action that moves nothing.
    fn annotate(&self, _notes: &mut Self::Notes, _action: &Self::Action) -> Result<()> {
        Ok(())
    }

    /// Reads what [`Action::write`] wrote, for a run that began with `self`.
    fn read_action(&self, fields: &Fields) -> Result<Self::Action>;

    /// How far the long job is that an action left, from 0 to 1, while there is one.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// Works on that job until `deadline`, and for about a tenth of a second at most.
    fn work(&mut self, _deadline: &Deadline, _events: &mut Events) {}

    /// The row of this moment.
    fn measure(&self, notes: &Self::Notes) -> Self::Row;

    /// This moment with its clock at zero, bit for bit as its document would open.
    fn as_start(&self) -> Self;

    /// Whether a replay that got to `self` has arrived at the `saved` moment.
    fn arrives_at(&self, _saved: &Self) -> bool {
        !Self::IS_SURVEYED
    }

    /// The start of a save of this moment that names none.
    fn presumed_start(&self) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    /// How many steps lie between `start` and this, for a released save that does not say.
    fn steps_since(&self, _start: &Self) -> Option<u64> {
        None
    }

    /// Roughly the memory that a clone takes.
    fn bytes(&self) -> usize;

    /// The same for a row.
    fn row_bytes(_row: &Self::Row) -> usize {
        size_of::<Self::Row>()
    }

    /// Roughly the nanoseconds that the latest step took, counted and never timed.
    fn step_cost(&self) -> u64;
}

/// A change to a [`Model`] or its notes, as plain data.
pub trait Action: Clone {
    /// Its entry in a saved log, which has the key `step` besides. Released keys keep their meaning.
    fn write(&self) -> Record;

    /// Whether it changes the model. One that only changes the notes is not logged.
    fn moves(&self) -> bool {
        true
    }

    /// What a slider or a drag is adjusting. Actions in a row on the same thing are undone as one.
    fn adjusts(&self) -> Option<&'static str> {
        None
    }

    /// Whether the model's long job is finished first. Otherwise it takes that job over.
    fn waits(&self) -> bool {
        true
    }

    /// Whether the model's own time passes in it, without a step.
    fn takes_time(&self) -> bool {
        false
    }

    /// Whether it changes what is measured, so that the past is measured again.
    fn changes_rows(&self) -> bool {
        false
    }

    /// Whether it makes the scene the user's own, and worth keeping. A change of speed does not.
    fn is_work(&self) -> bool {
        true
    }
}
