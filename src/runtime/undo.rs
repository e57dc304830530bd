//! Undo and redo, by keeping the scene as it was before each action.

const MAX_DEPTH: usize = 200;
/// Snapshots older than this many actions are slimmed.
const FULL_DEPTH: usize = 8;
const BUDGET_BYTES: usize = 128 << 20;
/// More actions than this without a frame between them are a script's, and the rest count as one.
/// Otherwise spawning n bodies would copy the scene n times.
const MAX_ACTIONS_A_FRAME: u32 = 32;

/// A scene as it was.
pub trait Snapshot {
    /// Roughly the memory that dropping it would free.
    fn bytes(&self) -> usize;

    /// Gives up what the user did not make, such as the moments before it.
    fn slim(&mut self) {}
}

/// The snapshots on either side of the present.
#[derive(Clone)]
pub struct UndoStack<T> {
    done: Vec<T>,
    undone: Vec<T>,
    /// What the latest action adjusted, while more of the same may join it.
    adjusting: Option<&'static str>,
    /// While actions are grouped: whether the first of them has been recorded.
    group: Option<bool>,
    this_frame: u32,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self {
            done: Vec::new(),
            undone: Vec::new(),
            adjusting: None,
            group: None,
            this_frame: 0,
        }
    }
}

impl<T: Snapshot> UndoStack<T> {
    /// Whether there is an action to undo.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is an action to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Call it once a frame, and once a step.
    pub fn next_frame(&mut self) {
        self.this_frame = 0;
    }

    /// Makes the next adjustment an action of its own, even if it is of the same thing.
    pub fn end_adjusting(&mut self) {
        self.adjusting = None;
    }

    /// Begins or ends a group of actions that are undone as one.
    pub fn set_grouping(&mut self, is_on: bool) {
        (self.group, self.adjusting) = (is_on.then_some(false), None);
    }

    /// Whether an action needs a snapshot. It needs none if it `adjusts` what the last one did.
    pub fn wants(&self, adjusts: Option<&'static str>) -> bool {
        (adjusts.is_none() || adjusts != self.adjusting)
            && self.this_frame < MAX_ACTIONS_A_FRAME
            && self.group != Some(true)
    }

    /// Notes an action that has succeeded, with the snapshot from `before` it if one was wanted.
    pub fn record(&mut self, adjusts: Option<&'static str>, before: Option<T>) {
        self.undone.clear();
        if let Some(before) = before {
            (self.adjusting, self.this_frame) = (adjusts, self.this_frame + 1);
            self.group = self.group.map(|_| true);
            self.push(before);
        }
    }

    /// The snapshot from before `thing` was adjusted, if that is still going on. It cannot be redone.
    pub fn retract(&mut self, thing: &'static str) -> Option<T> {
        self.adjusting.take_if(|adjusting| *adjusting == thing)?;
        self.done.pop()
    }

    fn push(&mut self, snapshot: T) {
        self.done.push(snapshot);
        let mut bytes: usize = self.done.iter().map(T::bytes).sum();
        let first_full = self.done.len().saturating_sub(FULL_DEPTH);
        for (index, old) in self.done.iter_mut().enumerate() {
            // Those before it were slimmed by earlier pushes.
            if index + 1 == first_full || bytes > BUDGET_BYTES {
                bytes = bytes.saturating_sub(old.bytes());
                old.slim();
                bytes += old.bytes();
            }
        }
        while self.done.len() > MAX_DEPTH || (bytes > BUDGET_BYTES && self.done.len() > 1) {
            bytes = bytes.saturating_sub(self.done.remove(0).bytes());
        }
    }
}

/// A scene whose actions can be undone. Moving the view is not an action.
pub trait Undo {
    /// All that an action can change.
    type Snapshot: Snapshot;

    /// The scene as it is.
    fn snapshot(&mut self) -> Self::Snapshot;

    /// Puts it back as it was.
    fn return_to(&mut self, snapshot: Self::Snapshot);

    /// Where the snapshots are kept.
    fn undo_stack(&mut self) -> &mut UndoStack<Self::Snapshot>;

    /// Forgets every action so far.
    fn clear_undo(&mut self) {
        *self.undo_stack() = UndoStack::default();
    }

    /// Returns to the moment just before the latest action. Says whether there was one.
    fn undo(&mut self) -> bool {
        let Some(before) = self.undo_stack().done.pop() else {
            return false;
        };
        let after = self.snapshot();
        self.return_to(before);
        let stack = self.undo_stack();
        stack.undone.push(after);
        (stack.adjusting, stack.this_frame) = (None, 0);
        true
    }

    /// Returns to the moment of the latest undo. Says whether there was one.
    fn redo(&mut self) -> bool {
        let Some(after) = self.undo_stack().undone.pop() else {
            return false;
        };
        let before = self.snapshot();
        self.return_to(after);
        self.undo_stack().push(before);
        self.undo_stack().end_adjusting();
        true
    }
}
