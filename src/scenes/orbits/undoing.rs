//! Taking the scene back to a [`Moment`].

use super::state::{Moment, Orbits};
use super::view::trails::Trails;
use crate::runtime::{Deadline, History, Snapshot, Undo, UndoStack};

impl Snapshot for Moment {
    fn bytes(&self) -> usize {
        self.world.bytes()
    }

    fn slim(&mut self) {
        self.world.forget_other_moments();
    }
}

impl Undo for Orbits {
    type Snapshot = Moment;

    fn snapshot(&mut self) -> Moment {
        self.world.catch_up(&Deadline::NONE);
        Moment {
            world: self.world.clone(),
            start: self.start.clone(),
            journey: self.journey.clone(),
            kin: self.kin.clone(),
            camera: self.camera,
            opening: self.opening,
            is_setup: self.is_setup,
        }
    }

    /// The view stays where the user has it, unless the action brought a view of its own.
    fn return_to(&mut self, moment: Moment) {
        self.interrupt();
        if moment.opening == self.opening {
            self.camera.follows = self.kin.before(self.camera.follows, moment.world.next_id());
            (self.camera.study.selected).take_if(|id| *id >= moment.world.next_id());
            (self.plan).take_if(|plan| plan.id >= moment.world.next_id());
        } else {
            (self.camera, self.plan) = (moment.camera, None);
            self.settle();
        }
        (self.world, self.start, self.journey) = (moment.world, moment.start, moment.journey);
        (self.kin, self.opening, self.is_setup) = (moment.kin, moment.opening, moment.is_setup);
        (self.trails, self.flashes) = (Trails::default(), Vec::new());
    }

    fn undo_stack(&mut self) -> &mut UndoStack<Moment> {
        &mut self.undo
    }
}
