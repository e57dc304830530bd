//! What can be asked of a run.

use super::model::{Action, Model};
use crate::runtime::Brief;

/// One moment of a scene, as a document holds it.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Document<M: Model> {
    pub model: M,
    pub notes: M::Notes,
    pub view: M::View,
    pub brief: Brief,
}

impl<M: Model> Document<M> {
    /// One without a brief.
    pub fn new(model: M, notes: M::Notes, view: M::View) -> Self {
        let brief = Brief::default();
        Self {
            model,
            notes,
            view,
            brief,
        }
    }
}

crate::choices! {
    /// What a page means by the changes that it asks for.
    pub enum Intent {
        /// They belong to the start.
        Make = "make",
        /// They happen on the way.
        Do = "do",
    }
}

/// All that can be done to a run.
pub enum Change<M: Model> {
    /// Changes the moment shown and the start alike, or neither.
    Make(M::Action),
    /// Changes the moment shown, and is logged.
    Do(M::Action),
    /// Changes the moment shown, which becomes the start.
    SetUp(M::Action),
    /// Makes the moment shown the start.
    SetStart,
    /// Returns to the start.
    Again,
    /// Begins the same scene from another start.
    Restart(M),
    /// Begins another scene.
    Open(Document<M>),
    /// Changes the title, the question and the like.
    Reword(Brief),
}

impl<M: Model> Change<M> {
    pub(super) fn action(&self) -> Option<&M::Action> {
        match self {
            Self::Make(action) | Self::Do(action) | Self::SetUp(action) => Some(action),
            _ => None,
        }
    }

    pub(super) fn adjusts(&self) -> Option<&'static str> {
        self.action()?.adjusts()
    }

    pub(super) fn is_work(&self) -> bool {
        matches!(self, Self::SetStart | Self::Reword(_))
            || self.action().is_some_and(Action::is_work)
    }
}
