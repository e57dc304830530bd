//! The Lab in time: steps, the window and the timeline.

use super::action::Action;
use super::drawing;
use super::state::Lab;
use crate::runtime::{
    BodyScene, Deadline, Events, Frame, History, Input, STEPS_PER_SECOND, Scene, Screen,
};
use crate::view::Painter;

impl Lab {
    /// Logs the moment shown, before it is left.
    pub(super) fn log_present(&mut self) {
        self.experiment.timeline.catch_up(&Deadline::NONE);
        if self.experiment.log.get(self.position()).is_none() {
            let (step, row) = (self.position(), self.measure());
            self.experiment.log.record(step, row);
        }
    }

    /// Whether the experiment has run for its duration, or all its circles have left.
    pub fn is_over(&self) -> bool {
        self.endings() > 0
    }

    /// How many of those two hold, so that one who plays on is stopped by the other.
    fn endings(&self) -> u8 {
        let (world, duration) = (self.world(), self.tools().duration);
        let is_late = duration > 0.0 && world.frame() >= (duration * STEPS_PER_SECOND).round();
        u8::from(is_late) + u8::from(!world.laws().walls && world.is_deserted())
    }
}

impl Scene for Lab {
    fn step(&mut self) {
        self.experiment.timeline.catch_up(&Deadline::NONE);
        self.keep_setup();
        self.undo.next_frame();
        self.pull();
        self.log_present();
        let endings = self.endings();
        let timeline = &mut self.experiment.timeline;
        timeline.world.bodies().clone_into(&mut self.previous.1);
        timeline.step();
        self.previous.0 = timeline.position();
        self.experiment.untouched = false;
        self.has_ended = self.endings() > endings;
        if self.has_ended {
            self.previous.1.clear();
            self.events.push("end", &[]);
        }
    }

    fn step_until(&mut self, deadline: &Deadline) -> bool {
        let may_step = !deadline.passed() && !self.has_ended;
        if may_step {
            self.step();
        }
        may_step
    }

    fn update(&mut self, _elapsed_seconds: f64, _deadline: &Deadline) -> bool {
        self.undo.next_frame();
        self.has_ended = false;
        false
    }

    fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        // What is read and edited is the latest step, so that is what a paused picture must show.
        self.previous.1.clear();
    }

    fn pace(&self) -> f64 {
        self.tools().speed
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        drawing::paint(self, painter, frame);
    }

    fn resize(&mut self, screen: Screen) {
        self.screen = screen;
        // Moving the walls while rewound would discard the future, so the view scales instead.
        let is_rewound = self.position() < *self.experiment.timeline.span().end();
        if self.keeps_box() || is_rewound {
            return;
        }
        let size = self.world().box_for(screen.size);
        if size == self.world().size() {
            return;
        }
        // A preset that has not begun is laid out again, unless fewer circles would fit.
        let is_as_laid_out = self.experiment.untouched && self.experiment.origin.start.is_none();
        match is_as_laid_out.then(|| self.world_at_start().scene) {
            Some(world) if world.bodies().len() >= self.count() => self.begin(world),
            _ => self.apply(Action::Resize(size)),
        }
    }

    fn is_changed_by_drag(&self) -> bool {
        !self.tools().ruler
    }

    fn input(&mut self, input: Input) {
        self.handle(input);
    }

    fn events(&mut self) -> &mut Events {
        &mut self.events
    }

    fn history(&mut self) -> Option<&mut dyn History> {
        Some(&mut self.experiment.timeline)
    }

    fn before_seek(&mut self) {
        self.keep_setup();
        if self.position() == self.experiment.log.steps().end {
            self.log_present();
        }
    }
}
