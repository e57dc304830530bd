//! What is made and holds at every moment. Rewinding leaves it, and undo does not.

use super::action::Action;
use super::labels::{Label, Labels};
use crate::runtime::run::Action as _;
use crate::runtime::{Kind, Result, Table};
use crate::{choices, limits, properties};

choices! {
    /// What the end of an experiment waits for.
    pub enum Until {
        /// Only its duration.
        Time = "time",
        /// Every ball has come down.
        Landing = "landing",
        /// Every ball lies still.
        Stop = "stop",
    }
}

properties! {
    /// The settings that belong to an experiment, and change no motion.
    pub struct Timing(_: ()) {
        /// The seconds after which the `end` event comes, or 0 for never.
        "duration" duration: f64 = 0.0, Kind::Number(limits!(0, 600));
        /// What the `end` event waits for besides the duration: that every ball has had a `"landing"`, or has come to a `"stop"`.
        "until" until: Until = Until::Time, Kind::Choice(Until::NAMES);
    }
}

/// Where a scene came from.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// The name of a preset or a lesson, or an empty one.
    pub name: &'static str,
    /// The seed of the latest preset's layout, from which the next follows.
    pub layout: u32,
    /// Whether the box was given, and not taken from the window.
    pub owns_box: bool,
}

/// All of it.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Notes {
    pub origin: Origin,
    pub timing: Timing,
    pub labels: Labels,
    /// Whether the user has changed the balls or the box since the scene was chosen.
    pub is_edited: bool,
}

impl Notes {
    /// Those of a scene that has only just come from `origin`.
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            timing: Timing::usual(()),
            labels: Labels::default(),
            is_edited: false,
        }
    }

    pub(super) fn apply(&mut self, action: &Action) -> Result<()> {
        match action {
            Action::Add(id, edit) | Action::Toss(id, edit) => {
                self.labels.set(*id, edit.of_label(Label::default()));
            }
            Action::Edit(id, edit) => {
                (self.labels).set(*id, edit.of_label(self.labels.get_or_blank(*id)));
            }
            Action::Set(setting) => self.timing = self.timing.with(setting, ())?,
            Action::Walls(_) => self.origin.owns_box = true,
            Action::Reseed(seed) => self.origin.layout = *seed,
            _ => {}
        }
        self.is_edited |= action.moves() && !matches!(action, Action::Set(_) | Action::Resize(_));
        Ok(())
    }
}
