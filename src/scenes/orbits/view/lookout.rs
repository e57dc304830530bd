//! What the view has besides its camera. None of it is saved.

use super::glide::Glide;
use crate::physics::orbital::System;
use crate::runtime::Deadline;
use crate::scenes::orbits::model::{Leap, World, travel};
use crate::scenes::orbits::sky::Observer;
use crate::view::kit::Area;
use glam::DVec2;
use std::cell::RefCell;

/// A step of this few bodies that took this little work is run again in part, to draw moments in
/// between.
const BLENDABLE_BODIES: usize = 2000;
const BLENDABLE_WORK: u64 = 300_000;

/// The screen, and the moves that the picture is in the middle of.
#[derive(Clone, Default)]
pub struct Lookout {
    pub(super) size: DVec2,
    /// The parts of the screen that the page covers.
    pub(super) covered: Vec<Area>,
    pub(super) glide: Glide,
    /// The view radius at which the flight away from a body ends.
    pub(super) flight: Option<f64>,
    /// Where each body's name was last written, since that is what a tap aims at.
    pub(super) names: RefCell<Vec<(Area, u32)>>,
    /// The reader's own place, for scenes that name none.
    pub(super) own_place: Option<Observer>,
    /// Whether a tap on Earth chooses the observer.
    pub(super) is_picking_place: bool,
    /// The system as it was before the last step.
    before: Option<System>,
}

impl Lookout {
    pub fn resize(&mut self, size: DVec2) {
        self.size = size;
    }

    /// Ends any glide or flight.
    pub fn settle(&mut self) {
        (self.glide, self.flight) = (Glide::default(), None);
    }

    pub fn note_names(&self, names: Vec<(Area, u32)>) {
        self.names.replace(names);
    }

    /// A copy of `system` for [`note_step`](Self::note_step), unless that would be slow.
    pub fn before_step(system: &System) -> Option<System> {
        (system.count() <= BLENDABLE_BODIES).then(|| system.clone())
    }

    /// Hears that one step has led from `before` to `world`.
    pub fn note_step(&mut self, before: Option<System>, world: &World) {
        let work = world.system().work();
        self.before = before.filter(|before| {
            work.abs_diff(before.work()) < BLENDABLE_WORK && *world.leap() != Leap::All
        });
    }

    /// Hears that the moment shown no longer follows from the last step.
    pub fn forget_step(&mut self) {
        self.before = None;
    }

    /// The system a part `blend` of the way through the step to `now`, if it can be had cheaply.
    pub fn blended(&self, now: &System, blend: f64) -> Option<System> {
        let before = self.before.as_ref().filter(|_| blend < 1.0)?;
        let time = before.time() + (now.time() - before.time()) * blend;
        let (mut system, work) = (before.clone(), before.work() + BLENDABLE_WORK);
        travel(&mut system, time, work, &Deadline::NONE, &mut Vec::new()).then_some(system)
    }
}
