//! A moment of the scene together with its names, which is how a reader knows it.

use super::label::Label;
use super::labels::Labels;
use super::solar;
use super::world::World;
use crate::physics::orbital::System;
use crate::runtime::run::Run;
use std::ops::Deref;

/// A [`World`] whose bodies have names.
#[derive(Clone, Copy)]
pub struct NamedWorld<'a> {
    pub(crate) world: &'a World,
    pub(crate) labels: &'a Labels,
}

impl Deref for NamedWorld<'_> {
    type Target = World;

    fn deref(&self) -> &World {
        self.world
    }
}

impl<'a> NamedWorld<'a> {
    /// The moment that `run` shows.
    pub fn of(run: &'a Run<World>) -> Self {
        Self {
            world: run.model(),
            labels: &run.notes().labels,
        }
    }

    /// The bodies and the time.
    pub fn system(self) -> &'a System {
        self.world.system()
    }

    /// The name and colour of a body.
    pub fn label(self, id: u32) -> &'a Label {
        self.labels.get(id)
    }

    /// The id of the body called `name`: exactly, or else in any case or in another language.
    pub fn id_of(self, name: &str) -> Option<u32> {
        (self.labels).id_of(name, |id| self.system().particle(id).is_some())
    }

    /// The id that the next body gets. No body has had it at any moment, the start included.
    pub fn next_id(self) -> u32 {
        self.labels.next_id().max(self.world.bodies().next_id())
    }

    /// Whether this many more bodies fit.
    pub fn has_room_for(self, count: usize) -> bool {
        self.world.bodies().has_room_for(count, self.next_id())
    }

    /// Whether it has dates and a Sun, so that bodies of the solar system can join it.
    pub fn is_sky(self) -> bool {
        self.scales().is_dated && self.id_of(solar::SUN).is_some()
    }
}
