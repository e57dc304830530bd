use crate::scenes::galaxy::model::{Layout, Settings, Story};

/// What makes the first bodies, and moves them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub layout: Layout,
    pub settings: Settings,
}

impl Recipe {
    pub fn stars(&self) -> usize {
        self.layout.stars(self.settings.count)
    }
}

/// Says which bodies a swarm holds: those of a recipe after so many steps and additions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub recipe: Recipe,
    pub step: u32,
    pub joined: usize,
    /// Of those additions.
    pub fingerprint: u64,
}

/// The moment that the stars should be at, and what is worth keeping on the way.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub story: &'a Story,
    pub settings: Settings,
    /// The step that Run again returns to.
    pub start_step: u32,
    /// Whether somebody may want to go back to a moment that is being played.
    pub keeps_past: bool,
    /// The size of the picture, which shares the memory.
    pub pixels: usize,
}

impl Goal<'_> {
    pub fn recipe(&self) -> Recipe {
        Recipe {
            layout: self.story.layout(),
            settings: self.settings,
        }
    }

    pub fn body_count(&self) -> usize {
        self.story.body_count(self.settings.count)
    }

    /// Where its story begins.
    pub fn beginning(&self) -> Place {
        Place {
            recipe: self.recipe(),
            step: 0,
            joined: 0,
            fingerprint: 0,
        }
    }

    /// Whether `place` is on the way here.
    pub fn follows(&self, place: &Place) -> bool {
        let is_not_overdue = |(step, _)| step >= place.step;
        place.step <= self.story.steps()
            && place.recipe == self.recipe()
            && self.story.fingerprint(place.joined) == Some(place.fingerprint)
            && (self.story.additions(place.joined).next()).is_none_or(is_not_overdue)
    }
}
