//! The Galaxy in real time: steps and set-up that fit between frames, and the user's input.

use super::Galaxy;
use super::throw::aimed;
use crate::runtime::{Deadline, Drag, Events, Frame, Input, Scene, Screen};
use crate::view::Painter;

/// How far the user can zoom out of and into the preset's own scale.
const ZOOM_OUT: f64 = 20.0;
const ZOOM_IN: f64 = 60.0;

impl Scene for Galaxy {
    fn step(&mut self) {
        self.advance(|| false);
    }

    fn step_until(&mut self, deadline: &Deadline) -> bool {
        let started_ms = deadline.now_ms();
        let finished = self.advance(|| deadline.passed());
        self.stopwatch
            .record(deadline.now_ms() - started_ms, finished);
        finished
    }

    fn update(&mut self, _elapsed_seconds: f64, deadline: &Deadline) -> bool {
        let worked = self.world.get_mut().set_up(|| deadline.passed());
        self.darkroom.get_mut().waiting = self.progress().is_some();
        worked
    }

    fn progress(&self) -> Option<f64> {
        self.world.borrow().progress()
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        self.paint(painter, frame);
    }

    fn resize(&mut self, screen: Screen) {
        let zoom = self.viewport.scale / self.home_scale();
        self.viewport.size = screen.size;
        self.viewport.scale = zoom * self.home_scale();
        self.darkroom.get_mut().resized = true;
    }

    fn input(&mut self, input: Input) {
        match input {
            Input::Release(drag) => self.throw(&drag),
            Input::Press(drag) | Input::Move(drag) if drag.keyboard => {
                aimed(&drag, &self.viewport, self.home_scale()).report_aim(&mut self.events);
            }
            Input::View {
                shift,
                about,
                factor,
            } => {
                // A script may have put the view outside the user's range. It must not jump back.
                let (home, scale) = (self.home_scale(), self.viewport.scale);
                let scales = (home / ZOOM_OUT).min(scale)..=(home * ZOOM_IN).max(scale);
                self.viewport.pan(shift);
                self.viewport.zoom(about, factor, scales);
            }
            _ => {}
        }
    }

    fn events(&mut self) -> &mut Events {
        &mut self.events
    }
}

impl Galaxy {
    /// Works on a step, and says whether it is finished.
    fn advance(&mut self, out_of_time: impl FnMut() -> bool) -> bool {
        let settings = self.recipe.settings;
        let finished =
            self.world
                .get_mut()
                .swarm()
                .step_until(settings.law(), settings.dt, out_of_time);
        if finished {
            self.changing();
            self.has_stepped = true;
        }
        finished
    }

    fn throw(&mut self, drag: &Drag) {
        let throw = aimed(drag, &self.viewport, self.home_scale());
        if let Ok(Some(id)) = self.spawn(throw.position, throw.velocity, throw.mass) {
            throw.report(&mut self.events, id);
        }
    }
}
