use std::cell::{OnceCell, RefCell, RefMut};

use super::scales::Scales;
use crate::physics::Body;
use crate::raster::discs::Raster;
use crate::runtime::Screen;
use crate::runtime::run::Run;
use crate::scenes::lab::model::World;

/// The surface, and what drawing on it keeps from frame to frame.
#[derive(Default)]
pub struct Stage {
    /// Its size and sharpness.
    pub screen: Screen,
    scales: OnceCell<Scales>,
    /// The step that was taken last and the balls before it, for drawing in between.
    previous: (u64, Vec<Body>),
    raster: RefCell<Raster>,
}

impl Stage {
    /// One on which nothing has been drawn yet.
    pub fn on(screen: Screen) -> Self {
        Self {
            screen,
            ..Self::default()
        }
    }

    /// Those that suit the start of `run`. They hold until [`rescale`](Self::rescale).
    pub fn scales(&self, run: &Run<World>) -> Scales {
        *self.scales.get_or_init(|| Scales::for_world(&run.start()))
    }

    /// Has the scales chosen anew when they are next needed.
    pub fn rescale(&mut self) {
        self.scales.take();
    }

    /// Keeps the balls of the moment shown, which is about to take a step.
    pub fn remember(&mut self, run: &Run<World>) {
        self.previous.0 = run.step_shown() + 1;
        run.model().bodies().clone_into(&mut self.previous.1);
    }

    /// The balls before `step`, if that was taken last.
    pub fn before(&self, step: u64) -> &[Body] {
        match &self.previous {
            (taken, bodies) if *taken == step => bodies,
            _ => &[],
        }
    }

    /// Shows the latest step itself, and no moment on the way to it.
    pub fn stop_gliding(&mut self) {
        self.previous.1.clear();
    }

    /// After a jump, nothing may be drawn gliding or trailing from where it was.
    pub fn forget_motion(&mut self) {
        self.stop_gliding();
        self.raster.get_mut().forget();
    }

    /// The picture in pixels, with its trails.
    pub fn raster(&self) -> RefMut<'_, Raster> {
        self.raster.borrow_mut()
    }
}
